import { oncePer } from '@main/work/once-per'
import { Cache } from '@main/work/cache'
import { sharedArray } from '@main/work/shared-array'
import { type Column, findColumn, type Table } from './table'
import { distinctOf } from './values/distinct'

/** Whose each row is, in a table where a customer may have many. Customers are numbered in order of first appearance. */
export interface Owners {
  customerOf: Int32Array
  firstRows: Int32Array
}

/** A row with a blank id is a customer of its own. */
export const ownersOf = oncePer((idColumn: Column): Owners => {
  const { index, codes } = distinctOf(idColumn)
  const customerOfId = new Int32Array(index.count).fill(-1)
  const customerOf = sharedArray(Int32Array, codes.length)
  const firstRows: number[] = []
  for (let row = 0; row < codes.length; row++) {
    const code = codes[row]
    customerOf[row] = code >= 0 && customerOfId[code] >= 0 ? customerOfId[code] : firstRows.push(row) - 1
    if (code >= 0) customerOfId[code] = customerOf[row]
  }
  return { customerOf, firstRows: Int32Array.from(firstRows) }
})

/** The entries at these places, on shared memory. Place −1 gives 0, which in a grid stands for no row. */
export function gather(rows: Int32Array, places: Int32Array): Int32Array {
  const gathered = sharedArray(Int32Array, places.length)
  for (let i = 0; i < places.length; i++) gathered[i] = rows[places[i]] ?? 0
  return gathered
}

const firstRowTables = oncePer((_: Table) => new Cache<Table>(1))

/** The table as each customer's first row has it. */
export const firstRowOfEach = (table: Table, id: string): Table =>
  firstRowTables(table).get(id, () => {
    const idColumn = findColumn(table, id)
    const { firstRows } = ownersOf(idColumn)
    const rowsFor = oncePer((rows: Int32Array) => gather(rows, firstRows))
    const columns = table.columns.map((column) => ({ ...column, rows: rowsFor(column.rows) }))
    // These rows have all the same ids, in the same order of appearance.
    const { index, codes } = distinctOf(idColumn)
    distinctOf.remember(columns[table.columns.indexOf(idColumn)], { index, codes: gather(codes, firstRows) })
    const key = `${table.key}+first of ${id}`
    return { ...table, key, rowCount: firstRows.length, sheetRows: rowsFor(table.sheetRows), columns }
  })
