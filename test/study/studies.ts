import { fitScenario } from '@main/study/scenarios/fit-scenario'
import { jobOf, outcomeFrom } from '@main/study/scenarios/scenario-outcome'
import { studyOf } from '@main/study/study'
import type { Model } from '@shared/plan/model'
import type { Plan } from '@shared/plan/plan'
import { Refusal } from '@shared/problems'
import { inputsOf } from '../import/inputs'
import type { Row } from '../stats/brute-force'

export const csvOf = (rows: Record<string, unknown>[]) =>
  [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => cells.join()).join('\n')

export const line: Model = { outcome: 'y', terms: ['x'], headline: { term: 'x' } }

export const studyFrom = (rows: Record<string, unknown>[], plan: Partial<Plan> = {}) =>
  studyOf(inputsOf(csvOf(rows), { model: line, ...plan }))

/** A scenario's stages one after another, with no cache and no pool. */
export const scenarioOutcome = (study, scenario) => outcomeFrom(study, fitScenario(jobOf(study, scenario), study.fit))

/** The weighted model of simulated rows. Its headline is minus the coefficient in place 1. */
export function studyOfRows(rows: Row[], plan: Partial<Plan> = {}) {
  const terms = rows[0].x.slice(1).map((_, j) => `x${j + 1}`)
  const table = rows.map(({ x, y, w }) => ({ y, w, ...Object.fromEntries(terms.map((term, j) => [term, x[j + 1]])) }))
  return studyFrom(table, {
    model: { outcome: 'y', terms, weights: 'w', headline: { term: 'x1', scale: -1 } },
    ...plan
  })
}

/** Noisy points about y = 2x, with any further columns. */
export const points = (n: number, more: (i: number) => Record<string, unknown> = () => ({})) =>
  Array.from({ length: n }, (_, i) => ({ x: i + 1, y: 2 * (i + 1) + Math.sin(7 * i), ...more(i) }))

export function refusalOf(work: () => unknown) {
  try {
    work()
  } catch (error) {
    if (error instanceof Refusal) return error.problem
    throw error
  }
  throw new Error('it was not refused')
}
