import { monthsOfRows } from '@main/bills/reading/months'
import { hasColumn, numberColumn, type Table, withColumns } from '@main/import/table'
import { attempt } from '@main/work/attempt'
import { oncePer } from '@main/work/once-per'
import { Recent } from '@main/work/recent'

const name = 'calendar_month'
const tables = oncePer((_: Table) => new Recent<Table>(1))

/** A monthly table with each row's calendar month, 1 to 12, where it lacks that and its periods name months. */
export function withCalendarMonth(table: Table, period: string): Table {
  if (hasColumn(table, name)) return table
  return tables(table).get(period, () => {
    const months = attempt(() => monthsOfRows(table, period, undefined, []))
    if (!months.ok) return table
    const withinYear = months.value.map((month) => (month % 12) + 1)
    return withColumns(table, `${name} of ${period}`, [numberColumn(name, withinYear)])
  })
}
