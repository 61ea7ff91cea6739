import type { Inputs } from '@main/import/inputs'
import { meanAndSd } from '@main/stats/quantile'
import { criticalT } from '@main/stats/student'
import { inPool } from '@main/work/pool'
import { Cache } from '@main/work/cache'
import { confidenceOf, headlineMeaning } from '@shared/headline'
import { participantColumn } from '@shared/plan/program'
import { conditionsOf, rehearsalDefaults, type RehearsalPlan } from '@shared/plan/rehearsal'
import { defaultSeed } from '@shared/plan/seed'
import { problem } from '@shared/problems'
import type { Accuracy, Rehearsal, RehearsedRow, RunsSoFar } from '@shared/queries/rehearsal'
import { batchesUpTo } from '@shared/rehearsal/batches'
import { isRobust } from '@shared/scenarios/words'
import { centreOf, valuesOf } from '../sample/variables'
import { cacheByFit, type Study, studyOf } from '../study'
import { checkBlindTerms, type Entrant, entrantsOf } from './candidates'
import { type Planting, plantingOf } from './planting'
import { runsTask } from './runs'

interface Stage {
  key: unknown
  planting: Planting
  entrants: Entrant[]
}

const stages = cacheByFit<Stage>(1)
const batches = new Cache<number[]>(256)

/** A candidate that fails more often than this is not judged by the runs that it survived. */
const mostFailed = 0.05

function stageOf(study: Study, rate: number): Stage {
  const { scenarios, savedModels, usageBefore, claimed, design } = study.plan
  const key = [study.key, rate, scenarios, savedModels, usageBefore, claimed, design]
  return stages(study, key, () => {
    checkBlindTerms(study, study)
    const planting = plantingOf(study, rate)
    return { key, planting, entrants: entrantsOf(study, planting) }
  })
}

/** The estimates of these entrants in the first `runs` runs. Each batch is made once, however often it is asked for. */
async function estimatesOf(
  study: Study,
  { key, planting }: Stage,
  settings: RehearsalPlan,
  entrants: Entrant[],
  runs: number
): Promise<number[]> {
  const candidates = entrants.flatMap(({ candidate }) => (candidate.ok ? [candidate.value] : []))
  const [conditions, seed] = [conditionsOf(settings), study.plan.seed ?? defaultSeed]
  const common = { regression: study.regression, planting, conditions, candidates, seed }
  const all: number[][] = []
  for (const { first, count } of candidates.length > 0 ? batchesUpTo(runs) : []) {
    const make = async (): Promise<number[]> => {
      const parts = Array.from({ length: count }, (_, run) => ({ ...common, first: first + run, count: 1 }))
      return (await inPool(runsTask, parts, { label: 'Rehearsing the scenarios' })).flat()
    }
    all.push(await batches.share([key, conditions, entrants.map(({ name }) => name), first, count], make))
  }
  return all.flat()
}

function accuracyOf(estimates: Float64Array, rate: number): Accuracy {
  const { mean, sd } = meanAndSd(estimates)
  const squares = meanAndSd(estimates.map((estimate) => (estimate - rate) ** 2))
  const miss = Math.sqrt(squares.mean)
  return { bias: mean - rate, spread: sd, miss, missError: squares.sd / Math.sqrt(estimates.length) / (2 * miss) || 0 }
}

function rehearsedRows(
  settings: RehearsalPlan,
  entrants: Entrant[],
  estimates: number[],
  runs: number
): RehearsedRow[] {
  const conditions = conditionsOf(settings)
  return entrants.map(({ candidate, ...entrant }, place) => {
    const byCondition = conditions.map((_, c) =>
      Float64Array.from(
        { length: runs },
        (_, run) => estimates[(run * conditions.length + c) * entrants.length + place]
      ).filter(Number.isFinite)
    )
    const failed = runs - Math.min(...byCondition.map(({ length }) => length))
    const failure = failed > mostFailed * runs ? problem('runsFailed', { failed, runs }).message : null
    const accuracy = failure || runs < 2 ? [] : byCondition.map((fitted) => accuracyOf(fitted, settings.rate))
    return { ...entrant, problem: failure, runs, failed, accuracy }
  })
}

/** Plants a known answer in the study's own customers, and finds how near each scenario and saved model comes. */
export async function rehearsalOf(inputs: Inputs, settings: RehearsalPlan, soFar?: RunsSoFar): Promise<Rehearsal> {
  const study = studyOf(inputs)
  const stage = stageOf(study, settings.rate)
  const { planting, entrants } = stage
  const { runs: wanted = rehearsalDefaults.runs, rate } = settings
  const rows = new Map<Entrant, RehearsedRow>()
  for (const kind of ['leastSquares', 'robust'] as const) {
    const group = entrants.filter(
      ({ candidate, scenario }) => candidate.ok && isRobust(scenario) === (kind === 'robust')
    )
    const runs = Math.min(wanted, soFar?.[kind] ?? wanted)
    const estimates = await estimatesOf(study, stage, settings, group, runs)
    rehearsedRows(settings, group, estimates, runs).forEach((row, place) => rows.set(group[place], row))
  }
  const unrehearsed = ({ candidate, ...entrant }: Entrant): RehearsedRow => ({
    ...entrant,
    problem: candidate.ok ? null : candidate.problem.message,
    runs: 0,
    failed: 0,
    accuracy: []
  })
  return {
    rate,
    conditions: conditionsOf(settings),
    criticalValue: criticalT(1 - confidenceOf(study.plan), study.fit.freedom),
    isBlind: planting.isBlind,
    noiseCustomers: planting.donors.length,
    comparisonCustomers: study.sample.sides?.comparison ?? 0,
    rows: entrants.map((entrant) => rows.get(entrant) ?? unrehearsed(entrant)),
    isComplete: [...rows.values()].every(({ runs }) => runs === wanted)
  }
}

/** The answer if every claim were met: a rate of 1, or the mean claim. */
export function claimedAnswer(inputs: Inputs): number | null {
  const { kind, isRealizationRate } = headlineMeaning(inputs.plan)
  if (isRealizationRate) return 1
  const { claimed } = inputs.plan
  const { customers, sample } = studyOf(inputs)
  if (kind !== 'perParticipant' || claimed === undefined || !sample.sides) return null
  const among = { rows: sample.rows, weights: sample.sampling?.weights }
  const mean = centreOf(valuesOf(customers, claimed), customers.numbers(participantColumn), among)
  return Number(mean.toPrecision(3)) || null
}
