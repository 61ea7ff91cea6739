import { gather } from '@main/import/customer-rows'
import { type Column, findColumn, hasColumn, type Table } from '@main/import/table'
import type { Categories } from '@main/import/values/categories'
import { oncePer } from '@main/work/once-per'
import { Cache } from '@main/work/cache'
import { sharedArray } from '@main/work/shared-array'
import type { Panel } from '@shared/plan/panel'
import type { Plan } from '@shared/plan/plan'
import { participantColumn } from '@shared/plan/program'
import { matchKey } from '@shared/plan/variable'
import type { Customers } from '../customers'
import { zeroForComparison } from '../participants'
import { withCalendarMonth } from './calendar-month'
import { meansByCustomer } from './means'
import { type MonthOrder, orderOf } from './order'
import { ownColumnsOf } from './own-columns'

/** A table with a row for each customer and period, and only the columns that are given row by row. */
export interface MonthTable {
  table: Table
  /** The customer table's row for each of its own. */
  customerOf: Int32Array
  period: string
}

/** The rows of a monthly study. */
export interface Months extends MonthOrder {
  /** Reads any column with an entry for each of them. The customer table's columns are repeated. */
  rows: Customers
  customerOf: Int32Array
  period: string
  effects: NonNullable<Panel['effects']>
  /** Whether a column is given row by row, as against once for each customer. */
  owns(column: string): boolean
}

/** What reads a column where it is given. */
export const readerOf = (customers: Customers, column: string): Customers =>
  customers.months?.owns(column) ? customers.months.rows : customers

/** Whether a category changes from month to month for some customer. */
export function varies({ months, table }: Pick<Customers, 'months' | 'table'>, column: string): boolean {
  if (!months?.owns(column)) return false
  if (!hasColumn(table, column)) return true
  const { first, order } = months
  const { codes } = months.rows.categories(column)
  for (let customer = 0; customer < table.rowCount; customer++) {
    for (let k = first[customer] + 1; k < first[customer + 1]; k++)
      if (codes[order[k]] !== codes[order[k - 1]]) return true
  }
  return false
}

/**
 * The customers of a monthly study, for whom a number that is given row by row is their mean. `withProgram` adds who
 * took part, and `claims` are the match keys of the columns in which the comparison group's blanks are then 0.
 */
export function withMonths(
  stated: Customers,
  given: MonthTable,
  plan: Plan,
  program: { add(customers: Customers): Customers; claims: string[] }
): Customers {
  const source = { ...given, table: withCalendarMonth(given.table, given.period) }
  const { table, customerOf, period } = source
  const order = orderOf(source, stated)
  const own = ownColumnsOf(source, order, stated, plan)
  const meansOf = oncePer((values: Float64Array) => meansByCustomer(values, customerOf, stated.table.rowCount))
  const customers = program.add({
    ...stated,
    numbers: (name) => (hasColumn(table, name) ? meansOf(own.numbers(name)) : stated.numbers(name))
  })
  const owns = (name: string): boolean =>
    hasColumn(table, name) && !(customers.tookPart && matchKey(name) === participantColumn)
  const tookPart = customers.tookPart && repeated(customers.tookPart, customerOf, Uint8Array)
  const filled = oncePer((values: Float64Array) => (tookPart ? zeroForComparison(values, tookPart) : values))
  // A repeated column is as long as the rows, so only the one in use is kept.
  const lastRepeated = new Cache<Float64Array>(1)
  const repeat = (as: 'numbers' | 'days', name: string): Float64Array =>
    lastRepeated.get([as, matchKey(name)], () => repeated(customers[as](name), customerOf, Float64Array))
  const repeatLevels = oncePer((levels: Categories) => ({ ...levels, codes: gather(levels.codes, customerOf) }))
  const allColumns = [
    ...table.columns.filter(({ name }) => owns(name)),
    ...repeatedColumns(customers.table.columns, customerOf).filter(({ name }) => !owns(name))
  ]
  const allTable = { ...table, key: `${table.key}+${customers.key}`, columns: allColumns }
  // A name that neither table has is refused with the choices of both.
  const isOwn = (name: string): boolean => owns(findColumn(allTable, name).name)
  const rows: Customers = {
    key: customers.key,
    table: allTable,
    ids: { idAt: (row) => customers.ids.idAt(customerOf[row]), rowOf: () => -1 },
    tookPart,
    isRepeated: (name) => !isOwn(name),
    recoding: own.recoding,
    numbers(name) {
      if (!isOwn(name)) return repeat('numbers', name)
      return program.claims.includes(matchKey(name)) ? filled(own.numbers(name)) : own.numbers(name)
    },
    days: (name) => (isOwn(name) ? own.days(name) : repeat('days', name)),
    categories: (name) => (isOwn(name) ? own.categories(name) : repeatLevels(customers.categories(name)))
  }
  const effects = plan.panel?.effects ?? 'customer'
  return { ...customers, months: { ...order, rows, customerOf, period, effects, owns } }
}

function repeated<Values extends Float64Array | Uint8Array>(
  values: ArrayLike<number>,
  customerOf: Int32Array,
  Type: { new (buffer: SharedArrayBuffer): Values; BYTES_PER_ELEMENT: number }
): Values {
  const out = sharedArray(Type, customerOf.length)
  for (let row = 0; row < out.length; row++) out[row] = values[customerOf[row]]
  return out
}

/** Views of the customers' columns with an entry for each row, which cost nothing until their text is read. */
function repeatedColumns(columns: Column[], customerOf: Int32Array): Column[] {
  const rowsFor = oncePer((rows: Int32Array) => gather(rows, customerOf))
  return columns.map((column) => ({
    ...column,
    get rows() {
      return rowsFor(column.rows)
    }
  }))
}
