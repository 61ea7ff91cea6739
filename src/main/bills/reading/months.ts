import { cellAt } from '@main/import/cells/grid'
import { findColumn, type Column, type Table } from '@main/import/table'
import { dateOrderOf, spreadRows } from '@main/import/values/conventions'
import { dayOfSerial, looksLikeDate, msPerDay, parseDate } from '@main/import/values/date-text'
import { distinctOf } from '@main/import/values/distinct'
import { numbersOf } from '@main/import/values/numbers'
import { unreadableCells } from '@main/import/values/text'
import { problem, refuse, type Problem } from '@shared/problems'
import { wordsOf } from '@shared/units'
import { monthOfDay } from '../months/calendar-months'
import { monthHeader } from './month-headers'
import { sampledTexts } from './views'

/** Spellings that in a header would too often be something else, each with a plainer one. */
const shortSpellings: [RegExp, string][] = [
  [/^(\d\d?)[-/](1[3-9]|[2-4]\d)$/, '$1/20$2'],
  [/^(1[3-9]|[2-4]\d)[-/](\d\d?)$/, '$2/20$1'],
  [/^(0[1-9]|1[0-2])((?:19|20)\d\d)$/, '$1/$2'],
  [/^(\d{4}) ?m(\d)$/i, '$2/$1']
]

/** The day that a text names in each order, day first and month first. */
const daysOfText = (text: string): number[] => (['dmy', 'mdy'] as const).map((order) => parseDate(text, order))
const isFirstOfMonth = (day: number): boolean => new Date(day * msPerDay).getUTCDate() === 1

/** Where the file leaves the order open, a date that stands for a month is its first day. */
function dayOfDate(text: string, column: Column): number {
  const [dayFirst, monthFirst] = daysOfText(text)
  if (dayFirst === monthFirst) return dayFirst
  const order = dateOrderOf(column)
  return order ? parseDate(text, order) : ([dayFirst, monthFirst].find(isFirstOfMonth) ?? NaN)
}

/** The month that a text names along with its year, or NaN. */
function monthOfText(text: string, column: Column): number {
  if (/^[2-6]\d{4}$/.test(text)) return monthOfDay(dayOfSerial(Number(text), column.origin.grid.datesFrom1904))
  if (looksLikeDate(text)) return monthOfDay(dayOfDate(text, column))
  const header = monthHeader(shortSpellings.reduce((plain, [short, full]) => plain.replace(short, full), text))
  // Failing that, as a date, whose months may be French, German or Spanish.
  return header ? 12 * header.year + header.month - 1 : monthOfDay(parseDate(`1 ${text}`, 'dmy'))
}

/** Each row's calendar month, in any usual spelling. A cell that names none is missing, with a warning. */
export function monthsOfRows(table: Table, month: string, year: string | undefined, warnings: Problem[]): Float64Array {
  const column = findColumn(table, month)
  const { index, codes } = distinctOf(column)
  const years = year === undefined ? undefined : numbersOf(findColumn(table, year))
  const texts = Array.from({ length: index.count }, (_, code) => index.textOf(code))
  const withinYear = texts.map((text) => monthOfText(`${text.replace(/^0?(\d+)\D.*/, '$1')} 2000`, column) % 12)
  const whole = texts.map((text, code) => {
    const month = monthOfText(text, column)
    // Beside a year, "03-Mar" is the month's number and its name, and not March 2003.
    return years && /^\d\d\W+\p{L}+$/u.test(text) && month % 12 === withinYear[code] ? NaN : month
  })
  const months = new Float64Array(codes.length).fill(NaN)
  const unreadable: number[] = []
  for (let row = 0; row < codes.length; row++) {
    const code = codes[row]
    if (code < 0) continue
    months[row] = whole[code]
    if (years && Number.isNaN(months[row]))
      months[row] = 12 * (years[row] < 100 ? 2000 + years[row] : years[row]) + withinYear[code]
    if (Number.isNaN(months[row])) unreadable.push(row)
  }
  if (months.every(Number.isNaN)) refuse('noMonths', { file: table.fileName, column: month })
  if (unreadable.length > 0) warnings.push(problem('unreadableDates', unreadableCells(column, unreadable)))
  return months
}

/** Whether Excel shows a column's dates without their day, as "Jan-21". */
function isShownWithoutDay({ origin: { grid }, rows, position }: Column): boolean {
  const { formats } = grid
  if (!formats) return false
  const sample = spreadRows(rows.length).map((row) => formats.list[formats.codes[cellAt(grid, rows[row], position)]])
  const codes = sample.map((format = '') => format.replace(/\[.*?\]|".*?"|\\./g, ''))
  return 2 * codes.filter((code) => /m/i.test(code) && /y/i.test(code) && !/d/i.test(code)).length > codes.length
}

/** Whether a column names calendar months, which as end dates would lay each month's usage on the one before. */
export function holdsMonths(column: Column): boolean {
  const texts = sampledTexts(column)
  const mostly = (holds: (text: string) => boolean): boolean => 2 * texts.filter(holds).length > texts.length
  const isFirstDay = (text: string): boolean => daysOfText(text).some(isFirstOfMonth)
  const words = wordsOf(column.name)
  return (
    isShownWithoutDay(column) ||
    mostly((text) => !looksLikeDate(text) && !/^\d{5}$/.test(text) && !Number.isNaN(monthOfText(text, column))) ||
    (/month\b/.test(words) && !/\b(end|ending|read)\b/.test(words) && texts.length > 0 && texts.every(isFirstDay))
  )
}
