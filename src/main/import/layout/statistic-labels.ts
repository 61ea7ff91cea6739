import { checkpoint } from '@main/work/job'
import { cellAt, cellText, type Grid } from '../cells/grid'

const wordsFor = {
  deviation: 'standard deviation|standard dev|std|stdev|stdevp|stddev|st dev|sd|s d',
  mean: 'average|averages|avg|mean|means|mittelwert|moyenne|promedio',
  minimum: 'min|minimum|lowest|smallest',
  maximum: 'max|maximum|highest|largest',
  median: 'median',
  count: 'count',
  sum: 'total|totals|tot|grandtotal|totaux|subtotal|subtotals|sum|sums|summe|gesamt|gesamtsumme'
}
export type Statistic = keyof typeof wordsFor

/** A cell that names a statistic, as "Total East" does, and so does "Total Wine Store". */
export interface Label {
  /** Its row's place among the rows searched. */
  index: number
  position: number
  statistic: Statistic
  /** The other words, in lower case. */
  rest: string
}

const patterns = Object.entries(wordsFor).map(
  ([statistic, words]) =>
    [statistic as Statistic, new RegExp(`(?<!\\p{L})(${words.replaceAll(' ', '[ .]+')})(?!\\p{L})`, 'iu')] as const
)

/** Up to six letters in either case, five bits to each. */
const withLetter = (key: number, byte: number): number => (key < 2 ** 25 ? 32 * key + (byte & 31) : key)
const keys = new Set(
  Object.values(wordsFor)
    .flatMap((words) => words.split('|'))
    .map((words) => Buffer.from(words.split(' ').at(-1) as string).reduce(withLetter, 0))
)
const [stop] = Buffer.from('.')
const isLetter = (byte: number): boolean => (byte | 32) >= 97 && (byte | 32) <= 122
const isDigit = (byte: number): boolean => byte >= 48 && byte <= 57

/**
 * The next place, to within three bytes, that may hold a word: a letter with no digit after it. Rows of numbers and
 * ids have none, and are so passed over several bytes at a time. Letters have bit 6 set; digits have bit 4 and not bit 6.
 */
function nextWord(text: DataView, from: number): number {
  const last = text.byteLength - 4
  let at = from
  for (; at <= last; at += 3) {
    const bytes = text.getInt32(at, true)
    if (bytes & ((bytes >> 8) | ~(bytes >> 6)) & 0x404040) break
  }
  return at
}

/** It is told from the bytes whether a cell is worth making into a string. */
function mayNameStatistic(text: Uint8Array, start: number, end: number): boolean {
  if (isDigit(text[start]) && isDigit(text[end - 1])) return false
  for (let at = start, key = 0; at <= end; at++) {
    if (at < end && isLetter(text[at])) key = withLetter(key, text[at])
    else if (key >= 32 && keys.has(key)) return true
    // The stops in "S.D." do not end a word.
    else if (key >= 32 || text[at] !== stop) key = 0
  }
  return false
}

/** Visits the cells that may name a statistic, in rows that are in order. */
function eachLikelyCell(grid: Grid, rows: Int32Array, visit: (index: number, position: number) => void): void {
  const { text, cellStarts, rowStarts } = grid
  const view = new DataView(text.buffer, text.byteOffset, text.length)
  let word = -1
  for (let index = 0; index < rows.length; index++) {
    if ((index & 0xffff) === 0) checkpoint()
    const first = rowStarts[rows[index]]
    const end = rowStarts[rows[index] + 1]
    if (word >= cellStarts[end]) continue
    for (let cell = first; cell < end; cell++) {
      if (word >= cellStarts[cell + 1]) continue
      if (mayNameStatistic(text, cellStarts[cell], cellStarts[cell + 1] - 1)) visit(index, cell - first)
      word = nextWord(view, cellStarts[cell + 1])
    }
  }
}

function readLabel(text: string): Pick<Label, 'statistic' | 'rest'> | undefined {
  const [statistic, pattern] = patterns.find(([, pattern]) => pattern.test(text)) ?? []
  if (!statistic || !pattern) return undefined
  const rest = text.replace(pattern, '').toLowerCase()
  return { statistic, rest: rest.replace(/^[\s\p{P}]*((for|of) )?|[\s\p{P}]+$/gu, '') }
}

/** The cells that name a statistic, gathered by column and wording. */
export function statisticLabels(grid: Grid, rows: Int32Array): Label[][] {
  const byWording = new Map<string, Label[]>()
  eachLikelyCell(grid, rows, (index, position) => {
    const label = readLabel(cellText(grid, cellAt(grid, rows[index], position)))
    if (!label) return
    const wording = `${position} ${label.statistic} ${label.rest.replace(/\d+/g, '')}`
    if (!byWording.has(wording)) byWording.set(wording, [])
    byWording.get(wording)?.push({ ...label, index, position })
  })
  return [...byWording.values()]
}
