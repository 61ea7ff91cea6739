import { checkpoint } from '@main/work/job'
import type { Decomposition } from './decompose'
import { address, kernels, Loader, numbers, put } from './machine'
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
  const [loader, sums] = [new Loader(rows), address.sums / 8]
  put(
    'pairs',
    [...solution.residualFactors].flatMap((factor, position) => [factors[position], factor])
  )
  for (let customer = 0; customer < customers; customer++) {
    if (customer % 4096 === 0) checkpoint()
    x[customer] = r[customer] = 0
    if (weights && weights[customer] === 0) continue
    loader.bring(customer)
    kernels.pointSums(customer, address.pairs, address.sums)
    const squares = numbers()[sums]
    if (squares <= noShare * all) continue
    x[customer] = Math.sqrt(squares)
    r[customer] = numbers()[sums + 1] / x[customer]
  }
  return out
}
