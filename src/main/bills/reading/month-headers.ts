import { group } from 'd3-array'

/** A header that names a month, such as "kwh_2021_01" or "Jan-21": the month, and the words around it. */
export interface MonthHeader {
  name: string
  year: number
  month: number
  stem: string
}

const monthNames = 'january february march april may june july august september october november december'.split(' ')
const monthName = `(?<![a-z])(?<name>${monthNames.flatMap((name) => [name, name.slice(0, 3)]).join('|')}|sept)(?![a-z])`
const year = '(?<year>(?:19|20)\\d\\d)'
const month = '(?<month>1[0-2]|0?[1-9])'
const gap = "[-_/. ']"

/** The first that matches is taken. A full date with the year last must be a first of the month, to be unambiguous. */
const spellings = [
  `${year}${gap}${month}(?:${gap}\\d\\d?)?`,
  `${month}${gap}0?1${gap}${year}`,
  `0?1${gap}${month}${gap}${year}`,
  `(?<!\\d${gap})${month}${gap}${year}`,
  `${year}${gap}?m?(?<month>1[0-2]|0[1-9])`,
  `(?:\\d\\d?${gap})?${monthName}${gap}*${year}`,
  `${year}${gap}*${monthName}`,
  `(?:\\d\\d?${gap})?${monthName}${gap}*(?<year>\\d\\d)`,
  `(?<year>\\d\\d)${gap}${monthName}`
].map((spelling) => new RegExp(`(?:(?<!\\d)|(?!\\d))${spelling}(?!\\d)`))

export function monthHeader(name: string): MonthHeader | undefined {
  const text = name.toLowerCase()
  for (const spelling of spellings) {
    const parts = spelling.exec(text)?.groups
    if (!parts) continue
    const year = Number(parts.year)
    return {
      name,
      year: year >= 100 ? year : year < 70 ? 2000 + year : 1900 + year,
      month: parts.name ? monthNames.findIndex((month) => month.startsWith(parts.name)) + 1 : Number(parts.month),
      stem: text
        .replace(spelling, ' ')
        .replace(/[^\p{L}\p{N}$]+/gu, ' ')
        .trim()
    }
  }
  return undefined
}

/** The headers that name months, by the words around the month. */
export function monthHeadersByStem(names: string[]): Map<string, MonthHeader[]> {
  const headers = names.flatMap((name) => monthHeader(name) ?? [])
  return group(headers, ({ stem }) => stem)
}
