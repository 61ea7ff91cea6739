import { lineAt } from '@main/import/layout/lines'
import { findColumn, hasColumn, textColumn, type Column, type Table } from '@main/import/table'
import { categoriesOf, codeOf } from '@main/import/values/categories'
import { spreadRows } from '@main/import/values/conventions'
import { textAt } from '@main/import/values/text'
import { oncePer } from '@main/work/once-per'
import type { ColumnValues } from '@shared/plan/bills'
import { matchKey } from '@shared/plan/variable'

/** The table with one more column, which says the same in every row. */
export function withConstant(table: Table, name: string, text: string): Table {
  const column = { ...textColumn(name, [text]), rows: new Int32Array(table.rowCount).fill(1) }
  const origin = { ...column.origin, fileName: table.fileName }
  const others = table.columns.filter((other) => matchKey(other.name) !== matchKey(name))
  return { ...table, columns: [...others, { ...column, origin }] }
}

const mostRowsAbove = 40

const withoutColon = (label: string): string => label.replace(/\s*:$/, '')

/** The labelled values above a table: "Account Number,7001" in two cells, or "Account Number: 7001" in one. */
function labelledValues(table: Table): [label: string, value: string][] {
  const { grid, rows } = table.columns[0].origin
  const above = Array.from({ length: Math.min(rows[0] - 1, mostRowsAbove) }, (_, row) => lineAt(grid, row + 1))
  return above.flatMap(({ texts }): [string, string][] => {
    const cells = texts.filter(Boolean)
    const pair = cells.length === 1 ? /^([^:]+):\s*(.+)$/.exec(cells[0])?.slice(1) : cells
    const label = withoutColon(pair?.[0] ?? '')
    return label && pair?.length === 2 && !hasColumn(table, label) ? [[label, pair[1]]] : []
  })
}

/** The table with a column for each labelled value above it, or for those of them that have these names. */
export const withLabelledValues = (table: Table, names?: string[]): Table =>
  labelledValues(table).reduce((wider, [label, value]) => {
    const name = names ? names.find((one) => matchKey(withoutColon(one)) === matchKey(label)) : label
    return name === undefined ? wider : withConstant(wider, name, value)
  }, table)

/** 1 for each row that has one of these values. */
export function rowsAmong(table: Table, { column: name, among }: ColumnValues): Uint8Array {
  const column = findColumn(table, name)
  const { codes, labels } = categoriesOf(column)
  // One place along, so that a blank cell has a place too.
  const isWanted = new Uint8Array(labels.length + 1)
  for (const value of among) if (value === '' || codeOf(column, value) >= 0) isWanted[codeOf(column, value) + 1] = 1
  const marks = new Uint8Array(codes.length)
  for (let row = 0; row < codes.length; row++) marks[row] = isWanted[codes[row] + 1]
  return marks
}

/** The rows that meet every condition, as a view of the same cells. */
export function withOnlyRows(table: Table, conditions: ColumnValues[] = []): Table {
  const marks = conditions.map((condition) => rowsAmong(table, condition))
  if (marks.every((one) => !one.includes(0))) return table
  const places = table.sheetRows.map((_, row) => row).filter((row) => marks.every((one) => one[row]))
  const chosen = oncePer((rows: Int32Array) => places.map((row) => rows[row]))
  const columns = table.columns.map((column) => ({ ...column, rows: chosen(column.rows) }))
  return { ...table, rowCount: places.length, sheetRows: chosen(table.sheetRows), columns }
}

/** The different texts in a sample of a column's rows: enough to tell what kind of column it is, in a file of any length. */
export const sampledTexts = oncePer((column: Column): string[] =>
  [...new Set(spreadRows(column.rows.length).map((row) => textAt(column, row)))].filter(Boolean)
)

/** The columns that are not among these names. */
export function otherColumns(table: Table, names: (string | undefined)[]): Column[] {
  const keys = new Set(names.flatMap((name) => (name === undefined ? [] : matchKey(name))))
  return table.columns.filter(({ name }) => !keys.has(matchKey(name)))
}
