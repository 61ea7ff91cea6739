import { Fate } from '../fates'
import type { CleanBills } from '../series'
import type { Sides } from './account-months'
import { knownDays, monthCount, monthOfDay } from './calendar-months'

/** The fates that follow from the period studied, and so differ between years and months. */
const ofPeriod = new Set([Fate.outsideYear, Fate.incomplete, Fate.pre, Fate.post])

/** What became of each bill in a monthly study: it is used if it lends a day to one of its customer's rows. */
export class MonthFates {
  readonly fates: Uint8Array
  /** Each month's fate for the customer in hand. */
  private readonly byMonth = new Uint8Array(monthCount).fill(Fate.outsideYear)

  constructor(
    private readonly clean: CleanBills,
    yearly: Uint8Array
  ) {
    this.fates = yearly.slice()
  }

  /** Without sides, the customer has no rows. */
  settle(account: number, sides?: Sides): void {
    const { firstSeries, firstBill, start, end, source } = this.clean
    const { fates, byMonth } = this
    for (const month of sides?.before ?? []) byMonth[month] = Fate.pre
    for (const month of sides?.after ?? []) byMonth[month] = Fate.post
    for (let bill = firstBill[firstSeries[account]]; bill < firstBill[firstSeries[account + 1]]; bill++)
      if (ofPeriod.has(fates[source[bill]]))
        fates[source[bill]] = sides ? this.fateOf(start[bill], end[bill]) : Fate.incomplete
    for (const months of sides ? [sides.before, sides.after] : [])
      for (const month of months) byMonth[month] = Fate.outsideYear
  }

  private fateOf(start: number, end: number): number {
    if (start <= knownDays.from || end > knownDays.to) return Fate.outsideYear
    // A bill of no days belongs to the day before it.
    const last = monthOfDay(end - 1)
    for (let month = Math.min(monthOfDay(start), last); month <= last; month++)
      if (this.byMonth[month] !== Fate.outsideYear) return this.byMonth[month]
    return Fate.outsideYear
  }
}
