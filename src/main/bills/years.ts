import { fewestDays } from '@shared/bills'
import type { BillsPlan } from '@shared/plan/bills'
import type { DegreeDays } from './degree-days'
import { Fate } from './fates'
import type { CleanBills } from './series'

/** Bills before must end by `pre`, and bills after must start from `post`. */
export interface Edges {
  pre: number
  post: number
}

/** Null where the bills are too few, or too far from the work. */
export type Year = number[] | null

export const farthestAnchor = 120

export const leastDaysOf = ({ leastDays, weather }: BillsPlan): number =>
  leastDays ?? (weather ? fewestDays.withWeather : fewestDays.without)

/** Whether a bill of the account would be both before and after, as where the work was completed long before it began. */
export function hasBillOnBothSides(clean: CleanBills, account: number, { pre, post }: Edges): boolean {
  if (post >= pre) return false
  const [first, after] = [account, account + 1].map((one) => clean.firstBill[clean.firstSeries[one]])
  return clean.start.subarray(first, after).some((start, i) => start >= post && clean.end[first + i] <= pre)
}

/** A series' bills for the year before and the year after. Each bill gets its fate, as if both years were complete. */
export function yearsOf(
  clean: CleanBills,
  series: number,
  edges: Edges,
  leastDays: number,
  degreeDays: DegreeDays | undefined,
  fates: Uint8Array
): { pre: Year; post: Year } {
  const { start, end, source } = clean
  const before: number[] = []
  const after: number[] = []
  for (let bill = clean.firstBill[series]; bill < clean.firstBill[series + 1]; bill++) {
    if (degreeDays && !degreeDays.covers(start[bill], end[bill])) fates[source[bill]] = Fate.noWeather
    else if (end[bill] <= edges.pre) before.push(bill)
    else if (start[bill] >= edges.post) after.push(bill)
    else fates[source[bill]] = Fate.blackout
  }
  const yearFrom = (side: number[], anchor: number, edge: number, fate: number): Year => {
    const year: number[] = []
    let days = 0
    for (const bill of side) {
      const inYear = Math.abs((start[bill] + end[bill]) / 2 - anchor) <= 365
      fates[source[bill]] = inYear ? fate : Fate.outsideYear
      if (!inYear) continue
      year.push(bill)
      days += end[bill] - start[bill]
    }
    return Math.abs(anchor - edge) > farthestAnchor || days < leastDays ? null : year
  }
  return {
    pre: before.length === 0 ? null : yearFrom(before, end[before[before.length - 1]], edges.pre, Fate.pre),
    post: after.length === 0 ? null : yearFrom(after, start[after[0]], edges.post, Fate.post)
  }
}
