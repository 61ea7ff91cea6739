import { sharedArray, sharedCopy } from '@main/work/shared-array'
import type { Separator } from '@shared/plan/source'
import { shownNumber } from './sheetjs'

/**
 * The cells of a sheet, as UTF-8 text: a column is converted only when it is used.
 * Rows are numbered from 1, as in a spreadsheet. Row 0 has no cells, and stands for "no row".
 */
export interface Grid {
  text: Uint8Array
  /** Cell k runs from `cellStarts[k]` up to the one byte that separates it from cell k + 1. */
  cellStarts: Uint32Array
  /** Row r holds the cells from `rowStarts[r]` up to `rowStarts[r + 1]`. */
  rowStarts: Uint32Array
  lastRow: number
  /** Only in delimited text. */
  separator?: Separator
  /** The first two lines start with a quotation mark, as those of R's `write.table` do. */
  opensLikeR?: boolean
  /** The cells that are stored as numbers and have no text; NaN elsewhere. */
  numbers?: Float64Array
  /** Excel's format of each stored number, as a position in `list`. */
  formats?: { codes: Uint16Array; list: string[] }
  datesFrom1904?: boolean
  /** Each cell's `Formula`, in a workbook whose formulas may never have been worked out. */
  formulas?: Uint8Array
}

export const Formula = { none: 0, calculated: 1, zero: 2, unsaved: 3 } as const

const space = 32

export const cellCount = (grid: Grid, row: number): number => grid.rowStarts[row + 1] - grid.rowStarts[row]

/** The index of a cell, or −1 past the end of its row. */
export function cellAt(grid: Grid, row: number, position: number): number {
  const cell = grid.rowStarts[row] + position
  return cell < grid.rowStarts[row + 1] ? cell : -1
}

export const storedNumber = (grid: Grid, cell: number): number => (grid.numbers && cell >= 0 ? grid.numbers[cell] : NaN)

const span = { start: 0, end: 0 }

/** A cell's bytes without the spaces around them. The next call reuses the answer. */
export function spanOf({ text, cellStarts }: Grid, cell: number): Readonly<typeof span> {
  let start = cell < 0 ? 0 : cellStarts[cell]
  let end = cell < 0 ? 0 : cellStarts[cell + 1] - 1
  while (start < end && text[start] <= space) start++
  while (start < end && text[end - 1] <= space) end--
  span.start = start
  span.end = end
  return span
}

export function isFilled(grid: Grid, cell: number): boolean {
  const { start, end } = spanOf(grid, cell)
  if (start >= end) return !Number.isNaN(storedNumber(grid, cell))
  // Beyond ASCII there are other kinds of space.
  return grid.text[start] < 0x80 || grid.text[end - 1] < 0x80 || cellText(grid, cell) !== ''
}

/** One past the position of a row's last filled cell: 0 for an empty row. */
export function extentOf(grid: Grid, row: number): number {
  let extent = cellCount(grid, row)
  while (extent > 0 && !isFilled(grid, grid.rowStarts[row] + extent - 1)) extent--
  return extent
}

const buffers = new WeakMap<Uint8Array, Buffer>()

export function decode(text: Uint8Array, start: number, end: number): string {
  let buffer = buffers.get(text)
  if (!buffer) buffers.set(text, (buffer = Buffer.from(text.buffer, text.byteOffset, text.length)))
  return buffer.toString('utf8', start, end)
}

/** A cell as a spreadsheet would show it. Exports protect leading zeros as ="007" or '007. */
export function cellText(grid: Grid, cell: number): string {
  const number = storedNumber(grid, cell)
  if (!Number.isNaN(number)) return shownNumber(number, grid.formats?.list[grid.formats.codes[cell]])
  const { start, end } = spanOf(grid, cell)
  if (start >= end) return ''
  const text = decode(grid.text, start, end)
  const isPlainAscii = text.length === end - start && text[0] !== '=' && text[0] !== "'"
  if (isPlainAscii) return text
  return text.replace(/^="(.*)"$|^'(?=[\d-])|\u200b/g, '$1').trim()
}

export function rowTexts(grid: Grid, row: number, length: number): string[] {
  const texts: string[] = []
  for (let position = 0; position < length; position++) texts.push(cellText(grid, grid.rowStarts[row] + position))
  return texts
}

/** Builds a grid from texts, a cell at a time. */
export class GridWriter {
  private text = Buffer.allocUnsafe(1024)
  private readonly cellStarts: Uint32Array
  private readonly rowStarts: Uint32Array
  private row = 1
  cell = 0

  constructor(rows: number, cells: number) {
    this.cellStarts = sharedArray(Uint32Array, cells + 1)
    this.rowStarts = sharedArray(Uint32Array, rows + 2)
  }

  write(text: string): void {
    const start = this.cellStarts[this.cell]
    const needed = start + 3 * text.length + 1
    if (needed > this.text.length) this.text = Buffer.concat([this.text], 2 * needed)
    this.cellStarts[++this.cell] = start + (text === '' ? 0 : this.text.write(text, start)) + 1
  }

  endRow(): void {
    this.rowStarts[++this.row] = this.cell
  }

  finish(): Grid {
    const { cellStarts, rowStarts } = this
    return {
      text: sharedCopy(this.text.subarray(0, cellStarts[this.cell])),
      cellStarts,
      rowStarts,
      lastRow: this.row - 1
    }
  }
}
