import { inBasisOrder, inDesignOrder } from './absorb'
import { type Basis, levelCount, unstoredBasis, tiledPart } from './basis'
import { widthOf } from './design'
import { crossProduct, crossProductOfRows, rowPass } from './passes'
import { redundancyTolerance } from './qr'
import { cholesky, invertLower, solveUpper } from './square'

/** A least-squares fit. It holds nothing as long as the data. */
export interface Fit {
  /** The basis that was asked for, or an unstored one where that had lost its conditioning. */
  basis: Basis
  /** One for each column; NaN where it is redundant. */
  coefficients: Float64Array
  rank: number
  /** The weighted sum of squared residuals, and of the squared outcome. */
  residualSquares: number
  outcomeSquares: number
  /** The weighted cross-product of the basis, and the last one to be summed from every row. */
  gram: Float64Array
  summed: Float64Array
  /** The lower triangle that makes the basis orthonormal under the weights. A redundant column's row is zero. */
  whitener: Float64Array
  /** The combination of the basis's columns that is the residual. */
  residualFactors: Float64Array
}

/** A pivot below this share of its column's length has lost too many digits to the cross-product. */
const smallPivot = 1e-4
const smallPivotAfterSubtraction = 0.05

/**
 * Weighted least squares over the rows of a basis. `weights` multiply the design's own: 0 leaves a row out, and a
 * row's count of copies is a factor of its weight.
 */
export function refit(basis: Basis, weights?: Float64Array): Fit {
  const fit = fitOfProduct(basis, crossProduct(basis, weights))
  if (fit) return fit
  const fresh = unstoredBasis(basis.design, weights)
  const gram = crossProduct(fresh, weights)
  return solve(fresh, gram, factorize(fresh, gram))
}

/** The fit that has this cross-product of the basis; nothing where the basis has lost its conditioning. */
export function fitOfProduct(basis: Basis, gram: Float64Array): Fit | undefined {
  const lower = factorize(basis, gram)
  return isSound(basis, gram, lower, smallPivot) ? solve(basis, gram, lower) : undefined
}

/** The same where only some rows' weights have changed since `fit`, by these amounts: it reads only those rows. */
export function refitChanged(
  basis: Basis,
  weights: Float64Array,
  fit: Fit,
  indices: ArrayLike<number>,
  changes: Float64Array
): Fit {
  if (fit.basis !== basis || !tiledPart(basis).tiles || indices.length > weights.length / 5)
    return refit(basis, weights)
  const gram = crossProductOfRows(basis, indices, changes)
  for (let at = 0; at < gram.length; at++) gram[at] += fit.gram[at]
  const lower = factorize(basis, gram)
  const sound = isSound(basis, fit.summed, lower, smallPivotAfterSubtraction)
  return sound ? { ...solve(basis, gram, lower), summed: fit.summed } : refit(basis, weights)
}

/** Cholesky's triangle of a cross-product of the basis. Among absorbed levels, only one with no weight is redundant. */
export const factorize = (basis: Basis, gram: Float64Array): Float64Array =>
  cholesky(gram, widthOf(basis.design), levelCount(basis), basis.absorbed ? [] : basis.redundant)

/** The squared length, under the weights, of the basis times column j of R, which is a column of the design. */
function designSquares(basis: Basis, lower: Float64Array, j: number): number {
  const [{ triangle }, width, levels] = [basis, widthOf(basis.design), levelCount(basis)]
  let squares = 0
  for (let k = 0; k <= j; k++) {
    let entry = lower[k * width + k] * triangle[k * width + j]
    for (let m = Math.max(k + 1, levels); m <= j; m++) entry += lower[m * width + k] * triangle[m * width + j]
    squares += entry * entry
  }
  return squares
}

/** Whether every pivot is large against its column in `gram`, and the same columns are redundant as in the basis. */
function isSound(basis: Basis, gram: Float64Array, lower: Float64Array, least: number): boolean {
  const [width, levels, { redundant }] = [widthOf(basis.design), levelCount(basis), tiledPart(basis)]
  for (let j = 0; j < width; j++) {
    const length = Math.sqrt(gram[j * width + j])
    const pivot = lower[j * width + j]
    let sound = pivot >= least * length
    if (j >= levels && j < width - 1) {
      const negligible = redundancyTolerance * Math.sqrt(designSquares(basis, lower, j))
      if (redundant[j - levels]) sound = length <= negligible
      else sound &&= pivot * Math.abs(basis.triangle[j * width + j]) > negligible
    }
    if (!sound) return false
  }
  return true
}

function solve(basis: Basis, gram: Float64Array, lower: Float64Array): Fit {
  const [width, levels] = [widthOf(basis.design), levelCount(basis)]
  const size = width - 1
  const whitener = invertLower(lower, size, levels)
  const residualFactors = new Float64Array(width)
  for (let j = 0; j < size; j++) {
    let sum = whitener[j * size + j] * lower[size * width + j]
    for (let k = Math.max(j + 1, levels); k < size; k++) sum += whitener[k * size + j] * lower[size * width + k]
    residualFactors[j] = -sum
  }
  residualFactors[size] = 1
  const coefficients = coefficientsAt({ basis, whitener }, residualFactors)
  let rank = 0
  for (let j = 0; j < size; j++) rank += +!Number.isNaN(coefficients[j])
  // The rows of a level that has no weight are predicted as plain columns would: with no coefficient of their own.
  if (levels > 0 && rank < size) residualFactors.set(residualFactorsAt(basis, coefficients))
  const residualSquares = lower[width * width - 1] ** 2
  const outcomeSquares = designSquares(basis, lower, size)
  return { basis, coefficients, rank, residualSquares, outcomeSquares, gram, summed: gram, whitener, residualFactors }
}

/** The coefficients whose residual is this combination of the basis; NaN for a column that is redundant in the fit. */
export function coefficientsAt(
  { basis, whitener }: Pick<Fit, 'basis' | 'whitener'>,
  factors: Float64Array
): Float64Array {
  const size = factors.length - 1
  const solution = new Float64Array(size)
  for (let j = 0; j < size; j++) solution[j] = basis.triangle[j * (size + 1) + size] - factors[j]
  solveUpper(basis.triangle, solution, levelCount(basis))
  for (let j = 0; j < size; j++) if (whitener[j * size + j] === 0) solution[j] = NaN
  return basis.absorbed ? inDesignOrder(basis.absorbed, solution) : solution
}

/** √w·(y − ŷ) for every row, in the fit or not, with the design's own w only. */
export const residualsOf = (fit: Fit, out?: Float64Array): Float64Array =>
  rowPass('combine', fit.basis, fit.residualFactors, out)

/** The combination of the basis's columns that is √w·X times any coefficients; NaN counts as 0. */
export function coordinatesOf({ design, triangle, absorbed }: Basis, coefficients: ArrayLike<number>): Float64Array {
  const width = widthOf(design)
  const solution = absorbed ? inBasisOrder(absorbed, coefficients) : coefficients
  const coordinates = new Float64Array(width)
  for (let k = 0; k < width - 1; k++) {
    if (solution[k]) for (let j = 0; j <= k; j++) coordinates[j] += triangle[j * width + k] * solution[k]
  }
  return coordinates
}

/** The combination of the basis's columns that is the residual of any coefficients. */
export function residualFactorsAt(basis: Basis, coefficients: ArrayLike<number>): Float64Array {
  const width = widthOf(basis.design)
  return coordinatesOf(basis, coefficients).map((fitted, j) => basis.triangle[(j + 1) * width - 1] - fitted)
}

export const residualsAt = (basis: Basis, coefficients: ArrayLike<number>, out?: Float64Array): Float64Array =>
  rowPass('combine', basis, residualFactorsAt(basis, coefficients), out)

/** w·xᵀ(XᵀWX)⁻¹x for every row, with the design's own w only: the leverage of a row whose other weight is 1. */
export const quadraticForms = (fit: Fit, out?: Float64Array): Float64Array =>
  rowPass('squaredLength', fit.basis, fit.whitener, out)
