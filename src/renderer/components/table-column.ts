import { figure } from '@shared/format'
import type { Cell } from '@shared/table-text'
import type { Snippet } from 'svelte'

export interface TableColumn<Row> {
  label: string
  /** What is copied and exported. */
  value: (row: Row) => Cell
  /** How the value reads on screen. By default, text as it is and a number to three or four digits. */
  text?: (row: Row) => string
  cell?: Snippet<[Row]>
  /** Shown in place of the label, as a chart's axis is. */
  head?: Snippet
  emphasized?: (row: Row) => boolean
  /** Aligns to the right. */
  numeric?: boolean
  /** Left off the screen, but copied and exported. */
  hidden?: boolean
}

export function cellText<Row>(column: TableColumn<Row>, row: Row): string {
  if (column.text) return column.text(row)
  const value = column.value(row)
  return typeof value === 'string' ? value : column.numeric || typeof value === 'number' ? figure(value) : ''
}

export const cellsOf = <Row>(columns: TableColumn<Row>[], rows: readonly Row[]): Cell[][] => [
  columns.map((column) => column.label),
  ...rows.map((row) => columns.map((column) => column.value(row)))
]
