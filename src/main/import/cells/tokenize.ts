import Papa from 'papaparse'
import type { Task } from '@main/work/task'
import type { Separator } from '@shared/plan/source'

export interface Rows {
  rows: string[][]
  /** A last row whose quoted cell is still open. */
  rest: string
  /** The position of the first row with a misplaced quotation mark. */
  strayRow?: number
}

function parse(text: string, delimiter: Separator): Rows {
  // Its "fast mode" is the slower one here.
  const parser = new Papa.Parser({ delimiter, newline: '\n', fastMode: false })
  const { data, errors, meta } = parser.parse(text, 0, true) as Papa.ParseResult<string[]>
  return { rows: data, rest: text.slice(meta.cursor), strayRow: errors[0]?.row }
}

/** Whether a quotation mark was taken for text because a space came before it, as in `1, "a"`. */
function isPadded(text: string, rows: string[][]): boolean {
  const looksPadded = (cell: string): boolean => cell[0] === ' ' && /^ +"/.test(cell)
  const cell =
    text.includes('"') && text.includes(' "') ? rows.find((row) => row.some(looksPadded))?.find(looksPadded) : undefined
  return cell !== undefined && !text.includes(Papa.unparse([[cell]]))
}

/** The rows of whole lines of text. Papa Parse knows one line end at a time, and no padding before a cell. */
export function parseRows(lines: string, separator: Separator): Rows {
  const text = lines.includes('\r') ? lines.replace(/\r(?!\n)/g, '\n') : lines
  if (separator === ' ') return parse(text.replace(/^ +|( ) +/gm, '$1'), separator)
  const parsed = parse(text, separator)
  if (!isPadded(text, parsed.rows)) return parsed
  return parse(text.replace(new RegExp(`(^|[${separator}]) +"`, 'gm'), '$1"'), separator)
}

/** Whole lines of UTF-8 text, after whatever the lines before them left open. */
export interface Piece {
  bytes: Uint8Array
  separator: Separator
  opening?: string
}

/** A piece's cells, laid out as in a grid but counted from the piece's start. */
export interface Cells extends Pick<Rows, 'rest' | 'strayRow'> {
  /** Absent where the piece's own bytes will do. */
  text?: Uint8Array
  cellEnds: Uint32Array
  rowEnds: Uint32Array
  filledRows: number
}

/** Nearly every row is told by its first character, with no string made. */
function holdsText(row: string[]): boolean {
  const first = row[0] === '' ? 0 : row[0].charCodeAt(0)
  return (first > 32 && first < 128) || row.some((cell) => cell.trim() !== '')
}

/** Where each cell and row ends. Plain loops, since every cell of a file comes through here. */
function measure(rows: string[][], isAscii: boolean): Pick<Cells, 'cellEnds' | 'rowEnds' | 'filledRows'> {
  const rowEnds = new Uint32Array(rows.length)
  let cells = 0
  for (let row = 0; row < rows.length; row++) rowEnds[row] = cells += rows[row].length
  const cellEnds = new Uint32Array(cells)
  let filledRows = 0
  for (let row = 0, cell = 0, size = 0; row < rows.length; row++) {
    const texts = rows[row]
    for (let at = 0; at < texts.length; at++)
      cellEnds[cell++] = size += (isAscii ? texts[at].length : Buffer.byteLength(texts[at])) + 1
    if (holdsText(texts)) filledRows++
  }
  return { cellEnds, rowEnds, filledRows }
}

function cellsOf({ bytes, separator, opening = '' }: Piece): Cells {
  const lines = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString()
  const { rows, rest, strayRow } = parseRows(opening + lines, separator)
  const { cellEnds, rowEnds, filledRows } = measure(rows, opening === '' && lines.length === bytes.length)
  // Parsing only takes characters away, or swaps one line end for another.
  const isUnchanged = opening === '' && cellEnds.at(-1) === bytes.length
  const text = isUnchanged ? undefined : new TextEncoder().encode(rows.map((row) => `${row.join()}\n`).join(''))
  return { text, cellEnds, rowEnds, filledRows, rest, strayRow }
}

export const tokenizeTask: Task<Piece, Cells> = { name: 'tokenize', run: cellsOf }
