import { checkpoint } from '@main/work/job'
import { inPoolBlocking, runsOf } from '@main/work/pool'
import { sharedArray } from '@main/work/shared-array'
import type { Source } from '@shared/plan/source'
import { matchKey } from '@shared/plan/variable'
import type { SetAsideReason } from '@shared/queries/data'
import { closingRows } from './closing-rows'
import { cellAt, cellText, type Grid, isFilled, spanOf } from '../cells/grid'
import { threadsFromRows } from '../limits'
import { filledCount, lineAt } from './lines'
import { Mark, markRowsTask } from './mark-rows'
import { summaryRows } from './summary-rows'

export interface Body {
  rows: Int32Array
  /** The rows that hold something other than data. */
  setAside: Map<number, SetAsideReason>
}

const unit =
  /^(\(.*\)|\[.*\]|[-–=_]+|([kmg]wh?|therms?|[mc]cf|mmbtu|gj|°[fc]|deg ?[fc]|days|sq ?ft|usd|[$€£%])(\/\w+)?)$/i
const subtotalLabel = /(?:^|\s)(sub-?)?total$/i

function isUnitsRow(grid: Grid, row: number): boolean {
  const { texts, filled, values } = lineAt(grid, row)
  const units = texts.filter((text) => unit.test(text)).length
  return values === 0 && 2 * units > filled
}

/** Excel's Subtotal command leaves rows such as "Office Total", with the other labels blank. */
function isSubtotal(grid: Grid, row: number, previous: number): boolean {
  let cell = grid.rowStarts[row]
  while (!isFilled(grid, cell)) cell++
  const { start, end } = spanOf(grid, cell)
  // Every row may come here, so only a label that ends in "t?l" is made into a string.
  const endsAlike = end - start >= 5 && (grid.text[end - 1] | 32) === 108 && (grid.text[end - 3] | 32) === 116
  const label = endsAlike ? subtotalLabel.exec(cellText(grid, cell)) : null
  return label !== null && (label[1] !== undefined || filledCount(grid, row) < filledCount(grid, previous))
}

/** Recognises the header where a page break, or a second export pasted below, repeats it. */
const repeats = (header: string[], grid: Grid, row: number): boolean =>
  header.length > 0 && header.every((text, at) => matchKey(cellText(grid, cellAt(grid, row, at))) === matchKey(text))

const blockRows = 32_768

/** Each row's `Mark`, as far as its bytes tell. `position` is that of the header's first name. */
function rowMarks(grid: Grid, headerRow: number, position: number): Uint8Array {
  const marks = sharedArray(Uint8Array, grid.lastRow + 1)
  const parts = runsOf(marks.length, blockRows).map(([from, to]) => ({ grid, headerRow, position, from, to, marks }))
  inPoolBlocking(markRowsTask, parts, { small: grid.lastRow < threadsFromRows })
  return marks
}

/** Sorts a sheet's rows into data, and titles, totals and notes. Empty rows are neither. */
export function findBody(grid: Grid, headerRow: number, width: number, source: Source): Body {
  const kept = new Set(source.keepRows)
  const skipped = new Set(source.skipRows)
  const header = lineAt(grid, headerRow).texts
  const marks = rowMarks(grid, headerRow, header.findIndex(Boolean))
  const setAside = new Map<number, SetAsideReason>()
  const rows = sharedArray(Int32Array, grid.lastRow)
  let count = 0

  function reasonFor(row: number): SetAsideReason | undefined {
    if (row < headerRow) return 'title'
    if (skipped.size > 0 && skipped.has(row)) return 'chosen'
    if (kept.size > 0 && kept.has(row)) return undefined
    const isDoubtful = marks[row] === Mark.doubtful
    if (isDoubtful && repeats(header, grid, row)) return 'header'
    if (count === 0) return isUnitsRow(grid, row) ? 'units' : undefined
    return isDoubtful && isSubtotal(grid, row, rows[count - 1]) ? 'total' : undefined
  }

  for (let row = 1; row <= grid.lastRow; row++) {
    if ((row & 0xffff) === 0) checkpoint()
    if (row === headerRow || marks[row] === Mark.empty) continue
    const reason = reasonFor(row)
    if (reason) setAside.set(row, reason)
    else rows[count++] = row
  }

  let body = rows.subarray(0, count)
  /** Kept rows leave with the others, since no total includes a total, and come back at the end. */
  function remove(reasons: Map<number, SetAsideReason>): void {
    for (const [row, reason] of reasons) setAside.set(row, reason)
    if (reasons.size === 0) return
    let length = 0
    for (const row of body) if (!reasons.has(row)) rows[length++] = row
    body = rows.subarray(0, length)
  }
  remove(closingRows(grid, body, width))
  const summaries = summaryRows(grid, body, marks, width, source)
  remove(new Map(summaries.map((row) => [row, 'total'])))
  if (summaries.length > 0) remove(closingRows(grid, body, width))

  const restored = [...kept].filter((row) => row > headerRow && !skipped.has(row) && setAside.delete(row))
  if (restored.length === 0) return { rows: body, setAside }
  rows.set(restored, body.length)
  return { rows: rows.subarray(0, body.length + restored.length).sort(), setAside }
}
