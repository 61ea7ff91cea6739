import { checkpoint } from '@main/work/job'
import { oncePer } from '@main/work/once-per'
import { sharedArray } from '@main/work/shared-array'
import { cellAt, spanOf, storedNumber } from '../cells/grid'
import { type Column, textColumn } from '../table'
import { textAt } from './text'
import { hashOf, TextIndex } from './text-index'
import { meansNoData } from './words'

const blockRows = 2048
const longestNoData = 16
const [equals, apostrophe] = Buffer.from("='")

export interface Distinct {
  index: TextIndex
  /** The number of each row's text; −1 for no data. */
  codes: Int32Array
}

/** False where `cellText` might show something other than these very bytes: after = or ', or with other spaces. */
function isPlain(text: Uint8Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++)
    if (text[at] === equals || text[at] === apostrophe || text[at] >= 0x80) return false
  return true
}

/**
 * Numbers the texts of a block of rows; false if one is a stored number. Hashing the block first leaves a tight loop
 * whose waits for memory overlap, which is several times faster on a million ids.
 */
function addBlock(column: Column, index: TextIndex, codes: Int32Array, from: number, spans: Int32Array): boolean {
  const { rows, position } = column
  const { grid } = column.origin
  const length = Math.min(blockRows, rows.length - from)
  for (let at = 0; at < length; at++) {
    const cell = cellAt(grid, rows[from + at], position)
    if (!Number.isNaN(storedNumber(grid, cell))) return false
    const { start, end } = spanOf(grid, cell)
    spans[3 * at] = start
    spans[3 * at + 1] = end
    spans[3 * at + 2] = hashOf(index.view, start, end)
  }
  for (let at = 0; at < length; at++) {
    const start = spans[3 * at]
    const end = spans[3 * at + 1]
    codes[from + at] = start < end ? index.add(start, end, spans[3 * at + 2]) : -1
  }
  return true
}

/** Undefined where a cell's bytes differ from what it shows, unless the column is known to be `tidy`. */
function indexColumn(column: Column, tidy: boolean): Distinct | undefined {
  const { text } = column.origin.grid
  const index = new TextIndex(text)
  const codes = sharedArray(Int32Array, column.rows.length)
  const spans = new Int32Array(3 * blockRows)
  const noData = new Set<number>()
  for (let from = 0; from < codes.length; from += blockRows) {
    checkpoint()
    // A column that starts without a repeat is probably ids: make room for them all at once.
    if (from === blockRows && index.count === from) index.reserve(Math.min(codes.length + 1, 2 ** 21))
    let code = index.count
    if (!addBlock(column, index, codes, from, spans)) return undefined
    for (let row = from; code < index.count; row++) {
      if (codes[row] !== code) continue
      const start = index.startOf(code)
      const end = index.endOf(code)
      if (!tidy && !isPlain(text, start, end) && textAt(column, row) !== index.textOf(code)) return undefined
      const endsInDigit = text[end - 1] >= 48 && text[end - 1] <= 57
      if (end - start <= longestNoData && !endsInDigit && meansNoData(index.textOf(code))) noData.add(code)
      code++
    }
  }
  for (let row = 0; noData.size > 0 && row < codes.length; row++) if (noData.has(codes[row])) codes[row] = -1
  return { index, codes }
}

function shownTexts(column: Column): string[] {
  return Array.from(column.rows, (_, row) => {
    if ((row & 0x3fff) === 0) checkpoint()
    return textAt(column, row)
  })
}

export const distinctOf = oncePer(
  (column: Column): Distinct =>
    indexColumn(column, false) ?? (indexColumn(textColumn(column.name, shownTexts(column)), true) as Distinct)
)
