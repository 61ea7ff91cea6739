import { referenceLevel } from './absorb'
import type { Basis } from './basis'
import { crossProduct } from './passes'
import { coordinatesOf, type Fit } from './refit'
import { congruent, solveTransposedUpper, times, timesTransposed, withoutLast } from './square'

// Matrices here are flat, by rows, with a row and a column for every column of the design.

/** The combination of R's unknowns that is one of the design's coefficients. */
function contrastOf({ basis: { absorbed }, whitener, coefficients }: Fit, column: number): Float64Array {
  const size = coefficients.length
  const contrast = new Float64Array(size)
  if (!absorbed) return contrast.fill(1, column, column + 1)
  if (Number.isNaN(coefficients[column])) return contrast
  const place = [...absorbed.columns, ...absorbed.others].indexOf(column)
  if (!absorbed.hasIntercept || place >= absorbed.columns.length) return contrast.fill(1, place, place + 1)
  const reference = referenceLevel(absorbed, (level) => whitener[level * size + level] !== 0)
  contrast[reference] = place === 0 ? 1 : -1
  if (place > 0) contrast[place] = 1
  return contrast
}

/** A coefficient in the coordinates where the fit is orthonormal. Its squared length is (XᵀWX)⁻¹ⱼⱼ. */
export const coefficientRow = (fit: Fit, column: number): Float64Array =>
  times(fit.whitener, solveTransposedUpper(fit.basis.triangle, contrastOf(fit, column)))

/** M, with (XᵀWX)⁻¹ = MMᵀ: such a row for each coefficient. */
export function coefficientMap(fit: Fit): Float64Array {
  const size = fit.coefficients.length
  const map = new Float64Array(size * size)
  for (let j = 0; j < size; j++) map.set(coefficientRow(fit, j), j * size)
  return map
}

/** Σ weight·zzᵀ in those coordinates, where the fit's own weights give the identity. So does a redundant column. */
export function whitenedProduct(fit: Fit, weights: Float64Array): Float64Array {
  const size = fit.coefficients.length
  const product = congruent(fit.whitener, withoutLast(crossProduct(fit.basis, weights), size), size)
  for (let j = 0; j < size; j++) if (fit.whitener[j * size + j] === 0) product[j * size + j] = 1
  return product
}

/** (XᵀWX)⁻¹. */
export function unscaledCovariance(fit: Fit): Float64Array {
  const map = coefficientMap(fit)
  return timesTransposed(map, map, fit.coefficients.length)
}

/**
 * A⁻¹BA⁻¹, with B = Σ meat·w·xxᵀ. A is XᵀWX, unless `inverseBread` gives the inverse of another `whitenedProduct`.
 */
export function sandwich(fit: Fit, meat: Float64Array, inverseBread?: Float64Array): Float64Array {
  const size = fit.coefficients.length
  const inner = whitenedProduct(fit, meat)
  return congruent(coefficientMap(fit), inverseBread ? congruent(inverseBread, inner, size) : inner, size)
}

/** The root of the diagonal of `scale` times a covariance; NaN for a redundant column. */
export const standardErrors = ({ coefficients }: Fit, covariance: Float64Array, scale = 1): Float64Array =>
  coefficients.map((coefficient, j) =>
    Number.isNaN(coefficient) ? NaN : Math.sqrt(Math.max(0, scale * covariance[j * coefficients.length + j]))
  )

/**
 * The sum of squares about its mean, under the design's weights, of what these coefficients give for each row.
 * Without an intercept, which is the first column, it is about zero.
 */
export function explainedSquares(basis: Basis, coefficients: ArrayLike<number>, hasIntercept: boolean): number {
  const dot = (a: Float64Array, b: Float64Array): number => a.reduce((sum, value, j) => sum + value * b[j], 0)
  const [fitted, ones] = [coordinatesOf(basis, coefficients), coordinatesOf(basis, [1])]
  const mean = hasIntercept ? dot(ones, fitted) / dot(ones, ones) : 0
  const centred = fitted.map((value, j) => value - mean * ones[j])
  return dot(centred, centred)
}
