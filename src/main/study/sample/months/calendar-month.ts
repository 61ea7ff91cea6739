import { monthsOfRows } from '@main/bills/reading/months'
import { gather } from '@main/import/customer-rows'
import { firstRowsOf } from '@main/import/ids'
import { findColumn, hasColumn, type Table, textColumn, withColumns } from '@main/import/table'
import { distinctOf } from '@main/import/values/distinct'
import { attempt } from '@main/work/attempt'
import { oncePer } from '@main/work/once-per'
import { Cache } from '@main/work/cache'
import { range } from 'd3-array'

const name = 'calendar_month'
const tables = oncePer((_: Table) => new Cache<Table>(1))

/** A monthly table with each row's calendar month, 1 to 12, where it lacks that and its periods name months. */
export function withCalendarMonth(table: Table, period: string): Table {
  if (hasColumn(table, name)) return table
  return tables(table).get(period, () => {
    // Each different period is read once, and the rows point into a list of the twelve months.
    const column = findColumn(table, period)
    const { codes } = distinctOf(column)
    const examples = [{ ...column, rows: gather(column.rows, firstRowsOf(column).firstRows) }]
    const months = attempt(() => monthsOfRows({ ...table, columns: examples }, period, undefined, []))
    if (!months.ok) return table
    const places = Int32Array.from(months.value, (month) => (month % 12) + 1)
    const calendar = { ...textColumn(name, range(1, 13).map(String)), rows: gather(places, codes) }
    return withColumns(table, `${name} of ${period}`, [calendar])
  })
}
