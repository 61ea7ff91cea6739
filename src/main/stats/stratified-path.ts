import { checkpoint } from '@main/work/job'
import { type Basis, basisRows } from './basis'
import { widthOf } from './design'
import { crossProductOfRows } from './passes'
import { fitOfProduct, refit } from './refit'
import type { Strata } from './sampling'

/**
 * `deletionPath` where those left in a stratum stand for all of it. It too adds the rows back. Each stratum has a
 * cross-product of its own, so that a change of its weight reads no row.
 */
export function stratifiedPath(basis: Basis, strata: Strata, removals: Int32Array, column: number): Float64Array {
  const width = widthOf(basis.design)
  const isIn = new Float64Array(strata.of.length).fill(1)
  for (const index of removals) isIn[index] = 0
  const wholeSizes = new Float64Array(strata.names.length)
  const members = strata.names.map((): number[] => [])
  strata.of.forEach((h, index) => {
    wholeSizes[h]++
    if (isIn[index]) members[h].push(index)
  })
  const growth = (h: number): number => (members[h].length > 0 ? wholeSizes[h] / members[h].length : 0)
  const products = members.map((own) => crossProductOfRows(basis, own, new Float64Array(own.length).fill(1)))
  const gram = products[0].map((_, at) => products.reduce((sum, product, h) => sum + growth(h) * product[at], 0))
  const rows = basisRows(basis, removals)
  const path = new Float64Array(removals.length + 1)
  for (let k = removals.length; ; k--) {
    checkpoint('Tracing the curve', 1 - k / removals.length)
    const weights = (): Float64Array => isIn.map((weight, index) => weight * growth(strata.of[index]))
    path[k] = (fitOfProduct(basis, gram) ?? refit(basis, weights())).coefficients[column]
    if (k === 0) return path
    const [index, row] = [removals[k - 1], rows.subarray((k - 1) * width, k * width)]
    const h = strata.of[index]
    const before = growth(h)
    members[h].push(index)
    isIn[index] = 1
    const [product, after] = [products[h], growth(h)]
    for (let at = 0; at < gram.length; at++) {
      const added = row[Math.floor(at / width)] * row[at % width]
      gram[at] += (after - before) * product[at] + after * added
      product[at] += added
    }
  }
}
