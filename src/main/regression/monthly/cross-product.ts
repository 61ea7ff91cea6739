import { checkpoint } from '@main/work/job'
import { addProducts, type MonthlyRows, widthOf } from './rows'

/** The lower triangle of ZᵀZ, row by row. A row may be longer than its part of the triangle. */
export type CrossProduct = Float64Array[]

export const copyOf = (product: CrossProduct): CrossProduct => product.map((row) => row.slice())

/** Adds a customer's rows, or with a negative weight takes them out. */
export function addCustomer(product: CrossProduct, rows: MonthlyRows, customer: number, weight: number): void {
  addLevels(product, rows, customer, weight)
  addColumns(product, rows, customer, weight)
}

function addColumns(product: CrossProduct, rows: MonthlyRows, customer: number, weight: number): void {
  const { levels, columns } = rows
  for (let j = 0; j < columns.length; j++)
    addProducts(rows, customer, weight, columns[j], 0, product[levels + j], j + 1)
}

/** Of two levels in one cell, the product is −w₁·w₂ / Σw; a level with itself gains its w too. */
function addLevels(product: CrossProduct, rows: MonthlyRows, customer: number, weight: number): void {
  const { first, cells, rootWeights, levelOf } = rows
  const weightAt = (row: number): number => (rootWeights ? rootWeights[row] * rootWeights[row] : 1)
  for (let row = first[customer]; row < first[customer + 1]; row++) {
    product[levelOf[row]][levelOf[row]] += weight * weightAt(row)
  }
  for (let cell = cells ? cells.first[customer] : 0; cells && cell < cells.first[customer + 1]; cell++) {
    const start = cells.starts[cell]
    const end = cells.starts[cell + 1]
    let total = 0
    for (let row = start; row < end; row++) total += weightAt(row)
    for (let row = start; row < end; row++) {
      const level = levelOf[row]
      const sums = product[level]
      const share = (weight * weightAt(row)) / total
      for (let other = start; other < end; other++) {
        if (levelOf[other] <= level) sums[levelOf[other]] -= share * weightAt(other)
      }
    }
  }
}

/** For each customer, the first whose rows have the same levels, cells and weights, and so the same `addLevels`. */
export function sameLevelsAs(rows: MonthlyRows, out: Int32Array): Int32Array {
  const { first, cells, rootWeights, levelOf } = rows
  const isSame = (a: number, b: number): boolean => {
    const shift = first[b] - first[a]
    if (first[b + 1] - first[a + 1] !== shift) return false
    for (let row = first[a]; row < first[a + 1]; row++) {
      if (levelOf[row] !== levelOf[row + shift] || rootWeights?.[row] !== rootWeights?.[row + shift]) return false
    }
    // The start after a customer's last cell is compared too, so the number of cells is.
    for (let k = 1; cells && k <= cells.first[a + 1] - cells.first[a]; k++) {
      if (cells.starts[cells.first[a] + k] + shift !== cells.starts[cells.first[b] + k]) return false
    }
    return true
  }
  const byHash = new Map<number, number>()
  for (let customer = 0; customer < out.length; customer++) {
    let hash = 0
    for (let row = first[customer]; row < first[customer + 1]; row++)
      hash = (Math.imul(hash, 257) + levelOf[row] + 1) >> 0
    const earlier = byHash.get(hash)
    out[customer] = earlier !== undefined && isSame(earlier, customer) ? earlier : customer
    if (earlier === undefined) byHash.set(hash, customer)
  }
  return out
}

/** Σ weight·ZᵀZ over customers. Most share their months with many others, whose levels are added in one go. */
export function crossProductOf(rows: MonthlyRows, sameAs: Int32Array, weights?: Float64Array): CrossProduct {
  const width = widthOf(rows)
  const product = Array.from({ length: width }, () => new Float64Array(width))
  const pooled = new Float64Array(sameAs.length)
  for (let customer = 0; customer < sameAs.length; customer++) {
    if (customer % 4096 === 0) checkpoint()
    const weight = weights ? weights[customer] : 1
    if (weight === 0) continue
    pooled[sameAs[customer]] += weight
    addColumns(product, rows, customer, weight)
  }
  for (let customer = 0; customer < sameAs.length; customer++) {
    if (customer % 4096 === 0) checkpoint()
    if (pooled[customer] !== 0) addLevels(product, rows, customer, pooled[customer])
  }
  return product
}
