import { eachChunk } from './basis'
import { coefficientRow } from './covariance'
import { widthOf } from './design'
import { endOf, firstRow, rowArrays, loadRowArray, rowByRow, storeRowArray } from './row-arrays'
import { areas, kernels } from './machine'
import { chunkPass, rowPass } from './passes'
import type { Fit } from './refit'
import { transposedTimes } from './square'
import type { Buffers, Weighting } from './weighting'

/** What every deletion diagnostic is derived from, as in R's `lm.influence`. Values are per copy, and 0 for rows out. */
export interface Influence {
  fit: Fit
  weighting: Weighting
  buffers: Buffers
  n: number
  p: number
  /** √w·(y − ŷ); 0 where the leverage is 1. */
  residual: Float64Array
  leverage: Float64Array
  sigma: number
  /** The residuals are rounding noise, so nothing may be divided by `sigma`. */
  exact: boolean
}

/** Above this the row alone carries a coefficient, and leaving it out is undefined. */
export const fullLeverage = 1 - 1e-10

/** Puts each chunk's e, h, weight and count in the four row arrays, and returns the sum of squared residuals. */
export function eachInfluence(
  { basis, residualFactors, whitener }: Fit,
  { weights, counts }: Pick<Weighting, 'weights' | 'counts'>,
  visit: (address: number, start: number, count: number) => void
): number {
  const width = widthOf(basis.design)
  areas.matrix.set(residualFactors)
  const loadedWhitener = areas.matrix.subarray(width)
  loadedWhitener.set(whitener)
  let squares = 0
  eachChunk(basis, (address, start, count) => {
    chunkPass('combine', basis, { address, count }, areas.matrix, rowArrays[0])
    chunkPass('squaredLength', basis, { address, count }, loadedWhitener, rowArrays[1])
    loadRowArray(2, weights, start, count)
    loadRowArray(3, counts, start, count)
    squares += kernels.weighCopies(firstRow, endOf(count))
    visit(address, start, count)
  })
  return squares
}

export function influenceOf(fit: Fit, weighting: Weighting, buffers: Buffers): Influence {
  const { n } = weighting
  const [residual, leverage] = [buffers('residual'), buffers('leverage')]
  const squares = eachInfluence(fit, weighting, (_, start, count) => {
    storeRowArray(0, residual, start, count)
    storeRowArray(1, leverage, start, count)
  })
  const sigma = Math.sqrt(squares / (n - fit.rank))
  const exact = sigma <= 1e-12 * Math.sqrt(fit.outcomeSquares / n)
  return { fit, weighting, buffers, n, p: fit.rank, residual, leverage, sigma, exact }
}

/**
 * The factors that turn a row of the basis into its entry of (XᵀWX)⁻¹x for a column, over `unit`, which is
 * √((XᵀWX)⁻¹ⱼⱼ). They are zero for a redundant column.
 */
export function sensitivityFactors(fit: Fit, column: number): { factors: Float64Array; unit: number } {
  const row = coefficientRow(fit, column)
  const unit = Math.hypot(...row)
  return { factors: transposedTimes(fit.whitener, row).map((factor) => factor / unit || 0), unit }
}

/**
 * How each row's residual moves one coefficient: leaving a row out lowers it by `unit`·sensitivity·e / (1 − h),
 * and `unit` is √((XᵀWX)⁻¹ⱼⱼ). Without a column, the sensitivity that is largest in size over all coefficients.
 */
export function sensitivitiesOf(
  { fit, weighting, buffers }: Influence,
  column?: number,
  sign = 1,
  sensitivity = buffers('sensitivity')
): { sensitivity: Float64Array; unit: number } {
  const size = fit.coefficients.length
  let unit = NaN
  if (column === undefined) {
    const matrix = new Float64Array(size * size)
    for (let j = 0; j < size; j++) matrix.set(sensitivityFactors(fit, j).factors, j * size)
    rowPass('largestEntry', fit.basis, matrix, sensitivity)
  } else {
    const own = sensitivityFactors(fit, column)
    unit = own.unit
    rowPass('combine', fit.basis, [...own.factors.map((factor) => sign * factor), 0], sensitivity)
  }
  rowByRow(kernels.weighSensitivities, [sensitivity, weighting.weights], sensitivity)
  return { sensitivity, unit }
}
