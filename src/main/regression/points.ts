import type { Influence } from '@main/stats/influence'
import type { CustomerFit, Points } from './fit'

/** The size of the points' regression and the spread of its residuals, which are what cutoffs are made of. */
export const pointSummary = (fit: CustomerFit): Pick<Influence, 'n' | 'p' | 'sigma' | 'exact'> =>
  fit.diagnostics.influence

/** By index, the outcome of each customer's point. */
export function pointOutcomes({ design: { rows, outcome } }: Points): Float64Array {
  return Float64Array.from(rows, (row) => outcome[row])
}

/** By index, what these coefficients of the model expect of each customer's point. A missing one counts as 0. */
export function fittedBy({ design, columns }: Points, coefficients: ArrayLike<number | null>): Float64Array {
  const { rows } = design
  const fitted = new Float64Array(rows.length)
  design.columns.forEach((values, j) => {
    const coefficient = coefficients[columns[j]] || 0
    for (let i = 0; i < rows.length; i++) fitted[i] += coefficient * values[rows[i]]
  })
  return fitted
}

/** For an index, √w of the customer's point: the part of its weight that says how precise it is. */
export function precisionRoots({ points, weighting }: CustomerFit): (index: number) => number {
  const [{ rootWeights }, standsFor] = [points.design, weighting.sampled?.standsFor]
  return (index) => (rootWeights ? rootWeights[index] : 1) / (standsFor ? Math.sqrt(standsFor[index]) : 1)
}
