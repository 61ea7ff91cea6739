import type { Deletions } from '@main/stats/greedy-deletion'
import { type Buffers, freshBuffers, startingWeighting, type Weighting } from '@main/stats/weighting'
import type { Task } from '@main/work/task'
import type { CustomerFit } from './fit'
import type { DeletionSearch, Observations, RegressionKind } from './kind'
import { yearly, type YearlyRegression } from './yearly/yearly'

/**
 * A model and its data, spoken of by customer, however many rows each has. A customer's *index* is their place in the
 * sample. It is plain data on shared memory, so another thread can be sent it as it is.
 */
export type Regression = YearlyRegression

const kinds = { yearly }
const kindOf = ({ kind }: Regression): RegressionKind<Regression> => kinds[kind]

/** Least squares under any weights of customers, and any copies of them. */
export const fitUnder = (regression: Regression, weighting: Weighting, buffers: Buffers): CustomerFit =>
  kindOf(regression).fit(regression, weighting, buffers)

/** The same with one copy of each customer, in arrays of its own. Without weights, it is the fit to everyone. */
export function fitOf(regression: Regression, weights?: Float64Array): CustomerFit {
  const buffers = freshBuffers(regression.customers)
  if (!weights) return fitUnder(regression, startingWeighting(buffers), buffers)
  const n = weights.reduce((count, weight) => count + Number(weight > 0), 0)
  return fitUnder(regression, { weights, totals: weights, n }, buffers)
}

/** The headline's coefficient without the first k of `removals`, for every k from 0; NaN where there is none. */
export const deletionPathOf = (regression: Regression, removals: Int32Array): Float64Array =>
  kindOf(regression).deletionPath(regression, removals)

/** Removes the customer who moves the headline's coefficient furthest toward a target, refits, and repeats. */
export const searchTask: Task<{ regression: Regression; search: DeletionSearch }, Deletions> = {
  name: 'greedyDeletions',
  run: ({ regression, search }) => kindOf(regression).searchDeletions(regression, search)
}

export const observationsOf = (regression: Regression): Observations => kindOf(regression).observations(regression)

/** The same terms and weights with another outcome, by row of `observationsOf`. */
export const withOutcome = (regression: Regression, outcome: Float64Array): Regression =>
  kindOf(regression).withOutcome(regression, outcome)
