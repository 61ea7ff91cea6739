import { checkpoint } from '@main/work/job'
import { oncePer } from '@main/work/once-per'
import { eachInPool, runsOf } from '@main/work/pool'
import { sharedArray } from '@main/work/shared-array'
import { threadsFromRows } from '../limits'
import { type Column, textColumn } from '../table'
import { type IndexedBlock, indexBlockTask } from './index-block'
import { textAt } from './text'
import { TextIndex } from './text-index'

/** Few enough for a block's own index to stay in the processor's cache. */
const blockRows = 16_000

export interface Distinct {
  index: TextIndex
  /** The number of each row's text; −1 for no data. */
  codes: Int32Array
}

/** Turns a block's own numbers into the column's. */
function merge(index: TextIndex, { entries, codes, noData }: IndexedBlock, out: Int32Array): void {
  const numbers = new Int32Array(entries.length / 3 + 1).fill(-1)
  index.addListed(entries, numbers.subarray(1))
  for (const code of noData) numbers[code + 1] = -1
  for (let row = 0; row < codes.length; row++) out[row] = numbers[codes[row]]
}

/** Undefined where a cell's bytes differ from what it shows, unless the column is known to be `tidy`. */
function indexColumn({ origin: { grid }, rows, position }: Column, tidy: boolean): Distinct | undefined {
  const index = new TextIndex(grid.text)
  const codes = sharedArray(Int32Array, rows.length)
  const blocks = runsOf(rows.length, blockRows).map((run) => ({ grid, rows: rows.subarray(...run), position, tidy }))
  let from = 0
  for (const block of eachInPool(indexBlockTask, blocks, { small: rows.length < threadsFromRows })) {
    if (!block) return undefined
    // A column that starts without a repeat is probably ids: make room for them all at once.
    if (from === blockRows && index.count === from) index.reserve(Math.min(codes.length + 1, 2 ** 21))
    merge(index, block, codes.subarray(from))
    from += blockRows
  }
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
