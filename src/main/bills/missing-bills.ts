import { Fate } from './fates'
import type { Bills } from './periods'

const leastStretch = 1.7
const mostShare = 0.65

/**
 * With read dates only, a bill that the file lacks stretches the next over two periods. That shows as a long period with
 * little usage per day, which is dropped. `final` is an account's bills by meter and period.
 */
export function withoutStretched(bills: Bills, final: number[], fates: Uint8Array): number[] {
  const { meter, start, end, usage, startsAtRead } = bills
  if (!startsAtRead) return final
  const perDay = (bill: number): number => usage[bill] / (end[bill] - start[bill])
  for (let first = 0, after = 0; first < final.length; first = after) {
    while (after < final.length && meter[final[after]] === meter[final[first]]) after++
    const own = final.slice(first, after)
    const lengths = own.map((bill) => end[bill] - start[bill])
    // Most meters have no period that is long beside even their shortest, and need no median.
    const shortest = lengths.reduce((a, b) => Math.min(a, b))
    if (lengths.every((days) => days < leastStretch * shortest)) continue
    const sorted = Int32Array.from(lengths).sort()
    const median = (sorted[(own.length - 1) >> 1] + sorted[own.length >> 1]) / 2
    own.forEach((bill, i) => {
      if (!startsAtRead[bill] || lengths[i] < leastStretch * median) return
      const beside = [own[i - 1] ?? own[i + 1], own[i + 1] ?? own[i - 1]].map(perDay)
      if (perDay(bill) < (mostShare * (beside[0] + beside[1])) / 2) fates[bill] = Fate.stretched
    })
  }
  return final.filter((bill) => fates[bill] !== Fate.stretched)
}
