import { AccountMonths, monthRulesOf } from '@main/bills/months/account-months'
import { monthCount, monthName } from '@main/bills/months/calendar-months'
import { daysInYear } from '@main/bills/calendar'
import type { Normalized } from '@main/bills/normalizing'
import { checkpoint } from '@main/work/job'
import type { Plan } from '@shared/plan/plan'
import type { BothSides } from '@shared/queries/comparison-group'
import { max, quantile, range } from 'd3-array'
import type { SideRows } from './differences'

/** A month is shown once it holds this share of each side's fullest. Thinner ones show who is in them, and little else. */
const leastShare = 0.2
const bandCount = 20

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

/** The bands leave the outer 1% at each end to the first and the last. */
export function usageBands(usage: Float64Array, sides: SideRows): BothSides<number> | undefined {
  const values = sides.map((rows) => Float64Array.from(rows, (row) => usage[row]).filter(Number.isFinite))
  if (values.some(({ length }) => length === 0)) return undefined
  const low = Math.min(...values.map((side) => quantile(side, 0.01) as number))
  const width = (Math.max(...values.map((side) => quantile(side, 0.99) as number)) - low) / bandCount || 1
  const [participants, comparison] = values.map((side) => {
    const shares = new Array<number>(bandCount).fill(0)
    for (const value of side)
      shares[Math.max(0, Math.min(bandCount - 1, Math.floor((value - low) / width)))] += 1 / side.length
    return shares
  })
  return { at: range(bandCount).map((band) => low + (band + 0.5) * width), participants, comparison }
}
