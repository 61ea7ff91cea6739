import type { Deletions } from '@main/stats/greedy-deletion'
import { descendingOrder } from '@main/stats/order'
import { indicesUpTo } from '@main/stats/random'
import { checkpoint } from '@main/work/job'
import type { DeletionSearch } from '../kind'
import { crossProductOf, withCustomers } from './cross-product'
import { customerPoints } from './customer-points'
import type { Decomposition } from './decompose'
import { CustomerDeletions } from './deletions'
import { Loader } from './machine'
import { Solution } from './solution'

/** It starts from the fit without them all and adds them back, since adding a customer is stable and removing is not. */
export function deletionPath(decomposition: Decomposition, removals: Int32Array): Float64Array {
  const { rows, sameAs, customers, headline } = decomposition
  const weights = new Float64Array(customers).fill(1)
  for (const customer of removals) weights[customer] = 0
  const loader = new Loader(rows)
  let product = crossProductOf(rows, sameAs, weights)
  const path = new Float64Array(removals.length + 1)
  for (let k = removals.length; k >= 0; k--) {
    if (k % 256 === 0) checkpoint('Tracing the curve', 1 - k / path.length)
    if (k < removals.length) product = withCustomers(product, loader, [removals[k]], [1])
    path[k] = new Solution(decomposition, product).coefficients[headline]
  }
  return path
}

/** The exact deletions of this many more customers than are wanted are compared, chosen by their points. */
const shortlistMargin = 64
/** Beyond this many removals, one ranking serves for several: a tenth of those so far. */
const removedSingly = 100

/** Every estimate on its path is an exact refit. */
export function searchDeletions(decomposition: Decomposition, { target, limit, kept }: DeletionSearch): Deletions {
  const { customers, headline } = decomposition
  const weights = new Float64Array(customers).fill(1)
  const points = { x: new Float64Array(customers), r: new Float64Array(customers) }
  const everyone = indicesUpTo(customers)
  let solution = Solution.under(decomposition)
  const direction = Math.sign(target - solution.coefficients[headline])
  const [removed, path]: number[][] = [[], []]
  const isReached = (): boolean => direction * (solution.coefficients[headline] - target) >= 0
  const isOver = (): boolean => isReached() || removed.length >= limit

  /** The customers whose removal would move the headline furthest, best first. */
  function best(wanted: number): number[] {
    const { x, r } = customerPoints(decomposition, solution, headline, points, weights)
    const { squares } = solution.partialOf(headline)
    const gains = x.map((size, i) => (-direction * size * r[i]) / (squares - size * size))
    for (const customer of kept) gains[customer] = 0
    const helpful = everyone.filter((customer) => gains[customer] > 0)
    const deletions = new CustomerDeletions(decomposition, solution, weights)
    return Array.from(descendingOrder(gains, helpful).subarray(0, wanted + shortlistMargin))
      .map((customer) => ({ customer, gain: -direction * deletions.exact(customer, 1)[headline] }))
      .filter(({ gain }) => gain > 0)
      .sort((a, b) => b.gain - a.gain)
      .slice(0, wanted)
      .map(({ customer }) => customer)
  }

  for (let before = -1; !isOver() && removed.length > before;) {
    checkpoint('Searching for the customers who carry the result', removed.length / limit)
    before = removed.length
    for (const customer of best(before < removedSingly ? 1 : Math.floor(before / 10))) {
      weights[customer] = 0
      solution = solution.changed({ indices: [customer], amounts: Float64Array.of(-1) }, () => weights)
      removed.push(customer)
      path.push(solution.coefficients[headline])
      if (isOver()) break
    }
  }
  return { reached: isReached(), removed, path }
}
