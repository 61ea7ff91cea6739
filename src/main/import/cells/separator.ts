import type { Separator } from '@shared/plan/source'
import { parseRows } from './tokenize'

/** From the least to the most likely to turn up inside a value. */
const separators: Separator[] = ['\t', ';', '|', ',']
const headRows = 200

/** One misplaced quotation mark must not hide the rows after it, so then each line is read by itself. */
function readableRows(head: string, separator: Separator): string[][] {
  const { rows, strayRow, rest } = parseRows(head, separator)
  if (strayRow === undefined && (rest === '' || rows.length >= headRows)) return rows
  return head
    .split(/[\r\n]+/, headRows)
    .map((line) => parseRows(`${line}\n`, separator))
    .flatMap((line) => (line.strayRow === undefined ? line.rows : []))
}

/** How many cells each of the first rows that are not empty would have. */
function cellCounts(head: string, separator: Separator): number[] {
  if (!head.includes(separator)) return []
  return readableRows(head, separator)
    .slice(0, headRows)
    .filter((row) => row.length > 1 || row[0].trim() !== '')
    .map((row) => row.length)
}

const splitRows = (counts: number[]): number => counts.filter((count) => count > 1).length

/** A mark that is only inside values starts below the header, which another separator splits like the rows under it. */
function isInsideValues(counts: number[], rivals: number[][]): boolean {
  const first = counts.findIndex((count) => count > 1)
  const fits = (rival: number[]): boolean =>
    rival[first] > 1 && rival.slice(first - 1, first + 2).every((count) => count === rival[first])
  return first > 0 && rivals.some((rival) => rival !== counts && fits(rival))
}

/** The first separator that splits most rows. Spaces separate only where nothing else does. */
export function guessSeparator(start: string): Separator {
  const head = `${start}\n`
  const candidates = separators.map((separator) => cellCounts(head, separator))
  const most = Math.max(...candidates.map(splitRows))
  const isLikely = (counts: number[]): boolean => 2 * splitRows(counts) > most && !isInsideValues(counts, candidates)
  const spaced = cellCounts(head, ' ')
  const isSpaced = 2 * splitRows(spaced) > spaced.length && 4 * most < splitRows(spaced)
  return isSpaced ? ' ' : (separators[candidates.findIndex(isLikely)] ?? '\t')
}
