import type { CrossProduct } from './cross-product'
import { dot } from './rows'

/** A pivot's square under this share of its diagonal entry is rounding error. */
const redundantShare = 1e-12

/**
 * The lower triangle L of a cross-product LLᵀ. A position whose pivot's square is no more than its floor is redundant:
 * its pivot and its column are left zero, and its row says how the earlier positions make it up.
 */
export function cholesky(product: CrossProduct, floors: Float64Array, scale = 1): Float64Array[] {
  const lower: Float64Array[] = []
  const width = Math.sqrt(product.length)
  for (let j = 0; j < floors.length; j++) {
    const row = new Float64Array(j + 1)
    lower.push(row)
    if (floors[j] === Infinity) continue
    const entries = product.subarray(j * width)
    for (let k = 0; k < j; k++) if (lower[k][k] > 0) row[k] = (entries[k] - dot(row, lower[k], k)) / lower[k][k]
    const square = entries[j] - dot(row, row, j)
    if (square > Math.max(scale * floors[j], redundantShare * entries[j])) row[j] = Math.sqrt(square)
  }
  return lower
}

/** Solves Lᵀx = b in place, over the first `size` positions. A redundant one gets 0. */
export function solveTransposed(lower: Float64Array[], b: Float64Array, size: number): Float64Array {
  for (let j = size - 1; j >= 0; j--) {
    const row = lower[j]
    const value = (b[j] = row[j] > 0 ? b[j] / row[j] : 0)
    for (let k = 0; k < j; k++) b[k] -= row[k] * value
  }
  return b
}

/** Solves LLᵀx = b likewise. */
export function solve(lower: Float64Array[], b: Float64Array, size: number): Float64Array {
  for (let j = 0; j < size; j++) b[j] = lower[j][j] > 0 ? (b[j] - dot(lower[j], b, j)) / lower[j][j] : 0
  return solveTransposed(lower, b, size)
}

export function unitVector(length: number, position: number): Float64Array {
  const vector = new Float64Array(length)
  vector[position] = 1
  return vector
}
