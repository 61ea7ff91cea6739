import { type Basis, basisOf, tiledPart } from '@main/stats/basis'
import { deletionPath } from '@main/stats/deletion-path'
import type { Design } from '@main/stats/design'
import { greedyDeletions } from '@main/stats/greedy-deletion'
import { indicesUpTo } from '@main/stats/random'
import { refit } from '@main/stats/refit'
import { stratifiedPath } from '@main/stats/stratified-path'
import type { RegressionKind, RegressionSize } from '../kind'
import { YearlyFit } from './yearly-fit'

/** A regression with one row for each customer, who is so already a point. */
export interface YearlyRegression extends RegressionSize {
  kind: 'yearly'
  basis: Basis
  hasIntercept: boolean
  /** The first column too large to square, where the outcome comes last; −1 if there is none. */
  overflows: number
}

/** An intercept must be the first column. */
export function yearlyRegression(design: Design, headline: number, hasIntercept: boolean): YearlyRegression {
  const basis = basisOf(design)
  const customers = design.rows.length
  return {
    kind: 'yearly',
    basis,
    hasIntercept,
    headline,
    customers,
    redundant: basis.redundant,
    overflows: basis.lengths.findIndex((length) => !Number.isFinite(length)),
    work: (customers * (tiledPart(basis).redundant.length + (basis.absorbed ? 6 : 2)) ** 2) / 2
  }
}

export const yearly: RegressionKind<YearlyRegression> = {
  fit: (regression, weighting, buffers) =>
    new YearlyFit(regression, refit(regression.basis, weighting.totals), weighting, buffers),

  deletionPath: ({ basis, headline }, removals) => deletionPath(basis.design, removals, headline),

  stratifiedPath: ({ basis, headline }, strata, removals) => stratifiedPath(basis, strata, removals, headline),

  searchDeletions: ({ basis, headline }, search) => greedyDeletions({ basis, column: headline, ...search }),

  observations({ basis: { design }, headline }) {
    const byIndex = (values: ArrayLike<number>): Float64Array => Float64Array.from(design.rows, (row) => values[row])
    const [outcome, term] = [design.outcome, design.columns[headline]].map(byIndex)
    return { first: indicesUpTo(design.rows.length + 1), outcome, term }
  },

  withOutcome(regression, values) {
    const { design } = regression.basis
    const outcome = new Float64Array(design.outcome.length)
    for (let i = 0; i < values.length; i++) outcome[design.rows[i]] = values[i]
    return { ...regression, basis: basisOf({ ...design, outcome }) }
  }
}
