import type { DateOrder } from '@shared/plan/source'

export const msPerDay = 86_400_000
const longestDate = 60
const time =
  /(?:T|,?\s+|:)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*(?:([ap])\.?m\.?)?\s*(?:Z|[A-Z]{3,4}|[+-]\d\d(?::?\d\d)?)?$/i
/** As in PVGIS's 20180101:0000, and ISO's 20180101T000000Z. */
const compactTime = /(?<=\d{8})[:T](\d\d)(\d\d)(\d\d)?Z?$/
const weekday = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i
const yearFirst = /^(\d{4})[-/. ](\d{1,2}|\p{L}+)[-/. ](\d{1,2})$|^((?:19|20)\d\d)(\d\d)(\d\d)$/u
const yearLast = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)$/
const dayThenName = /^(\d{1,2})(?:st|nd|rd|th|er)?[-/. ]*(\p{L}{3,})[-/., ]*(\d{4}|\d\d)$/iu
const nameThenDay = /^(\p{L}{3,})[-/. ]*(\d{1,2})(?:st|nd|rd|th)?[-/., ]+(\d{4}|\d\d)$/iu

/** How each month's name starts in English, French, German and Spanish. */
const monthNames = [
  /^(jan|ene)/,
  /^f[eé][bv]/,
  /^(mar|mär|mrz)/,
  /^a[pvb]r/,
  /^ma[yi]/,
  /^(jun|juin)/,
  /^(jul|juil)/,
  /^(aug|ao[uû]|ago)/,
  /^sep/,
  /^o[ck]t/,
  /^nov/,
  /^d[eéi][cz]/
]

const monthOf = (text: string): number =>
  /^\d/.test(text) ? Number(text) : monthNames.findIndex((name) => name.test(text.toLowerCase())) + 1

function calendarDay(yearText: string, monthText: string, dayText: string): number {
  const written = Number(yearText)
  const year = yearText.length > 2 ? written : written + (written < 50 ? 2000 : 1900)
  const month = monthOf(monthText) - 1
  const date = new Date(Date.UTC(year, month, Number(dayText)))
  return date.getUTCFullYear() === year && date.getUTCMonth() === month ? date.getTime() / msPerDay : NaN
}

function parseDay(text: string, order: DateOrder): number {
  let parts: RegExpExecArray | null
  if ((parts = yearFirst.exec(text)))
    return calendarDay(parts[1] ?? parts[4], parts[2] ?? parts[5], parts[3] ?? parts[6])
  if ((parts = dayThenName.exec(text))) return calendarDay(parts[3], parts[2], parts[1])
  if ((parts = nameThenDay.exec(text))) return calendarDay(parts[3], parts[1], parts[2])
  if (!(parts = yearLast.exec(text))) return NaN
  return order === 'dmy' ? calendarDay(parts[4], parts[3], parts[1]) : calendarDay(parts[4], parts[1], parts[3])
}

/** Days since 1970-01-01. A time of day must be a real one, and never moves the day, whatever its time zone. */
export function parseDate(text: string, order: DateOrder): number {
  if (text.length > longestDate || !/\d\D+\d|\d{8}/.test(text)) return NaN
  const clock = clockOf(text)
  const day = parseDay(text.slice(0, clock?.index).replace(weekday, ''), order)
  // Hourly weather closes a day with 24:00, which still belongs to it.
  return clock && clock.minute > 1440 ? NaN : day
}

/** The time of day that ends a text, and where it begins. */
function clockOf(text: string): { index: number; minute: number } | undefined {
  const clock = time.exec(text) ?? compactTime.exec(text)
  if (!clock) return undefined
  const [, hours, minutes, seconds = '0', half] = clock
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours)
  return { index: clock.index, minute: 60 * hour + Number(minutes) + Number(seconds) / 60 }
}

/** The minutes since midnight of a time, alone or after a date; otherwise NaN. */
export const minuteOfDay = (text: string): number => clockOf(` ${text}`)?.minute ?? NaN

export const looksLikeDate = (text: string): boolean =>
  !Number.isNaN(parseDate(text, 'dmy')) || !Number.isNaN(parseDate(text, 'mdy'))

/** Excel counts days from the end of 1899 or, in some workbooks from a Mac, from 1904. */
export const dayOfSerial = (serial: number, from1904 = false): number => serial - (from1904 ? 24_107 : 25_569)

/** "2024-03-05", or "2024-03-05 13:00:00" where there is a time of day. Empty for NaN. */
export function isoDate(day: number): string {
  const date = new Date(Math.round(day * 86_400) * 1000)
  return Number.isNaN(date.getTime())
    ? ''
    : date
        .toISOString()
        .replace(/T00:00:00.*|\..*/, '')
        .replace('T', ' ')
}
