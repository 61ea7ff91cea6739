import { fitOf } from '@main/regression/regression'
import type { RobustFit } from '@main/stats/robust/robust-fit'
import { Cache } from '@main/work/cache'
import { oncePer } from '@main/work/once-per'
import { sharedArray } from '@main/work/shared-array'
import { outlierScales } from '@shared/estimators'
import type { ScenarioMethod } from '@shared/plan/scenario'
import { defaultSeed } from '@shared/plan/seed'
import type { Problem } from '@shared/problems'
import { type Headline, orNull, type PassResult } from '@shared/result'
import { claimedRemoved, ratioOfSums } from './claims'
import { type Coefficient, coefficientTable, errorKindOf, headlineFrom } from '../estimates'
import { prepareSteps } from './prepare-steps'
import { rowsAt, type Study } from '../study'
import type { ScenarioJob, FittedScenario } from './fit-scenario'

/** Lists are rows of the table, in data order. */
export interface ScenarioOutcome {
  /** The customers that the steps leave. */
  n: number
  passes: PassResult[]
  /** Those that a step removed or downweighted; then for each, its first such pass and its final multiplier. */
  flagged: Int32Array
  firstPass: Int32Array
  multipliers: Float64Array
  /** Those not kept: removed by a step, or given no weight by a robust estimator. */
  removed: Int32Array
  claimedRemoved: number | null
  ratioOfSums: number | null
  /** Null, with a `problem`, where what is left cannot be fitted. */
  headline: Headline | null
  problem: Problem | null
  coefficients: (number | null)[] | null
  /** The degrees of freedom of its intervals. */
  freedom: number
  /** Its arrays go by index. `outliers` are the rows whose residual is over 2.5 times the scale. */
  robust?: RobustFit & { outliers: Int32Array }
}

export const jobOf = (study: Study, { steps, estimator = 'ols', tuning }: ScenarioMethod): ScenarioJob => ({
  prepared: prepareSteps(study, { steps }),
  errors: errorKindOf(study),
  estimator,
  tuning,
  seed: study.plan.seed ?? defaultSeed
})

/** All that a scenario's fit depends on. */
export const scenarioKey = ({ key }: Study, { steps = [], estimator = 'ols', tuning }: ScenarioMethod): unknown[] => [
  key,
  steps,
  estimator,
  tuning
]

/** A scenario's fit in the study's terms. `awaitOutcome` fits it, and remembers both. */
export function outcomeFrom(study: Study, { treated, estimates, problem, ...steps }: FittedScenario): ScenarioOutcome {
  const { sample, headline } = study
  const flagged = rowsAt(sample, treated)
  const freedom = estimates?.freedom ?? steps.n
  let removed = flagged.filter((_, k) => steps.multipliers[k] === 0)
  let robust: ScenarioOutcome['robust']
  if (estimates?.robust) {
    const { weights, residuals, scale } = estimates.robust
    const screened = screenWeights(study, { flagged, multipliers: steps.multipliers })
    const [outliers, weightless]: number[][] = [[], []]
    for (let i = 0; i < screened.length; i++) {
      if (screened[i] > 0 && Math.abs(residuals[i]) > outlierScales * scale) outliers.push(sample.rows[i])
      if (screened[i] === 0 || weights[i] === 0) weightless.push(sample.rows[i])
    }
    removed = new Int32Array(weightless)
    robust = { ...estimates.robust, outliers: new Int32Array(outliers) }
  }
  return {
    ...steps,
    flagged,
    removed,
    freedom,
    robust,
    claimedRemoved: claimedRemoved(study, removed),
    ratioOfSums: ratioOfSums(study, removed, () => screenWeights(study, { flagged, multipliers: steps.multipliers })),
    headline: estimates ? headlineFrom(study, estimates.coefficients[headline.column], estimates.se, freedom) : null,
    problem: problem ?? null,
    coefficients: estimates ? Array.from(estimates.coefficients, orNull) : null
  }
}

/** By index, what the screens multiply each customer's weight by. The study may be a part of the one that was screened. */
export function screenWeights(
  { sample }: Study,
  { flagged, multipliers }: Pick<ScenarioOutcome, 'flagged' | 'multipliers'>
): Float64Array {
  const weights = sharedArray(Float64Array, sample.rows.length).fill(1)
  flagged.forEach((row, k) => sample.indexOf[row] >= 0 && (weights[sample.indexOf[row]] = multipliers[k]))
  return weights
}

/** The same times any robust weight. */
export function weightsOf(study: Study, outcome: ScenarioOutcome): Float64Array {
  const weights = screenWeights(study, outcome)
  outcome.robust?.weights.forEach((weight, i) => (weights[i] &&= weights[i] * weight))
  return weights
}

const errorsOf = oncePer((_: ScenarioOutcome) => new Cache<Float64Array>(1))

/** An outcome's coefficients with their errors, which take a pass over the data; null where it has no fit. */
export function coefficientsOf(study: Study, outcome: ScenarioOutcome): Coefficient[] | null {
  if (!outcome.coefficients) return null
  const leastSquares = (): Float64Array => fitOf(study.regression, weightsOf(study, outcome)).errors(errorKindOf(study))
  const se = outcome.robust?.se ?? errorsOf(outcome).get(null, leastSquares)
  const estimates = Float64Array.from(outcome.coefficients, (value) => value ?? NaN)
  return coefficientTable(study, estimates, se, outcome.freedom)
}
