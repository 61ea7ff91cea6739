import type { CustomerFit } from '@main/regression/fit'
import type { ErrorKind } from '@main/stats/errors'
import type { RobustFit } from '@main/stats/robust/robust-fit'
import { loneStrata } from '@main/stats/sampling'
import { scratchFor } from '@main/stats/weighting'
import { attempt } from '@main/work/attempt'
import type { Task } from '@main/work/task'
import type { Estimator } from '@shared/plan/scenario'
import { type Problem, problem as problemOf, refuse } from '@shared/problems'
import type { PassResult } from '@shared/result'
import { runSteps, type PreparedSteps } from './run-steps'

/** A whole scenario as plain data, which a pool thread can be sent as it is. */
export interface ScenarioJob {
  prepared: PreparedSteps
  errors: ErrorKind
  estimator: Estimator
  tuning?: number[]
  seed: number
}

export interface Estimates {
  /** NaN where a column is redundant. */
  coefficients: Float64Array
  /** Of the headline's coefficient. */
  se: number
  freedom: number
  robust?: RobustFit
}

export interface FittedScenario {
  n: number
  passes: PassResult[]
  /** The indices that some pass treated, ascending; then for each, the first such pass and its final multiplier. */
  treated: Int32Array
  firstPass: Int32Array
  multipliers: Float64Array
  /** One or the other. */
  estimates?: Estimates
  problem?: Problem
}

/** The indices in any of some ascending lists, and the first list that has each. */
function merged(lists: Int32Array[], length: number): Pick<FittedScenario, 'treated' | 'firstPass'> {
  const [first = new Int32Array(), ...later] = lists
  if (later.every((list) => list.length === 0)) return { treated: first, firstPass: new Int32Array(first.length) }
  const passOf = new Int32Array(length).fill(-1)
  for (let pass = lists.length - 1; pass >= 0; pass--) for (const index of lists[pass]) passOf[index] = pass
  const found: number[] = []
  for (let i = 0; i < length; i++) if (passOf[i] >= 0) found.push(i)
  const treated = new Int32Array(found)
  return { treated, firstPass: treated.map((index) => passOf[index]) }
}

/** Runs a scenario's steps, and fits its estimator to what is left. `start` is the full fit, where it is at hand. */
export function fitScenario(
  { prepared, errors, estimator, tuning, seed }: ScenarioJob,
  start?: CustomerFit
): FittedScenario {
  const { regression, headline } = prepared
  const length = regression.customers
  const lists: Int32Array[] = []
  const { weighting, fit, passes, problem } = runSteps(prepared, {
    buffers: scratchFor(length),
    start,
    onPass: (indices) => lists.push(new Int32Array(indices))
  })
  const { treated, firstPass } = merged(lists, length)
  const multipliers = new Float64Array(treated).map((index) => weighting.weights[index])
  const screened = { n: weighting.n, passes, treated, firstPass, multipliers }
  if (problem) return { ...screened, problem }
  const lone = fit.weighting.sampled ? loneStrata(fit.weighting.sampled) : []
  if (lone.length > 0) return { ...screened, problem: problemOf('loneStratum', { names: lone }) }
  if (estimator === 'ols') {
    const se = fit === start ? fit.errors(errors)[headline.column] : fit.headlineError(errors)
    return { ...screened, estimates: { coefficients: fit.coefficients, se, freedom: fit.freedom } }
  }
  const fitted = attempt((): Estimates => {
    const robust = fit.robust({ estimator, tuning, seed })
    const { coefficients, se } = robust
    if (Number.isNaN(coefficients[headline.column])) refuse('headlineGone', headline)
    return { coefficients, se: se[headline.column], freedom: fit.freedom, robust }
  })
  return fitted.ok ? { ...screened, estimates: fitted.value } : { ...screened, problem: fitted.problem }
}

export const scenarioTask: Task<ScenarioJob, FittedScenario> = { name: 'scenarioTask', run: (job) => fitScenario(job) }
