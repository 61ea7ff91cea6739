import { numbersOf, unreadableNumbers } from '@main/import/values/numbers'
import { findColumn, numberColumn, textColumn, type Column, type Table } from '@main/import/table'
import { textAt } from '@main/import/values/text'
import { sharedArray } from '@main/work/shared-array'

/** The tracking table with a row for each account that only the bills have: its id, a claim of zero, and blanks. */
export function withUntracked(tracking: Table, untracked: string[], id: string, claims: string[]): Table {
  const rowCount = tracking.rowCount + untracked.length
  const lengthened = (rows: Int32Array): Int32Array => {
    const longer = sharedArray(Int32Array, rowCount)
    longer.set(rows)
    return longer
  }
  const sheetRows = lengthened(tracking.sheetRows)
  const idColumn = findColumn(tracking, id)
  const claimColumns = claims.map((name) => findColumn(tracking, name))
  const columns = tracking.columns.map((column): Column => {
    if (column === idColumn)
      return textColumn(column.name, Array.from(column.rows, (_, row) => textAt(column, row)).concat(untracked))
    if (!claimColumns.includes(column))
      return { ...column, rows: column.rows === tracking.sheetRows ? sheetRows : lengthened(column.rows) }
    const values = new Float64Array(rowCount)
    values.set(numbersOf(column))
    return numberColumn(column.name, values)
  })
  const unreadable = claimColumns.flatMap((column) => unreadableNumbers(column) ?? [])
  return { ...tracking, rowCount, sheetRows, columns, warnings: [...tracking.warnings, ...unreadable] }
}
