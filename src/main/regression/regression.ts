import type { Deletions } from '@main/stats/greedy-deletion'
import { type Buffers, freshBuffers, startingWeighting, type Weighting } from '@main/stats/weighting'
import type { Task } from '@main/work/task'
import type { CustomerFit } from './fit'
import type { DeletionSearch, Observations, RegressionKind } from './kind'
import { monthly, type MonthlyRegression } from './monthly/monthly'
import { SampledFit } from './sampled-fit'
import { yearly, type YearlyRegression } from './yearly/yearly'

/**
 * A model and its data, spoken of by customer, however many rows each has. A customer's *index* is their place in the
 * sample. It is plain data on shared memory, so another thread can be sent it as it is.
 */
export type Regression = YearlyRegression | MonthlyRegression

const kinds = { yearly, monthly }
const kindOf = ({ kind }: Regression): RegressionKind<Regression> => kinds[kind]

/** Least squares under any weights of customers, and any copies of them. */
export function fitUnder(regression: Regression, weighting: Weighting, buffers: Buffers): CustomerFit {
  const { sampling, headline } = regression
  const fit = (own: Weighting, arrays: Buffers): CustomerFit => kindOf(regression).fit(regression, own, arrays)
  return sampling ? new SampledFit({ sampling, headline, fit }, weighting, buffers) : fit(weighting, buffers)
}

/** The same with one copy of each customer, in arrays of its own. Without weights, it is the fit to everyone. */
export function fitOf(regression: Regression, weights?: Float64Array): CustomerFit {
  const buffers = freshBuffers(regression.customers)
  if (!weights) return fitUnder(regression, startingWeighting(buffers), buffers)
  const n = weights.reduce((count, weight) => count + Number(weight > 0), 0)
  return fitUnder(regression, { weights, totals: weights, n }, buffers)
}

/** The headline's coefficient without the first k of `removals`, for every k from 0; NaN where there is none. */
export function deletionPathOf(regression: Regression, removals: Int32Array): Float64Array {
  const [kind, strata] = [kindOf(regression), regression.sampling?.strata]
  if (!strata) return kind.deletionPath(regression, removals)
  if (kind.stratifiedPath) return kind.stratifiedPath(regression, strata, removals)
  const weights = new Float64Array(regression.customers).fill(1)
  return new Float64Array(removals.length + 1).map((_, k) => {
    if (k > 0) weights[removals[k - 1]] = 0
    return fitOf(regression, weights).coefficients[regression.headline]
  })
}

/** With strata, the order comes from the whole sample's weights, and the path from those of the customers left. */
function searchDeletions(regression: Regression, search: DeletionSearch): Deletions {
  const kind = kindOf(regression)
  if (!regression.sampling?.strata) return kind.searchDeletions(regression, search)
  const direction = Math.sign(search.target - fitOf(regression).coefficients[regression.headline]) || 1
  const { removed } = kind.searchDeletions(regression, { ...search, target: direction * Infinity })
  const path = Array.from(deletionPathOf(regression, new Int32Array(removed)))
  const needed = path.findIndex((coefficient) => direction * (coefficient - search.target) >= 0)
  const count = needed < 0 ? removed.length : needed
  return { reached: needed >= 0, removed: removed.slice(0, count), path: path.slice(1, count + 1) }
}

/** Removes the customer who moves the headline's coefficient furthest toward a target, refits, and repeats. */
export const searchTask: Task<{ regression: Regression; search: DeletionSearch }, Deletions> = {
  name: 'greedyDeletions',
  run: ({ regression, search }) => searchDeletions(regression, search)
}

export const observationsOf = (regression: Regression): Observations => kindOf(regression).observations(regression)

/** The same terms and weights with another outcome, by row of `observationsOf`. */
export const withOutcome = (regression: Regression, outcome: Float64Array): Regression =>
  kindOf(regression).withOutcome(regression, outcome)
