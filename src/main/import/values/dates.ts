import { checkpoint } from '@main/work/job'
import { oncePer } from '@main/work/once-per'
import { sharedArray } from '@main/work/shared-array'
import { type Problem, problem, refuse } from '@shared/problems'
import { dateOrderOf } from './conventions'
import { dayOfSerial, isoDate, looksLikeDate, parseDate } from './date-text'
import { distinctOf } from './distinct'
import { refuseUncalculated } from './formulas'
import type { Column } from '../table'
import { type Converted, placeOf, quoteAt, unreadableCells } from './text'
import { meansNoValue } from './words'

export { isoDate } from './date-text'

/** A date that lost its format in Excel is a count of days: these run from 1954 to 2091. */
const serial = /^[2-6]\d{4}([.,]\d+)?$/

/** The day of a date that reads the same in either order, such as 2024-03-05; otherwise NaN. */
export function dayOfText(text: string): number {
  const day = parseDate(text.trim(), 'dmy')
  return day === parseDate(text.trim(), 'mdy') ? day : NaN
}

function readDate(column: Column, text: string, code: number): number {
  if (serial.test(text)) return dayOfSerial(Number(text.replace(',', '.')), column.origin.grid.datesFrom1904)
  const dayFirst = parseDate(text, 'dmy')
  const monthFirst = /^\d{4}/.test(text) ? dayFirst : parseDate(text, 'mdy')
  if (Object.is(dayFirst, monthFirst)) return dayFirst
  const order = dateOrderOf(column)
  if (order) return order === 'dmy' ? dayFirst : monthFirst
  return refuse('dateOrderUnsettled', {
    ...placeOf(column),
    ...quoteAt(column, distinctOf(column).codes.indexOf(code))
  })
}

/**
 * Excel, reading 02/03/2024 in the wrong order, swaps its day and month. It cannot do that to 20/03/2024, and leaves
 * it as text. That may show only in rows that the column leaves out, so all the sheet's are judged.
 */
function refuseHalfConverted(given: Column): void {
  const { rows } = given.origin
  const column = given.rows === rows ? given : { ...given, rows }
  const { index, codes } = distinctOf(column)
  const { numbers: isWorkbook, datesFrom1904 } = column.origin.grid
  let leftAsText = -1
  let maySwap = false
  for (let code = 0; code < index.count; code++) {
    const text = index.textOf(code)
    const [, first, second] = /^(\d\d?)[-/.](\d\d?)[-/.]\d\d/.exec(text) ?? []
    if (leftAsText < 0 && Math.max(Number(first), Number(second)) > 12 && looksLikeDate(text)) leftAsText = code
    const converted = serial.test(text) ? isoDate(dayOfSerial(parseInt(text), datesFrom1904)) : isWorkbook && text
    const [, month, day] = /^\d{4}-(\d\d)-(\d\d)/.exec(converted || '') ?? []
    if (Number(day) > 12) return
    maySwap ||= day !== month
  }
  if (leftAsText >= 0 && maySwap)
    refuse('datesHalfConverted', { ...placeOf(column), ...quoteAt(column, codes.indexOf(leftAsText)) })
}

/** Each different text is read once: ten million bills have a few thousand dates. */
export function daysOfTexts(column: Column): { days: Float64Array; isUnreadable: Uint8Array } {
  refuseUncalculated(column)
  refuseHalfConverted(column)
  const { index } = distinctOf(column)
  const days = new Float64Array(index.count)
  const isUnreadable = new Uint8Array(index.count)
  for (let code = 0; code < index.count; code++) {
    if (code % 4096 === 0) checkpoint(`Reading ${column.name}`, code / index.count)
    const text = index.textOf(code)
    days[code] = Math.floor(readDate(column, text, code))
    isUnreadable[code] = Number(Number.isNaN(days[code]) && !meansNoValue(text))
  }
  return { days, isUnreadable }
}

export const convertToDays = oncePer((column: Column): Converted => {
  const { days, isUnreadable } = daysOfTexts(column)
  const { codes } = distinctOf(column)
  const values = sharedArray(Float64Array, codes.length)
  const unreadable: number[] = []
  for (let row = 0; row < codes.length; row++) {
    values[row] = codes[row] < 0 ? NaN : days[codes[row]]
    if (codes[row] >= 0 && isUnreadable[codes[row]]) unreadable.push(row)
  }
  return { values, unreadable }
})

/** Any column as calendar days since 1970-01-01; NaN is missing. Shared by all who ask: do not write to it. */
export const daysOf = (column: Column): Float64Array => convertToDays(column).values

/** The warning that quotes the text in a column used as a date, if it has any. */
export function unreadableDates(column: Column): Problem | undefined {
  const { unreadable } = convertToDays(column)
  return unreadable.length > 0 ? problem('unreadableDates', unreadableCells(column, unreadable)) : undefined
}
