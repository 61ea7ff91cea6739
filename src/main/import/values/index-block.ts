import type { Task } from '@main/work/task'
import { cellAt, cellText, type Grid, spanOf, storedNumber } from '../cells/grid'
import { TextIndex } from './text-index'
import { meansNoData } from './words'

const longestNoData = 16
const [equals, apostrophe] = Buffer.from("='")

/** Some rows of one column. */
interface Block {
  grid: Grid
  rows: Int32Array
  position: number
  /** Whether its cells are known to show their very bytes. */
  tidy: boolean
}

/** A block's different texts, numbered within it. */
export interface IndexedBlock {
  /** As `TextIndex` lists them. */
  entries: Int32Array
  /** One more than the number of each row's text, and 0 for a blank. */
  codes: Uint16Array
  /** The texts that mean no data. */
  noData: number[]
}

/** False where `cellText` might show something other than these very bytes: after = or ', or with other spaces. */
function isPlain(text: Uint8Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++)
    if (text[at] === equals || text[at] === apostrophe || text[at] >= 0x80) return false
  return true
}

/** Undefined where a cell shows something other than its bytes. */
function indexBlock({ grid, rows, position, tidy }: Block): IndexedBlock | undefined {
  const { text } = grid
  const index = new TextIndex(text)
  index.reserve(rows.length + 1)
  const codes = new Uint16Array(rows.length)
  const noData: number[] = []
  for (let row = 0; row < rows.length; row++) {
    const cell = cellAt(grid, rows[row], position)
    if (!Number.isNaN(storedNumber(grid, cell))) return undefined
    const { start, end } = spanOf(grid, cell)
    if (start >= end) continue
    const known = index.count
    const code = index.add(start, end)
    codes[row] = code + 1
    if (code < known) continue
    if (!tidy && !isPlain(text, start, end) && cellText(grid, cell) !== index.textOf(code)) return undefined
    const endsInDigit = text[end - 1] >= 48 && text[end - 1] <= 57
    if (end - start <= longestNoData && !endsInDigit && meansNoData(index.textOf(code))) noData.push(code)
  }
  return { entries: index.listed(), codes, noData }
}

export const indexBlockTask: Task<Block, IndexedBlock | undefined> = { name: 'indexBlock', run: indexBlock }
