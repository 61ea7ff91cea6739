import type { Panel } from '@shared/plan/panel'
import { panelDefaults } from '@shared/plan/panel'
import type { Installations } from '../installations'
import type { CleanBills } from '../series'
import { firstDays, knownDays, lengthOf, monthCount, monthOfDay } from './calendar-months'
import type { StationDays } from './station-days'

/** How the months on either side of the work are chosen. */
export interface MonthRules {
  blackoutDays: number
  monthsBefore: number
  monthsAfter: number
  leastMonths: number
}

export const monthRulesOf = (blackoutDays = 0, panel: Panel = {}): MonthRules => ({
  blackoutDays,
  monthsBefore: panel.monthsBefore ?? panelDefaults.monthsBefore,
  monthsAfter: panel.monthsAfter ?? panelDefaults.monthsAfter,
  leastMonths: panel.leastMonths ?? panelDefaults.leastMonths
})

/** A customer's months on each side of the work, in order of time. */
export interface Sides {
  before: number[]
  after: number[]
}

export const hasEnough = ({ before, after }: Sides, { leastMonths }: MonthRules): boolean =>
  Math.min(before.length, after.length) >= leastMonths

/** One account's bills at a time, spread over calendar months. The arrays go by month, and `load` reuses them. */
export class AccountMonths {
  private readonly usage = new Float64Array(monthCount)
  private readonly heating = new Float64Array(monthCount)
  private readonly cooling = new Float64Array(monthCount)
  /** The days billed, added over the series. */
  private readonly days = new Int32Array(monthCount)
  /** The earliest start and the latest end of the bills that touch the month. */
  private readonly opens = new Int32Array(monthCount).fill(knownDays.to)
  private readonly closes = new Int32Array(monthCount).fill(knownDays.from)
  private series = 0
  first = monthCount
  last = -1

  constructor(private readonly clean: CleanBills) {}

  /** With a station, bills that lack temperatures are left out. */
  load(account: number, station?: StationDays): this {
    this.clear()
    const { firstSeries, firstBill, start, end } = this.clean
    this.series = firstSeries[account + 1] - firstSeries[account]
    const afterFirstSeries = firstBill[firstSeries[account] + 1]
    for (let bill = firstBill[firstSeries[account]]; bill < firstBill[firstSeries[account + 1]]; bill++) {
      if (start[bill] <= knownDays.from || end[bill] > knownDays.to) continue
      if (start[bill] === end[bill]) this.usage[this.touch(monthOfDay(start[bill] - 1))] += this.clean.usage[bill]
      else if (!station || station.record.covers(start[bill], end[bill]))
        this.spread(bill, bill < afterFirstSeries ? station : undefined)
    }
    return this
  }

  /** NaN unless every series covers every day of the month. */
  usagePerDay(month: number): number {
    return this.isWhole(month) ? this.usage[month] / lengthOf(month) : NaN
  }

  degreeDaysPerDay(kind: 'heating' | 'cooling', month: number): number {
    return this[kind][month] / lengthOf(month)
  }

  /** The month nearest the work on each side, and those within reach of it. */
  sides({ installed, completed }: Installations, row: number, rules: MonthRules): Sides {
    const before: number[] = []
    const after: number[] = []
    for (let month = this.first; month <= this.last; month++) {
      if (!this.isWhole(month)) continue
      if (this.closes[month] <= installed[row] - rules.blackoutDays) before.push(month)
      else if (this.opens[month] >= completed[row] + rules.blackoutDays) after.push(month)
    }
    return {
      before: before.filter((month) => before[before.length - 1] - month < rules.monthsBefore),
      after: after.filter((month) => month - after[0] < rules.monthsAfter)
    }
  }

  private isWhole(month: number): boolean {
    return this.series > 0 && this.days[month] === this.series * lengthOf(month)
  }

  private touch(month: number): number {
    if (month < this.first) this.first = month
    if (month > this.last) this.last = month
    return month
  }

  private spread(bill: number, station: StationDays | undefined): void {
    const start = this.clean.start[bill]
    const end = this.clean.end[bill]
    const usage = this.clean.usage[bill] / (end - start)
    const heating = station ? station.perDay('heating', start, end) : 0
    const cooling = station ? station.perDay('cooling', start, end) : 0
    for (let month = monthOfDay(start); firstDays[month] < end; month++) {
      const days = Math.min(end, firstDays[month + 1]) - Math.max(start, firstDays[month])
      this.days[this.touch(month)] += days
      this.usage[month] += days * usage
      this.heating[month] += days * heating
      this.cooling[month] += days * cooling
      if (start < this.opens[month]) this.opens[month] = start
      if (end > this.closes[month]) this.closes[month] = end
    }
  }

  private clear(): void {
    for (let month = this.first; month <= this.last; month++) {
      this.usage[month] = this.heating[month] = this.cooling[month] = this.days[month] = 0
      this.opens[month] = knownDays.to
      this.closes[month] = knownDays.from
    }
    this.first = monthCount
    this.last = -1
  }
}
