import { checkpoint } from '@main/work/job'
import type { Decomposition } from './decompose'
import type { MonthlyRows } from './rows'
import type { Solution } from './solution'

/** A customer with less than this share of Σx² has only rounding error there. */
const noShare = 1e-18

/**
 * Each customer as one point, at a weight of 1. With x̃ a column less what the others explain, x = √Σw·x̃² and
 * r = Σw·x̃·e / x over the customer's rows. Both are 0 where x is, and for those whom `weights` leave out.
 */
export function customerPoints(
  { rows, customers }: Decomposition,
  solution: Solution,
  column: number,
  out: { x: Float64Array; r: Float64Array },
  weights?: Float64Array
): { x: Float64Array; r: Float64Array } {
  const { x, r } = out
  const { factors, squares: all } = solution.partialOf(column)
  const sums = new Float64Array(2)
  for (let customer = 0; customer < customers; customer++) {
    if (customer % 4096 === 0) checkpoint()
    x[customer] = r[customer] = 0
    if (weights && weights[customer] === 0) continue
    sumsOf(rows, customer, factors, solution.residualFactors, sums)
    if (sums[0] <= noShare * all) continue
    x[customer] = Math.sqrt(sums[0])
    r[customer] = sums[1] / x[customer]
  }
  return out
}

/** With u = Z·a and v = Z·b, writes a customer's Σu² and Σu·v. Every draw comes here, so it is one pass and stores nothing. */
function sumsOf(rows: MonthlyRows, customer: number, a: Float64Array, b: Float64Array, out: Float64Array): void {
  const { first, cells, rootWeights, levels, levelOf, columns } = rows
  const firstCell = cells ? cells.first[customer] : customer
  const endCell = cells ? cells.first[customer + 1] : customer + 1
  const starts = cells ? cells.starts : first
  let squares = 0
  let products = 0
  for (let cell = firstCell; cell < endCell; cell++) {
    // The levels' parts are taken from the first row's, so that taking their mean off at the end cancels few digits.
    const fromA = cells ? a[levelOf[starts[cell]]] : 0
    const fromB = cells ? b[levelOf[starts[cell]]] : 0
    let total = 0
    let sumU = 0
    let sumV = 0
    for (let row = starts[cell], end = starts[cell + 1]; row < end; row++) {
      const root = rootWeights ? rootWeights[row] : 1
      let u = root * (a[levelOf[row]] - fromA)
      let v = root * (b[levelOf[row]] - fromB)
      total += root * root
      sumU += root * u
      sumV += root * v
      for (let j = 0; j < columns.length; j++) {
        const value = columns[j][row]
        u += a[levels + j] * value
        v += b[levels + j] * value
      }
      squares += u * u
      products += u * v
    }
    if (!cells) continue
    squares -= (sumU * sumU) / total
    products -= (sumU * sumV) / total
  }
  out[0] = squares
  out[1] = products
}
