import { checkpoint } from '@main/work/job'
import type { Decomposition } from './decompose'
import { combine, customerBuffer } from './rows'
import type { Solution } from './solution'

/** A customer with less than this share of Σx² has only rounding error there. */
const noShare = 1e-20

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
  const [partial, residuals] = [customerBuffer(rows), customerBuffer(rows)]
  for (let customer = 0; customer < customers; customer++) {
    if (customer % 4096 === 0) checkpoint()
    x[customer] = r[customer] = 0
    if (weights?.[customer] === 0) continue
    const count = combine(rows, customer, factors, partial)
    combine(rows, customer, solution.residualFactors, residuals)
    let squares = 0
    let score = 0
    for (let k = 0; k < count; k++) {
      squares += partial[k] * partial[k]
      score += partial[k] * residuals[k]
    }
    if (squares <= noShare * all) continue
    x[customer] = Math.sqrt(squares)
    r[customer] = score / x[customer]
  }
  return out
}
