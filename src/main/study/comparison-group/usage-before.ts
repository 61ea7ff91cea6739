import { AccountMonths, monthRulesOf } from '@main/bills/months/account-months'
import { monthCount, monthName } from '@main/bills/months/calendar-months'
import { daysInYear } from '@main/bills/calendar'
import type { Normalized } from '@main/bills/normalizing'
import { quantile } from '@main/stats/quantile'
import { checkpoint } from '@main/work/job'
import type { Plan } from '@shared/plan/plan'
import type { BothSides } from '@shared/queries/comparison-group'
import { max, range } from 'd3-array'
import type { SideRows } from './differences'

/** A month is shown once it holds this share of each side's fullest. Thinner ones show who is in them, and little else. */
const leastShare = 0.2

/** Each side's mean usage per day in each month before the work, and each customer's mean over theirs, as a year's. */
export function monthsBefore(
  { clean, installations }: Normalized,
  { bills, panel }: Plan,
  sides: SideRows
): { months: BothSides<string>; yearly: Float64Array } {
  const rules = monthRulesOf(bills?.blackoutDays, panel)
  const account = new AccountMonths(clean)
  const yearly = new Float64Array(installations.installed.length).fill(NaN)
  const tallies = sides.map((rows) => {
    const [sums, counts] = [new Float64Array(monthCount), new Int32Array(monthCount)]
    rows.forEach((row, done) => {
      if (done % 2048 === 0) checkpoint('Comparing the groups')
      const { before } = account.load(row).sides(installations, row, rules)
      let sum = 0
      for (const month of before) {
        sums[month] += account.usagePerDay(month)
        sum += account.usagePerDay(month)
        counts[month]++
      }
      yearly[row] = (daysInYear * sum) / before.length
    })
    return { sums, counts, least: Math.max(1, leastShare * (max(counts) ?? 0)) }
  })
  const shown = range(monthCount).filter((month) => tallies.every(({ counts, least }) => counts[month] >= least))
  const [participants, comparison] = tallies.map(({ sums, counts }) =>
    shown.map((month) => sums[month] / counts[month])
  )
  return { months: { at: shown.map(monthName), participants, comparison }, yearly }
}

/** The outer percentiles are left off, since they would be single customers' figures. */
export function usagePercentiles(usage: Float64Array, sides: SideRows): BothSides<number> | undefined {
  const values = sides.map((rows) => Float64Array.from(rows, (row) => usage[row]).filter(Number.isFinite))
  if (values.some(({ length }) => length === 0)) return undefined
  const at = range(5, 100, 5)
  const [participants, comparison] = values.map((side) => at.map((share) => quantile(side, share / 100)))
  return { at, participants, comparison }
}
