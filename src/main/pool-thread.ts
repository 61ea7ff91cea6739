import { giveWay } from './work/give-way'
import { serveTasks } from './work/pool-serve'

giveWay('longWork')

serveTasks({
  aroundWork: async () => (await import('./regression/monthly/around-work')).aroundWorkTask,
  baseSearch: async () => (await import('./bills/base-search')).baseSearchTask,
  bootstrapDraws: async () => (await import('@main/study/bootstrap/draws')).drawsTask,
  errorSquares: async () => (await import('./stats/errors')).errorSquaresTask,
  fillTiles: async () => (await import('./stats/basis')).fillTilesTask,
  greedyDeletions: async () => (await import('./regression/regression')).searchTask,
  indexBlock: async () => (await import('./import/values/index-block')).indexBlockTask,
  markRows: async () => (await import('./import/layout/mark-rows')).markRowsTask,
  mcd: async () => (await import('./study/robust/mcd-task')).mcdTask,
  plainBlock: async () => (await import('./import/values/plain-block')).plainBlockTask,
  refitTask: async () => (await import('./study/results/refit-task')).refitTask,
  rehearsalRuns: async () => (await import('./study/rehearsal/runs')).runsTask,
  tokenize: async () => (await import('./import/cells/tokenize')).tokenizeTask,
  triangle: async () => (await import('./stats/qr')).triangleTask,
  scenarioTask: async () => (await import('@main/study/scenarios/fit-scenario')).scenarioTask
})
