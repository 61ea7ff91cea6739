import { type Categories, categoriesOf, codeOf } from '@main/import/values/categories'
import { dayOfText, daysOf } from '@main/import/values/dates'
import { numbersOf } from '@main/import/values/numbers'
import { type Column, findColumn, type Table } from '@main/import/table'
import { yesOrNo } from '@main/import/values/words'
import { oncePer } from '@main/work/once-per'
import { Cache } from '@main/work/cache'
import { sharedArray } from '@main/work/shared-array'
import { matchKey } from '@shared/plan/variable'
import { refuse } from '@shared/problems'

export type Cell = number | string

/** What the plan changes in one column, in the order that it applies. The column itself is never changed. */
export interface Recoding {
  missing: Cell[]
  fill?: Cell
  corrections: { row: number; value: Cell }[]
}

const changesNothing = ({ missing, fill, corrections }: Recoding): boolean =>
  missing.length === 0 && fill === undefined && corrections.length === 0

const isYesOrNo = (value: Cell): boolean => yesOrNo(String(value).trim()) >= 0

/** A value that a plan gives, as a number; NaN if it is none. */
export function numberIn(value: Cell | boolean): number {
  if (typeof value !== 'string') return Number(value)
  const number = isYesOrNo(value) ? yesOrNo(value.trim()) : value.trim() === '' ? NaN : Number(value)
  return Number.isFinite(number) ? number : NaN
}

const recodedNumbers = (column: Column, recoding: Recoding): Float64Array =>
  recoded(column, numbersOf(column), recoding, numberIn)

const recodedDays = (column: Column, recoding: Recoding): Float64Array =>
  recoded(column, daysOf(column), recoding, (value) => dayOfText(String(value)))

function recoded(
  column: Column,
  source: Float64Array,
  recoding: Recoding,
  read: (value: Cell) => number
): Float64Array {
  if (changesNothing(recoding)) return source
  const given = (value: Cell): number => {
    const number = read(value)
    if (Number.isNaN(number) && value !== '') refuse('notANumber', { column: column.name, value: String(value) })
    return number
  }
  const values = sharedArray(Float64Array, source.length)
  const fill = recoding.fill === undefined ? NaN : given(recoding.fill)
  const missing = new Set(recoding.missing.filter((value) => !isYesOrNo(value)).map(read))
  for (let row = 0; row < source.length; row++) {
    values[row] = Number.isNaN(source[row]) || missing.has(source[row]) ? fill : source[row]
  }
  const spelledOut = recoding.missing.filter((value) => isYesOrNo(value) || Number.isNaN(read(value)))
  if (spelledOut.length > 0) {
    const codes = new Set(spelledOut.map((value) => codeOf(column, value)))
    categoriesOf(column).codes.forEach((code, row) => code >= 0 && codes.has(code) && (values[row] = fill))
  }
  for (const { row, value } of recoding.corrections) values[row] = given(value)
  return values
}

/** The key of the level that a plan's value names, whether or not the column has it. */
export const levelKey = (column: Column, value: Cell | boolean): string =>
  categoriesOf(column).keys[codeOf(column, value)] ?? matchKey(String(value))

function recodedCategories(column: Column, recoding: Recoding): Categories {
  const source = categoriesOf(column)
  if (changesNothing(recoding)) return source
  const keyFor = (value: Cell): string => levelKey(column, value)
  const labels = new Map(source.keys.map((key, code) => [key, source.labels[code]]))
  for (const value of [recoding.fill ?? '', ...recoding.corrections.map(({ value }) => value)]) {
    if (keyFor(value) !== '' && !labels.has(keyFor(value))) labels.set(keyFor(value), String(value).trim())
  }
  // UTF-8 bytes sort in code-point order.
  const keys = [...labels.keys()]
  if (keys.length > source.keys.length) keys.sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)))
  const codeByKey = new Map(keys.map((key, code) => [key, code]))
  const codeFor = (value: Cell): number => codeByKey.get(keyFor(value)) ?? -1
  const fill = codeFor(recoding.fill ?? '')
  const missing = new Set(recoding.missing.map(keyFor))
  const renumbered = source.keys.map((key) => (missing.has(key) ? fill : (codeByKey.get(key) as number)))
  const codes = source.codes.map((code) => (code < 0 ? fill : renumbered[code]))
  for (const { row, value } of recoding.corrections) codes[row] = codeFor(value)
  return { codes, keys, labels: keys.map((key) => labels.get(key) as string) }
}

/** Reads a table's columns as the plan changes them. */
export interface ColumnReader {
  recoding(column: string): Recoding
  numbers(column: string): Float64Array
  days(column: string): Float64Array
  categories(column: string): Categories
}

/** Remembers a column's last two readings (with and without corrections) for as long as the column lives. */
function remembered<Value>(
  recode: (column: Column, recoding: Recoding) => Value
): (column: Column, recoding: Recoding) => Value {
  const readingsOf = oncePer((_: Column) => new Cache<Value>(2))
  return (column, recoding) => readingsOf(column).get(recoding, () => recode(column, recoding))
}

const numbers = remembered(recodedNumbers)
const days = remembered(recodedDays)
const categories = remembered(recodedCategories)

export const readerFor = (table: Table, recoding: (column: string) => Recoding): ColumnReader => ({
  recoding,
  numbers: (name) => numbers(findColumn(table, name), recoding(name)),
  days: (name) => days(findColumn(table, name), recoding(name)),
  categories: (name) => categories(findColumn(table, name), recoding(name))
})
