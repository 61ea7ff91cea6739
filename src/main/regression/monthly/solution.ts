import type { Changes } from '../fit'
import { cholesky, solve, solveTransposed, unitVector } from './cholesky'
import { type CrossProduct, crossProductOf, withCustomers } from './cross-product'
import type { Decomposition } from './decompose'
import { Loader } from './machine'
import { widthOf } from './rows'

/** A pivot's square under this share of the entry that it was subtracted from has lost too many digits. */
const leastShareLeft = 1e-4

/** Without the residual's position, which is the last of `size` + 1. */
function traceOf(product: CrossProduct, size: number): number {
  let trace = 0
  for (let j = 0; j < size; j++) trace += product[j * (size + 2)]
  return trace
}

/** Least squares from a cross-product of Z. It holds nothing as long as the data. */
export class Solution {
  /** The positions before the residual's. */
  readonly size: number
  readonly rank: number
  /** By column of the model; NaN where it is redundant. */
  readonly coefficients: Float64Array
  /** The combination of Z's columns that is the residual. */
  readonly residualFactors: Float64Array
  readonly residualSquares: number
  private readonly lower: Float64Array[]
  /** The positions that only these weights make redundant, last first, with the coefficients that cancel each. */
  private readonly vanished: { position: number; cancelling: Float64Array }[] = []

  /** `summed` is the last cross-product to be summed from every row, which `product` was made from. */
  constructor(
    private readonly decomposition: Decomposition,
    readonly product: CrossProduct,
    private readonly summed = product
  ) {
    const { rows, floors, triangle, columnAt, redundant } = decomposition
    const size = (this.size = widthOf(rows) - 1)
    const lower = (this.lower = cholesky(
      product,
      floors,
      traceOf(product, size) / traceOf(decomposition.product, size)
    ))
    const leftOverOf = (position: number): Float64Array => {
      const factors = new Float64Array(size + 1)
      for (let k = 0; k < position; k++) factors[k] = -lower[position][k]
      solveTransposed(lower, factors, position)[position] = 1
      return factors
    }
    for (let position = size - 1; position >= 0; position--) {
      if (lower[position][position] > 0 || floors[position] === Infinity) continue
      this.vanished.push({ position, cancelling: this.undoTriangle(leftOverOf(position)) })
    }
    this.residualFactors = leftOverOf(size)
    this.residualSquares = lower[size][size] ** 2
    const solved = this.toModel(triangle[triangle.length - 1].map((factor, k) => factor - this.residualFactors[k]))
    this.coefficients = new Float64Array(redundant.length).fill(NaN)
    this.rank = 0
    for (let position = 0; position < size; position++) {
      if (lower[position][position] === 0) continue
      this.coefficients[columnAt[position]] = solved[position]
      this.rank++
    }
  }

  static under(decomposition: Decomposition, weights?: Float64Array): Solution {
    const { rows, sameAs, product } = decomposition
    return new Solution(decomposition, weights ? crossProductOf(rows, sameAs, weights) : product)
  }

  /** It reads only the customers who changed, unless subtracting them would cost digits. Then it asks for `weights`. */
  changed({ indices, amounts }: Changes, weights: () => Float64Array): Solution {
    const { decomposition, summed } = this
    if (indices.length < decomposition.customers / 5 || indices.length === 1) {
      const product = withCustomers(this.product, new Loader(decomposition.rows), indices, amounts)
      const next = new Solution(decomposition, product, summed)
      const isSound = (row: Float64Array, j: number): boolean =>
        j === this.size ||
        (this.lower[j][j] === 0 ? row[j] === 0 : row[j] ** 2 >= leastShareLeft * summed[j * (this.size + 2)])
      if (next.lower.every(isSound)) return next
    }
    return Solution.under(decomposition, weights())
  }

  /** Turns factors of Z's columns into those of the model's, by position and in place. */
  toModel(factors: Float64Array): Float64Array {
    this.undoTriangle(factors)
    for (const { position, cancelling } of this.vanished) {
      const multiple = factors[position] / cancelling[position]
      for (let k = 0; k <= position; k++) factors[k] -= multiple * cancelling[k]
    }
    return factors
  }

  /** (ZᵀZ)⁻¹ by rows. A redundant position's are zero. */
  inverse(): Float64Array[] {
    return Array.from({ length: this.size }, (_, j) => solve(this.lower, unitVector(this.size, j), this.size))
  }

  /** The combination of Z's columns that is one of the model's with the others regressed out, and its squared length. */
  partialOf(column: number): { factors: Float64Array; squares: number } {
    const { size } = this
    const position = this.decomposition.columnAt.indexOf(column)
    const contrast = new Float64Array(size + 1)
    for (let k = 0; k < size; k++) contrast[k] = this.toModel(unitVector(size, k))[position]
    const solved = solve(this.lower, contrast.slice(), size)
    const variance = solved.reduce((sum, entry, k) => sum + entry * contrast[k], 0)
    return { factors: solved.map((entry) => entry / variance), squares: 1 / variance }
  }

  /** R⁻¹·factors, in place. */
  private undoTriangle(factors: Float64Array): Float64Array {
    const { rows, triangle } = this.decomposition
    for (let position = this.size - 1; position >= rows.levels; position--) {
      const column = triangle[position - rows.levels]
      const value = (factors[position] /= column[position])
      for (let k = 0; k < position; k++) factors[k] -= column[k] * value
    }
    return factors
  }
}
