import type { RegressionKind } from '../kind'
import { decompose, type Decomposition, type MonthlyDesign, type ReadColumn, withOtherOutcome } from './decompose'
import { Loader } from './machine'
import { MonthlyFit } from './monthly-fit'
import { deletionPath, searchDeletions } from './paths'
import { Solution } from './solution'

/** What the rows held before their effects were taken out. The arrays go by row of the table, and are not copies. */
export interface MonthlySource {
  /** The table's row for each of the regression's. */
  rows: Int32Array
  outcome: Float64Array
  term: ArrayLike<number>
  /** Each row's period, and each period's place in time. */
  periods: { codes: Int32Array; places: Int32Array }
}

/** A regression with a row for each customer and period, and errors clustered by customer. */
export interface MonthlyRegression extends Decomposition {
  kind: 'monthly'
  source: MonthlySource
}

/** Reads the entries of an array at these rows. */
export const readAt =
  (rows: Int32Array, values: ArrayLike<number>): ReadColumn =>
  (out) => {
    for (let row = 0; row < rows.length; row++) out[row] = values[rows[row]]
  }

export const monthlyRegression = (
  design: Omit<MonthlyDesign, 'outcome'>,
  source: MonthlySource
): MonthlyRegression => ({
  ...decompose({ ...design, outcome: readAt(source.rows, source.outcome) }),
  kind: 'monthly',
  source
})

/** In the fit to everyone, the outcome less what is expected, for each of a customer's rows and at their own level. */
export function customerMisses(regression: MonthlyRegression, customer: number): Float64Array {
  const { rows } = regression
  const misses = new Float64Array(rows.first[customer + 1] - rows.first[customer])
  return new Loader(rows).combine([customer], Solution.under(regression).residualFactors, misses)
}

export const monthly: RegressionKind<MonthlyRegression> = {
  fit(regression, weighting, buffers) {
    const isEveryone = weighting.totals.every((weight) => weight === 1)
    const solution = Solution.under(regression, isEveryone ? undefined : weighting.totals)
    return new MonthlyFit(regression, solution, weighting, buffers)
  },

  deletionPath,
  searchDeletions,

  observations({ rows: { first }, source: { rows, outcome, term, periods } }) {
    const gathered = (values: ArrayLike<number>): Float64Array => {
      const out = new Float64Array(rows.length)
      readAt(rows, values)(out)
      return out
    }
    const period = rows.map((row) => periods.places[periods.codes[row]])
    return { first, outcome: gathered(outcome), term: gathered(term), period }
  },

  withOutcome(regression, values) {
    const { source } = regression
    const outcome = new Float64Array(source.outcome.length)
    for (let row = 0; row < values.length; row++) outcome[source.rows[row]] = values[row]
    return { ...regression, ...withOtherOutcome(regression, (out) => out.set(values)), source: { ...source, outcome } }
  }
}
