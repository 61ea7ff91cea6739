import { AccountMonths, monthRulesOf } from '@main/bills/months/account-months'
import { monthCount, monthName } from '@main/bills/months/calendar-months'
import { daysInYear } from '@main/bills/calendar'
import type { Normalized } from '@main/bills/normalizing'
import { hasColumn } from '@main/import/table'
import { quantile } from '@main/stats/quantile'
import { checkpoint } from '@main/work/job'
import type { Plan } from '@shared/plan/plan'
import type { BothSides } from '@shared/queries/comparison-group'
import { max, mean, range } from 'd3-array'
import type { Months } from '../sample/months/months'
import { valuesOf } from '../sample/variables'
import type { SideRows } from './differences'

/** A month is shown once it holds this share of each side's fullest. Thinner ones show who is in them, and little else. */
const leastShare = 0.2

/** Customers' months before the work. Months are numbered in order of time. */
interface MonthsBefore {
  count: number
  nameOf(month: number): string
  visit(row: number, add: (month: number, usage: number) => void): void
}

/** Each side's mean usage in each month before the work, and a figure for each customer. */
export interface UsageByMonth {
  months: BothSides<string>
  byCustomer: Float64Array
}

function sidesByMonth(
  { count, nameOf, visit }: MonthsBefore,
  sides: SideRows
): UsageByMonth['months'] & { places: number[] } {
  const tallies = sides.map((rows) => {
    const [sums, counts] = [new Float64Array(count), new Int32Array(count)]
    const add = (month: number, usage: number): void => {
      sums[month] += usage
      counts[month]++
    }
    rows.forEach((row, done) => {
      if (done % 2048 === 0) checkpoint('Comparing the groups')
      visit(row, add)
    })
    return { sums, counts, least: Math.max(1, leastShare * (max(counts) ?? 0)) }
  })
  const places = range(count).filter((month) => tallies.every(({ counts, least }) => counts[month] >= least))
  const [participants, comparison] = tallies.map(({ sums, counts }) =>
    places.map((month) => sums[month] / counts[month])
  )
  return { places, at: places.map(nameOf), participants, comparison }
}

/** Usage per day, and each customer's mean over their months as a year's. */
export function usageFromBills(
  { clean, installations }: Normalized,
  { bills, panel }: Plan,
  sides: SideRows
): UsageByMonth {
  const rules = monthRulesOf(bills?.blackoutDays, panel)
  const account = new AccountMonths(clean)
  const byCustomer = new Float64Array(installations.installed.length).fill(NaN)
  const visit: MonthsBefore['visit'] = (row, add) => {
    const { before } = account.load(row).sides(installations, row, rules)
    for (const month of before) add(month, account.usagePerDay(month))
    byCustomer[row] = daysInYear * (mean(before, (month) => account.usagePerDay(month)) ?? NaN)
  }
  const { places, ...months } = sidesByMonth({ count: monthCount, nameOf: monthName, visit }, sides)
  return { months, byCustomer }
}

/** A monthly table's outcome in its rows before the work or, where it has only rows after, its usage a year earlier. */
function valuesBefore({ rows }: Months, { choices, model }: Plan): Float64Array | undefined {
  const { after = 'after', sameMonthBefore = 'usage_before' } = choices?.columns ?? {}
  const isAfter = hasColumn(rows.table, after) ? rows.numbers(after) : undefined
  if (model && isAfter?.includes(0))
    return valuesOf(rows, model.outcome).map((usage, row) => (isAfter[row] === 0 ? usage : NaN))
  return hasColumn(rows.table, sameMonthBefore) ? rows.numbers(sameMonthBefore) : undefined
}

/**
 * The same for a table of months, in its own unit. The sides' rows before may fall in different seasons, so a customer's
 * figure is how far they lie from the comparison group in their months, plus that group's mean.
 */
export function usageFromTable(source: Months, plan: Plan, sides: SideRows): UsageByMonth | undefined {
  const values = valuesBefore(source, plan)
  if (!values) return undefined
  const { first, order, periods } = source
  const visit: MonthsBefore['visit'] = (customer, add) => {
    for (let k = first[customer]; k < first[customer + 1]; k++) {
      const row = order[k]
      if (periods.codes[row] >= 0 && !Number.isNaN(values[row])) add(periods.places[periods.codes[row]], values[row])
    }
  }
  const nameOf = (place: number): string => periods.labels[periods.places.indexOf(place)]
  const { places, ...months } = sidesByMonth({ count: periods.labels.length, nameOf, visit }, sides)
  const usual = new Map(places.map((place, k) => [place, months.comparison[k]]))
  const level = mean(months.comparison) ?? NaN
  const byCustomer = new Float64Array(first.length - 1).map((_, customer) => {
    const gaps: number[] = []
    visit(customer, (month, usage) => gaps.push(usage - (usual.get(month) ?? NaN)))
    return level + (mean(gaps) ?? NaN)
  })
  return { months, byCustomer }
}

/** The outer percentiles are left off, since they would be single customers' figures. */
export function usagePercentiles(usage: Float64Array, sides: SideRows): BothSides<number> | undefined {
  const values = sides.map((rows) => Float64Array.from(rows, (row) => usage[row]).filter(Number.isFinite))
  if (values.some(({ length }) => length === 0)) return undefined
  const at = range(5, 100, 5)
  const [participants, comparison] = values.map((side) => at.map((share) => quantile(side, share / 100)))
  return { at, participants, comparison }
}
