import { eachInPool, threadCount, warmUp } from '@main/work/pool'
import { isShared, sharedArray, sharedCopy } from '@main/work/shared-array'
import type { Separator } from '@shared/plan/source'
import { refuse } from '@shared/problems'
import type { Grid } from './grid'
import { type Limits, maxColumns, maxRowBytes } from '../limits'
import { type Cells, type Piece, tokenizeTask } from './tokenize'

const [lineFeed, carriageReturn, quote] = Buffer.from('\n\r"')
const startsValue = Array.from({ length: 128 }, (_, byte) => /\w/.test(String.fromCharCode(byte)))
/** Small, so that the strings of a piece's cells die young. */
const pieceBytes = 65_536
const threadsFromBytes = 8e6
/** Room for a title, a header and notes beside the rows that count against the limit. */
const spareRows = 1000

const endsLine = (text: Uint8Array, at: number): boolean =>
  text[at] === lineFeed || (text[at] === carriageReturn && text[at + 1] !== lineFeed)

function cutAtLineEnds(text: Uint8Array, file: string): Uint8Array[] {
  const pieces: Uint8Array[] = []
  for (let start = 0, end: number; start < text.length; start = end) {
    end = Math.min(text.length, start + pieceBytes)
    for (; end < text.length && !endsLine(text, end - 1); end++) {
      if (end - start > maxRowBytes + pieceBytes) refuse('lineTooLong', { file, limit: maxRowBytes, maxColumns })
    }
    pieces.push(text.subarray(start, end))
  }
  return pieces
}

function setShifted(target: Uint32Array, at: number, values: Uint32Array, shift: number): void {
  for (let index = 0; index < values.length; index++) target[at + index] = values[index] + shift
}

/** Cells never take more room than the lines that they came from. Where they differ, they go over a copy of those. */
function append(grid: Grid, lines: Uint8Array, { bytes }: Piece, { text = bytes, cellEnds, rowEnds }: Cells): void {
  const cells = grid.rowStarts[grid.lastRow + 1]
  const size = grid.cellStarts[cells]
  if (text !== bytes && grid.text === lines) grid.text = sharedCopy(lines)
  if (grid.text !== lines) grid.text.set(text, size)
  setShifted(grid.cellStarts, cells + 1, cellEnds, size)
  setShifted(grid.rowStarts, grid.lastRow + 2, rowEnds, cells)
  grid.lastRow += rowEnds.length
}

/** Refuses a file with too many lines before any time goes to decoding it. Lines that may be empty are not counted. */
export function checkLineCount(bytes: Uint8Array, file: string, { rows }: Limits): void {
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const linesUpTo = (end: number): number => {
    let lines = 0
    for (
      let at = text.indexOf(lineFeed);
      at >= 0 && at < end && lines <= rows + spareRows;
      at = text.indexOf(lineFeed, at + 1)
    ) {
      if (startsValue[text[at + 1] === quote ? text[at + 2] : text[at + 1]]) lines++
    }
    return lines
  }
  // A file whose start promises few enough is not counted. If it has more after all, splitting it finds that out.
  const promised = (linesUpTo(pieceBytes) * text.length) / pieceBytes
  if (promised > 0.75 * rows && linesUpTo(text.length) > rows + spareRows)
    refuse('tableTooLarge', { file, limit: rows, things: 'rows' })
}

/** Without quotation marks each separator is a cell, so a file whose start promises too many is counted, not split. */
function hasTooManyCells(text: Uint8Array, separator: Separator, most: number): boolean {
  const mark = separator.charCodeAt(0)
  const marksUpTo = (end: number): number => {
    let marks = 0
    for (let at = 0; at < end; at++) if (text[at] === mark) marks++
    return marks
  }
  const start = Math.min(text.length, pieceBytes)
  const promised = (marksUpTo(start) * text.length) / start
  if (promised <= most || separator === ' ' || text.includes(quote)) return false
  return marksUpTo(text.length) > most
}

/** Has the other cores ready by the time that a file of this size has been read. */
export function expectText(bytes: number): void {
  if (bytes >= threadsFromBytes) warmUp(tokenizeTask.name, threadCount - 1)
}

/** UTF-8 text that every thread can read, closed by a line end. Most files are that already, and are not copied. */
export function sharedLines(text: Uint8Array): Uint8Array {
  const isClosed = text.at(-1) === lineFeed
  if (isClosed && isShared(text)) return text
  const lines = sharedArray(Uint8Array, text.length + (isClosed ? 0 : 1))
  lines.set(text)
  return lines.fill(lineFeed, -1)
}

/** The cells of delimited text, which comes from `sharedLines` and is left as it is. */
export function delimitedGrid(text: Uint8Array, separator: Separator, file: string, limits: Limits): Grid {
  const pieces = cutAtLineEnds(text, file).map((bytes) => ({ bytes, separator }))
  const tooManyCells = (): never => refuse('tableTooLarge', { file, limit: limits.cells, things: 'cells' })
  if (hasTooManyCells(text, separator, limits.cells)) tooManyCells()
  // Sized for the worst case: the pages that stay untouched cost no memory.
  const maxLines = Math.min(text.length, 2 * limits.rows + spareRows)
  const cellStarts = sharedArray(Uint32Array, Math.min(text.length, limits.cells) + 1)
  const grid: Grid = { text, cellStarts, rowStarts: sharedArray(Uint32Array, maxLines + 2), lastRow: 0, separator }
  let opening = ''
  let filledRows = 0
  let place = 0
  const small = text.length < threadsFromBytes
  for (const guessed of eachInPool(tokenizeTask, pieces, { label: `Reading ${file}`, small })) {
    const piece = pieces[place++]
    // Pieces are split on the guess that none starts inside a cell. One that does is split again from its row's start.
    const cells = opening === '' ? guessed : tokenizeTask.run({ ...piece, opening })
    if (cells.strayRow !== undefined) refuse('quoteMisplaced', { file, row: grid.lastRow + cells.strayRow + 1 })
    if (grid.rowStarts[grid.lastRow + 1] + cells.cellEnds.length > limits.cells) tooManyCells()
    filledRows += cells.filledRows
    if (filledRows > limits.rows + spareRows || grid.lastRow + cells.rowEnds.length > maxLines)
      refuse('tableTooLarge', { file, limit: limits.rows, things: 'rows' })
    append(grid, text, piece, cells)
    opening = cells.rest
    if (opening.length > maxRowBytes) break
  }
  return opening === '' ? grid : refuse('quoteUnclosed', { file, row: grid.lastRow + 1 })
}
