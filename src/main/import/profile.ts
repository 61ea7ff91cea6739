import { attempt } from '@main/work/attempt'
import { oncePer } from '@main/work/once-per'
import type { ColumnProfile } from '@shared/queries/data'
import { categoriesOf } from './values/categories'
import { typeOf } from './values/column-type'
import { spreadRows } from './values/conventions'
import { convertToDays } from './values/dates'
import { distinctOf } from './values/distinct'
import { convertToNumbers } from './values/numbers'
import { misspeltRows } from './values/spellings'
import type { Column } from './table'
import { type Converted, quoteAt, textAt } from './values/text'

type Figures = Omit<ColumnProfile, 'name' | 'type' | 'joined'>
type OddReason = ColumnProfile['odd'][number]['reason']

const barCount = 24
const listedOdd = 50
const listedLevels = 12
/** With more different texts than this a column is names or ids, and its commonest say nothing. */
const mostLevels = 5000
const blank: Figures = { missing: 0, bars: [], levels: [], oddCount: 0, odd: [] }

const placeholders = new Set(
  ['9', '99', '999', '9999', '99999', '999999', '9999999', '99999999', '999999999']
    .flatMap((nines) => ['', '.9', '.99'].map((decimals) => Number(nines + decimals)))
    .flatMap((value) => (value < 999 ? [-value] : [-value, value]))
)

/** The rows of nines that lie well outside all other values. They may be too many to count as far. */
function placeholderRows(values: Float64Array): number[] {
  const nines: number[] = []
  let [least, most] = [Infinity, -Infinity]
  for (let row = 0; row < values.length; row++) {
    const value = values[row]
    if (Math.trunc(Math.abs(value)) % 10 === 9 && placeholders.has(value)) nines.push(row)
    else if (!Number.isNaN(value)) [least, most] = [Math.min(least, value), Math.max(most, value)]
  }
  if (least > most) return []
  return nines.filter((row) => (values[row] < 0 ? values[row] < 2 * Math.min(0, least) : values[row] > 2 * most))
}

/** Far values lie beyond the middle 90% by more than three times its width, which leaves a skewed column's tail alone. */
function ordinaryRange(values: Float64Array): { low: number; high: number } {
  const presentAmong = (most: number): number[] =>
    spreadRows(values.length, most)
      .map((row) => values[row])
      .filter(Number.isFinite)
  const spread = presentAmong(10_000)
  const sample = Float64Array.from(spread.length >= 1000 ? spread : presentAmong(Infinity)).sort()
  const [low, high] = [sample[Math.ceil(0.05 * (sample.length - 1))], sample[Math.floor(0.95 * (sample.length - 1))]]
  const reach = high > low ? 3 * (high - low) : Infinity
  return { low: low - reach, high: high + reach }
}

function histogram(values: Float64Array, low: number, high: number): number[] {
  let least = Infinity
  let most = -Infinity
  for (let row = 0; row < values.length; row++) {
    if (values[row] >= low && values[row] < least) least = values[row]
    if (values[row] <= high && values[row] > most) most = values[row]
  }
  const bars = new Array<number>(barCount).fill(0)
  const scale = barCount / (most - least || 1)
  for (let row = 0; row < values.length; row++) {
    if (values[row] >= least && values[row] <= most)
      bars[Math.min(barCount - 1, Math.floor((values[row] - least) * scale))]++
  }
  return bars
}

function profileValues(column: Column, { values, unreadable }: Converted, isDate: boolean): Figures {
  const coded = isDate ? [] : placeholderRows(values)
  const ordinary = coded.length > 0 ? values.slice() : values
  for (const row of coded) ordinary[row] = NaN
  const { low, high } = ordinaryRange(ordinary)
  const far: number[] = []
  const negative: number[] = []
  let [missing, zeros, lowest, highest] = [0, 0, -1, -1]
  for (let row = 0; row < values.length; row++) {
    const value = values[row]
    if (Number.isNaN(value)) {
      missing++
      continue
    }
    if (value === 0) zeros++
    if (lowest < 0 || value < values[lowest]) lowest = row
    if (highest < 0 || value > values[highest]) highest = row
    if (Number.isNaN(ordinary[row])) continue
    if (value < low || value > high) far.push(row)
    else if (value < 0 && !isDate) negative.push(row)
  }
  const rareNegative = 50 * negative.length <= values.length - missing || negative.length === 1 ? negative : []
  const beyond = (row: number): number => Math.max(low - values[row], values[row] - high)
  const listed = (rows: number[], reason: OddReason): Figures['odd'] =>
    rows
      .slice(0, listedOdd)
      .map((row) => ({ ...quoteAt(column, row), reason: placeholders.has(values[row]) ? 'placeholder' : reason }))
  return {
    ...blank,
    missing,
    zeros: isDate ? undefined : zeros,
    range: lowest < 0 ? undefined : [textAt(column, lowest), textAt(column, highest)],
    bars: lowest < 0 ? [] : histogram(ordinary, low, high),
    oddCount: unreadable.length + coded.length + far.length + rareNegative.length,
    odd: [
      ...listed(unreadable, 'unreadable'),
      ...listed(coded, 'placeholder'),
      ...listed(
        far.sort((a, b) => beyond(b) - beyond(a)),
        'far'
      ),
      ...listed(rareNegative, 'negative')
    ]
  }
}

function profileLevels(column: Column): Figures {
  const distinct = distinctOf(column)
  const missing = distinct.codes.reduce((sum, code) => sum + Number(code < 0), 0)
  if (distinct.index.count > mostLevels) return { ...blank, missing, levelCount: distinct.index.count }
  const { codes, labels } = categoriesOf(column)
  const levels = labels.map((label) => ({ label, rows: 0 }))
  for (const code of codes) if (code >= 0) levels[code].rows++
  const commonest =
    levels.length < codes.length - missing ? levels.sort((a, b) => b.rows - a.rows).slice(0, listedLevels) : []
  const misspelt = misspeltRows(column)
  return {
    missing,
    levelCount: labels.length,
    levels: commonest,
    bars: commonest.map(({ rows }) => rows),
    oddCount: misspelt.length,
    odd: misspelt.slice(0, listedOdd).map((row) => ({ ...quoteAt(column, row), reason: 'misspelt' }))
  }
}

/** A column as the file has it, before the plan's `missing` and `fill`. */
export const profileOf = oncePer((column: Column): Figures => {
  const type = typeOf(column)
  const figures = attempt(() => {
    if (type === 'number') return profileValues(column, convertToNumbers(column), false)
    return type === 'date' ? profileValues(column, convertToDays(column), true) : profileLevels(column)
  })
  return figures.ok ? figures.value : { ...blank, problem: figures.problem }
})
