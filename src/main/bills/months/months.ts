import { type Column, sharedNumberColumn, type Table, textColumn } from '@main/import/table'
import { keyOf } from '@main/work/key'
import { oncePer } from '@main/work/once-per'
import { Cache } from '@main/work/cache'
import { sharedArray } from '@main/work/shared-array'
import type { Plan } from '@shared/plan/plan'
import { range } from 'd3-array'
import type { Normalized } from '../normalizing'
import type { BillsStage } from '../stage'
import { monthRulesOf } from './account-months'
import { lengthOf, monthName } from './calendar-months'
import { type MonthRows, monthRows, usageFields, weatherFields } from './month-rows'
import { openDaysAfter } from './open-days'

/** The rows that a monthly model fits. Its customers are the rows of the stage's table. */
export interface BillMonths extends Pick<MonthRows, 'firstRow' | 'customerOf' | 'setAside' | 'fates'> {
  /** Only the columns that differ from month to month. */
  table: Table
  /** By customer, also for those set aside: the days that their account was open in the months studied after the work. */
  openDays: Float64Array
}

const recent = oncePer((_: Normalized) => new Cache<BillMonths>(1))

/** From cleaned bills and dates to calendar months, as docs/bills.md describes. */
export function monthsOf(
  { cleaning, normalized }: Pick<BillsStage, 'cleaning' | 'normalized'>,
  plan: Plan
): BillMonths {
  const rules = monthRulesOf(plan.bills?.blackoutDays, plan.panel)
  return recent(normalized).get(rules, () => {
    const rows = monthRows(normalized, rules)
    const fields = normalized.climate ? [...usageFields, ...weatherFields] : usageFields
    const amounts = fields.map((field) => sharedNumberColumn(field, rows.values[field]))
    const table: Table = {
      key: keyOf(normalized.key, rules),
      fileName: 'the table of months',
      rowCount: rows.month.length,
      sheetRows: amounts[0].rows,
      columns: [...periodColumns(rows), ...amounts],
      warnings: []
    }
    const { firstRow, customerOf, setAside, fates } = rows
    return {
      firstRow,
      customerOf,
      setAside,
      fates,
      table,
      openDays: openDaysAfter(cleaning, normalized.installations.completed, rules)
    }
  })
}

/** Columns that depend on one whole number alone share a short list of texts, and each row's place in it. */
function columnsBy(numbers: ArrayLike<number>, texts: Record<string, (number: number) => string | number>): Column[] {
  let [least, most] = [numbers[0] ?? 0, numbers[0] ?? 0]
  for (let row = 0; row < numbers.length; row++) {
    if (numbers[row] < least) least = numbers[row]
    if (numbers[row] > most) most = numbers[row]
  }
  const rows = sharedArray(Int32Array, numbers.length)
  for (let row = 0; row < rows.length; row++) rows[row] = numbers[row] - least + 1
  return Object.entries(texts).map(([name, textOf]) => ({
    ...textColumn(
      name,
      range(least, most + 1).map((number) => String(textOf(number)))
    ),
    rows
  }))
}

const periodColumns = ({ month, fromWork }: MonthRows): Column[] => [
  ...columnsBy(month, { month: monthName, calendar_month: (month) => (month % 12) + 1, days: lengthOf }),
  ...columnsBy(fromWork, { after: (months) => Number(months > 0), months_from_work: (months) => months })
]
