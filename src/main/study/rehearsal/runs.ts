import type { CustomerFit } from '@main/regression/fit'
import { fitUnder, type Regression, withOutcome } from '@main/regression/regression'
import { randomStreams } from '@main/stats/random'
import { freshBuffers, reusedBuffers, startingWeighting } from '@main/stats/weighting'
import { checkpoint } from '@main/work/job'
import type { Task } from '@main/work/task'
import type { Condition } from '@shared/plan/rehearsal'
import { rerun, type Rerun } from '../bootstrap/draws'
import { plantedValues, type PlantedVariable } from './planted-variable'
import { plantedRun, type Planting } from './planting'

/** A scenario or a saved model, as each run repeats it. */
export interface Candidate extends Rerun {
  /** For each rule of each step, its variable where that depends on the outcome. */
  plantedRules: (PlantedVariable | undefined)[][]
  /** A saved model's outcome, the study's row behind each of its rows, and 0 for customers whom the study lacks. */
  ownModel?: { outcome: PlantedVariable; sourceRows: Int32Array; counts?: Float64Array }
}

/** Some runs. Each has the random stream of its own number, whichever thread makes it. */
export interface RunsPart {
  regression: Regression
  planting: Planting
  conditions: Condition[]
  candidates: Candidate[]
  seed: number
  first: number
  count: number
}

interface Planted {
  outcome: Float64Array
  first: Int32Array
  regression: Regression
  fit: CustomerFit
}

function estimateOf({ prepared, robust, plantedRules, ownModel }: Candidate, planted: Planted): number {
  const { outcome, first } = planted
  const steps = prepared.steps.map((step, s) => ({
    ...step,
    rules: step.rules.map((rule, r) => {
      const variable = plantedRules[s][r]
      return variable ? { ...rule, values: plantedValues(variable, outcome, first) } : rule
    })
  }))
  let { regression } = planted
  if (ownModel) {
    const values = ownModel.outcome === 'outcome' ? outcome : plantedValues(ownModel.outcome, outcome, first)
    regression = withOutcome(
      prepared.regression,
      new Float64Array(ownModel.sourceRows).map((row) => values[row] ?? 0)
    )
  }
  const options = ownModel ? { counts: ownModel.counts } : { start: planted.fit }
  const result = rerun({ prepared: { ...prepared, regression, steps }, robust }, options)
  return 'estimate' in result ? result.estimate : NaN
}

/** The estimates by run, then condition, then candidate; NaN where one could not be fitted. */
export const runsTask: Task<RunsPart, number[]> = {
  name: 'rehearsalRuns',
  run({ regression: real, planting, conditions, candidates, seed, first, count }) {
    const streams = randomStreams(seed, first)
    const buffers = reusedBuffers(freshBuffers(real.customers))
    return Array.from({ length: count }, () => {
      const outcomeUnder = plantedRun(planting, streams.next().value)
      return conditions.flatMap((condition) => {
        checkpoint()
        const outcome = outcomeUnder(condition)
        const regression = withOutcome(real, outcome)
        const fit = fitUnder(regression, startingWeighting(buffers), buffers)
        return candidates.map((candidate) => estimateOf(candidate, { outcome, first: planting.first, regression, fit }))
      })
    }).flat()
  }
}
