import { count, counted, listed, quoted } from '../format'
import { wayOut } from './audience'

export const reportProblems = {
  reportEmpty: (): string =>
    `The report would be empty. ${wayOut({ window: 'Tick at least one part.', plan: 'Shorten "report.omit".' })}`,
  wordsUnsettled: ({ words }: { words: { text: string; word: string }[] }): string =>
    `The workbook withholds ${counted(words.length, 'word')} of yours that may name a customer: ${listed([...new Set(words.map(({ word }) => quoted(word)))])}. ` +
    `Settle each in "report.settled", as in ${JSON.stringify({ ...words[0], namesCustomer: false })}.`,
  tableGone: (): string => 'That table is no longer in the report. Wait for the preview to catch up, and try again.',
  tooManyToCopy: ({ rows, limit }: { rows: number; limit: number }): string =>
    `The table has ${count(rows)} rows, and at most ${count(limit)} can be copied. Save it as CSV instead.`
}
