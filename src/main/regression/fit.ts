import type { Design } from '@main/stats/design'
import type { Diagnostics } from '@main/stats/diagnostics'
import type { ErrorKind } from '@main/stats/errors'
import type { RobustFit, RobustOptions } from '@main/stats/robust/robust-fit'
import { type Buffers, scratchFor, type Weighting } from '@main/stats/weighting'

/** Each customer as one point: a regression with a row for each index, whose diagnostics are the customers'. */
export interface Points {
  design: Design
  /** For each of its columns, the model's column whose coefficient it has. */
  columns: number[]
}

/** The customers whose total weights have changed since a fit, and by how much. */
export interface Changes {
  indices: ArrayLike<number>
  amounts: Float64Array
}

/** A column and the outcome, each less what the other columns explain, times √w. The slope is the coefficient. */
export interface PartialRegression {
  x: Float64Array
  y: Float64Array
  slope: number
}

export interface Goodness {
  sigma: number
  /** About the weighted mean; without an intercept, about zero, as in R; with customer effects, within them. */
  rSquared: number
  adjustedRSquared: number
}

/**
 * Least squares under customers' weights. Arrays go by index in the sample, unless they have an entry for each column.
 * It stays in its thread, and lasts only while its weighting and buffers are left alone.
 */
export interface CustomerFit {
  readonly weighting: Weighting
  /** NaN where a column is redundant. */
  readonly coefficients: Float64Array
  readonly rank: number
  /** The rows of data behind it. */
  readonly rows: number
  /** The degrees of freedom of its intervals. */
  readonly freedom: number
  readonly points: Points
  readonly diagnostics: Diagnostics

  /** The fit under a weighting that differs by only these changes. It reads only those customers where it can. */
  changed(weighting: Weighting, buffers: Buffers, changes: Changes): CustomerFit
  /** The standard error of every coefficient. */
  errors(kind: ErrorKind): Float64Array
  /** That of the headline's coefficient alone, which is quicker. */
  headlineError(kind: ErrorKind): number
  /** The exact coefficient of the headline without each customer in turn; NaN where there is none. */
  withoutEach(): Float64Array
  /** The residual of each customer's point, in the fit or not. */
  residuals(): Float64Array
  partial(column: number): PartialRegression
  /** For each row of `observationsOf`, in the fit or not: the outcome less what the coefficients expect. */
  misses(): Float64Array
  /** Of a fit to everyone. */
  goodness(): Goodness
  /** Each column's variance inflation factor, in a fit to everyone; NaN where it has none. */
  inflation(): number[]
  /** A robust estimator on the points. Refuses one that cannot be fitted. */
  robust(options: RobustOptions): RobustFit
  /** Its coefficients alone, for a draw. */
  robustCoefficients(options: RobustOptions): Float64Array
}

/** The fit without these customers, from the fit to everyone. It lasts until the next fit on this thread's scratch. */
export function fitWithout(full: CustomerFit, indices: ArrayLike<number>): CustomerFit {
  const { length } = full.weighting.weights
  const buffers = scratchFor(length)
  const weights = buffers('weights').fill(1)
  for (let k = 0; k < indices.length; k++) weights[indices[k]] = 0
  const amounts = new Float64Array(indices.length).fill(-1)
  return full.changed({ weights, totals: weights, n: length - indices.length }, buffers, { indices, amounts })
}
