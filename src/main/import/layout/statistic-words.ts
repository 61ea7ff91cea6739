export const wordsFor = {
  deviation: 'standard deviation|standard dev|std|stdev|stdevp|stddev|st dev|sd|s d',
  mean: 'average|averages|avg|mean|means|mittelwert|moyenne|promedio',
  minimum: 'min|minimum|lowest|smallest',
  maximum: 'max|maximum|highest|largest',
  median: 'median',
  count: 'count',
  sum: 'total|totals|tot|grandtotal|totaux|subtotal|subtotals|sum|sums|summe|gesamt|gesamtsumme'
}
export type Statistic = keyof typeof wordsFor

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
export function nextWord(text: DataView, from: number): number {
  const last = text.byteLength - 4
  let at = from
  for (; at <= last; at += 3) {
    const bytes = text.getInt32(at, true)
    if (bytes & ((bytes >> 8) | ~(bytes >> 6)) & 0x404040) break
  }
  return at
}

/** It is told from the bytes whether a cell is worth making into a string. */
export function mayNameStatistic(text: Uint8Array, start: number, end: number): boolean {
  if (isDigit(text[start]) && isDigit(text[end - 1])) return false
  for (let at = start, key = 0; at <= end; at++) {
    if (at < end && isLetter(text[at])) key = withLetter(key, text[at])
    else if (key >= 32 && keys.has(key)) return true
    // The stops in "S.D." do not end a word.
    else if (key >= 32 || text[at] !== stop) key = 0
  }
  return false
}
