import type { Units } from '@main/stats/draw'
import type { Strata } from '@main/stats/sampling'
import { sharedArray } from '@main/work/shared-array'

/**
 * What a draw takes together, and within what. `sets` has, by index, the number of a customer's matched set, or −1.
 * A set lies in the stratum of its first customer. Nothing where customers are drawn one by one from all.
 */
export function unitsOf(customers: number, strata?: Strata, sets?: ArrayLike<number>): Units | undefined {
  if (!strata && !sets) return undefined
  const all = (strata?.names ?? ['']).map((_, h) => ({ size: 0, customers: strata?.others[h] ?? 0 }))
  const [of, stratumOf] = [sharedArray(Int32Array, customers), new Int32Array(customers)]
  const firstOfSet = new Map<number, number>()
  for (let i = 0; i < customers; i++) {
    const [set, h] = [sets?.[i] ?? -1, strata?.of[i] ?? 0]
    const first = firstOfSet.get(set)
    if (set >= 0 && first === undefined) firstOfSet.set(set, i)
    all[h].customers++
    stratumOf[i] = first === undefined ? h : stratumOf[first]
    of[i] = first === undefined ? all[h].size++ : of[first]
  }
  const starts = [0]
  for (const { size } of all) starts.push(starts[starts.length - 1] + size)
  for (let i = 0; i < customers; i++) of[i] += starts[stratumOf[i]]
  return {
    of,
    strata: all.map(({ size, customers }, h) => ({ size, sampled: strata ? customers / strata.populations[h] : 0 }))
  }
}
