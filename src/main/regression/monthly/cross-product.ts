import { checkpoint } from '@main/work/job'
import { address, clear, copyFrom, kernels, Loader, put } from './machine'
import { type MonthlyRows, widthOf } from './rows'

/** The lower triangle of ZᵀZ, in a square that goes row by row. */
export type CrossProduct = Float64Array

/** The same with some customers' rows added, or with negative weights taken out. */
export function withCustomers(
  product: CrossProduct,
  loader: Loader,
  customers: ArrayLike<number>,
  weights: ArrayLike<number>
): CrossProduct {
  put('product', product)
  for (let k = 0; k < customers.length; k++) {
    loader.bring(customers[k])
    kernels.addLevels(customers[k], weights[k], address.product)
    kernels.addColumns(customers[k], weights[k], address.product)
  }
  return copyFrom('product', product.length)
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
  const [loader, size] = [new Loader(rows), widthOf(rows) ** 2]
  const pooled = new Float64Array(sameAs.length)
  for (let customer = 0; customer < sameAs.length; customer++)
    pooled[sameAs[customer]] += weights ? weights[customer] : 1
  clear('product', size)
  for (let customer = 0; customer < sameAs.length; customer++) {
    if (customer % 4096 === 0) checkpoint()
    const weight = weights ? weights[customer] : 1
    if (weight === 0 && pooled[customer] === 0) continue
    loader.bring(customer)
    if (weight !== 0) kernels.addColumns(customer, weight, address.product)
    if (pooled[customer] !== 0) kernels.addLevels(customer, pooled[customer], address.product)
  }
  return copyFrom('product', size)
}
