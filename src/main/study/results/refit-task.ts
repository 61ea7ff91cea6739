import { fitOf, type Regression } from '@main/regression/regression'
import type { ErrorKind } from '@main/stats/errors'
import { attempt } from '@main/work/attempt'
import type { Task } from '@main/work/task'
import type { Estimator } from '@shared/plan/scenario'
import { type Outcome, Refusal, refuse } from '@shared/problems'
import { type HeadlineTerm, unfittable } from '../scenarios/run-steps'

interface RefitJob {
  regression: Regression
  headline: HeadlineTerm
  weights: Float64Array
  errors: ErrorKind
  estimator: Estimator
  tuning?: number[]
  seed: number
}

/** An entry for each column; NaN where it is redundant. */
interface Estimates {
  coefficients: Float64Array
  se: Float64Array
  freedom: number
}

function estimatesOf({ regression, headline, weights, errors, estimator, tuning, seed }: RefitJob): Estimates {
  const fit = fitOf(regression, weights)
  const problem = unfittable(fit, headline)
  if (problem) throw new Refusal(problem)
  const { coefficients, se } =
    estimator === 'ols'
      ? { coefficients: fit.coefficients, se: fit.errors(errors) }
      : fit.robust({ estimator, tuning, seed })
  if (Number.isNaN(coefficients[headline.column])) refuse('headlineGone', headline)
  return { coefficients, se, freedom: fit.freedom }
}

export const refitTask: Task<RefitJob, Outcome<Estimates>> = {
  name: 'refitTask',
  run: (job) => attempt(() => estimatesOf(job))
}
