import { decimalsFor, figure, fixed, percent } from '@shared/format'
import type { Picture } from '@shared/queries/report'
import type { Cell } from '@shared/table-text'

/** `prose` is text that wraps, `figure` gives each number its own decimals, and a number fixes them for the column. */
export type CellFormat = 'text' | 'prose' | 'date' | 'percent' | 'pValue' | 'figure' | number

export interface Column {
  label: string
  format: CellFormat
  value(row: number): Cell
  /** Whether the cell is past a cutoff. */
  marked?(row: number): boolean
  /** Too much for a page of the PDF. */
  workbookOnly?: boolean
}

/** Cells are read on demand, so a table of a million customers holds no more than the study does. */
export interface Table {
  kind: 'table'
  title: string
  rowCount: number
  columns: Column[]
  strong?(row: number): boolean
  /** Where only the first rows are worth a place in the PDF. */
  rowsOnPaper?: number
}

/** Some rows of two columns. A chart holds no numbers of its own, so the workbook can tie it to the cells. */
export interface Series {
  name: string
  table: Table
  x: Column
  y: Column
  /** Whiskers above and below. */
  interval?: { lower: Column; upper: Column }
  rows: [first: number, last: number]
  draw: 'line' | 'points' | 'both'
}

export interface LineChart {
  kind: 'lines'
  title: string
  xTitle: string
  yTitle: string
  series: Series[]
  /** A range of y to read the lines against. */
  band?: { name: string; lower: number; upper: number }
}

/** A line for each row of a table: a bar, or a point with whiskers where it has an `interval`. */
export interface RowChart {
  kind: 'rows'
  title: string
  table: Table
  label: Column
  value: Column
  interval?: { lower: Column; upper: Column }
}

export type Chart = LineChart | RowChart

export interface Tile {
  label: string
  value: number | null
  format: CellFormat
  details: string[]
}

export type Block =
  | { kind: 'study' | 'heading' | 'text' | 'note'; text: string; term?: string }
  | { kind: 'code'; lines: string[] }
  | { kind: 'tiles'; tiles: Tile[] }
  | { kind: 'charts'; charts: Chart[] }
  | { kind: 'pictures'; pictures: Picture[] }
  | Table

export interface Sheet {
  /** On its tab. */
  name: string
  /** Where it is about one of several studies. */
  study?: string
  title: string
  /** What it shows, in a sentence or two. */
  lead: string
  blocks: Block[]
  onePage?: boolean
  appendix?: boolean
  /** Several studies' paragraphs under one heading are set together, and what they share is said once. */
  prose?: boolean
  /** Numbers behind a chart, of no use on paper. */
  workbookOnly?: boolean
}

export interface Report {
  title: string
  author: string
  /** At the foot of every page. */
  footer: string
  sheets: Sheet[]
}

export const heading = (text: string): Block => ({ kind: 'heading', text })
export const paragraph = (text: string): Block => ({ kind: 'text', text })
/** A paragraph that opens with what it is about, in bold. */
export const entry = (term: string, text: string): Block => ({ kind: 'text', text, term })
export const note = (text: string): Block => ({ kind: 'note', text })

/** Those of the sentences that apply, as one paragraph. */
export const sentences = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join(' ')

/** Paragraphs under a heading, or nothing if there are none. In `prose`, an empty one holds the place of another study's. */
export const part = (title: string, texts: (string | Block)[]): Block[] =>
  texts.some(Boolean)
    ? [heading(title), ...texts.map((text) => (typeof text === 'string' ? paragraph(text) : text))]
    : []

/** A column's label, format and value for an item. */
export type Field<Item> = [
  label: string,
  format: CellFormat,
  value: (item: Item) => Cell,
  options?: Pick<Column, 'workbookOnly'>
]

export const workbookOnly = { workbookOnly: true }

/** A row for each item. A field that is `false` is left out. */
export function tableOf<Item>(
  title: string,
  items: readonly Item[],
  fields: (Field<Item> | false)[],
  strong?: (item: Item) => boolean
): Table {
  const columns = fields
    .filter((field) => field !== false)
    .map(([label, format, value, options]) => ({
      label,
      format,
      value: (row: number) => value(items[row]),
      ...options
    }))
  return { kind: 'table', title, rowCount: items.length, columns, strong: strong && ((row) => strong(items[row])) }
}

export const columnOf = (table: Table, label: string): Column =>
  table.columns.find((column) => column.label === label) as Column

export const isNumeric = (format: CellFormat): boolean => format !== 'text' && format !== 'prose' && format !== 'date'

export const isNumber = (cell: Cell): cell is number => typeof cell === 'number' && Number.isFinite(cell)

/** The decimals that suit a column whose numbers are about this size. */
export const formatFor = (size: number | null | undefined): CellFormat =>
  size && Math.abs(size) > 1e-6 && Math.abs(size) < 1e13 ? decimalsFor(size) : 'figure'

export function cellText(cell: Cell, format: CellFormat): string {
  if (typeof cell === 'string') return cell
  if (!isNumber(cell)) return ''
  if (format === 'percent') return percent(cell)
  if (format === 'pValue') return cell < 0.0001 ? '<0.0001' : fixed(cell, 4)
  return typeof format === 'number' ? fixed(cell, format) : figure(cell)
}

export const clipped = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most).replace(/[\uD800-\uDBFF]$/, '')}…` : text

/** Says which of several studies it is about. */
export const fullTitle = ({ title, study }: Sheet): string => (study ? `${title}: ${study}` : title)

export const tablesOf = (chart: Chart): Table[] =>
  chart.kind === 'rows' ? [chart.table] : chart.series.map(({ table }) => table)
