import { oncePer } from '@main/work/once-per'
import { sharedArray } from '@main/work/shared-array'
import { problem, refuse } from '@shared/problems'
import { isPart } from './combine'
import { type Match, matchIds } from './match'
import { type Column, findColumn, hasColumn, type Table, withColumns } from './table'
import { distinctOf } from './values/distinct'
import { placeOf, textAt } from './values/text'

export interface Joined {
  table: Table
  match: Match
  matched: number
  /** The second table's rows whose id is no customer's. */
  unused: number
  /** The second table's row in a spreadsheet for each customer; 0 where there is none. */
  otherRows: Int32Array
}

/** Each customer's row in the second table, or −1. A customer may have several only if they say the same. */
function placesOf(customers: number, match: Match, other: Table, idColumn: Column): Int32Array {
  const places = new Int32Array(customers).fill(-1)
  const differ = (a: number, b: number): boolean =>
    other.columns.some((column) => distinctOf(column).codes[a] !== distinctOf(column).codes[b])
  const conflicts = new Map<number, [number, number]>()
  match.rows.forEach((customer, row) => {
    if (customer < 0 || conflicts.has(customer)) return
    if (places[customer] < 0) places[customer] = row
    else if (differ(places[customer], row)) conflicts.set(customer, [places[customer], row])
  })
  const [first] = conflicts.values()
  if (!first) return places
  const rows = first.map((row) => other.sheetRows[row])
  return refuse('joinIdRepeated', { ...placeOf(idColumn), ids: conflicts.size, id: textAt(idColumn, first[0]), rows })
}

/** Every customer stays. A column whose name is taken is marked "(joined)". */
export function joinTables(customers: Table, customerId: string, other: Table, otherId: string): Joined {
  const idColumn = findColumn(other, otherId)
  const match = matchIds(findColumn(customers, customerId), idColumn)
  const places = placesOf(customers.rowCount, match, other, idColumn)
  const matched = places.reduce((count, place) => count + Number(place >= 0), 0)
  const byCustomer = oncePer((rows: Int32Array): Int32Array => {
    const gathered = sharedArray(Int32Array, places.length)
    places.forEach((place, customer) => (gathered[customer] = rows[place] ?? 0))
    return gathered
  })
  const freeName = (name: string): string => (hasColumn(customers, name) ? freeName(`${name} (joined)`) : name)
  const columns = other.columns
    .filter((column) => column !== idColumn)
    .map((column) => ({
      ...column,
      ...(isPart(column) && { partOf: { ...column.partOf, column: freeName(column.partOf.column) } }),
      name: freeName(column.name),
      rows: byCustomer(column.rows)
    }))
  const unused = match.unmatched.reduce((count, { rows }) => count + rows, 0)
  const left = { customers: customers.rowCount - matched, rows: unused }
  const incomplete =
    left.customers + left.rows > 0 ? [problem('joinIncomplete', { file: other.fileName, ...left })] : []
  const table = withColumns(customers, JSON.stringify([customerId, other.key, otherId]), columns)
  return {
    table: { ...table, warnings: [...customers.warnings, ...other.warnings, ...incomplete] },
    match,
    matched,
    unused,
    otherRows: byCustomer(other.sheetRows)
  }
}
