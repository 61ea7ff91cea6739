import { attempt } from '@main/work/attempt'
import { checkpoint } from '@main/work/job'
import { entryFor } from '@shared/plan/by-column'
import type { Plan } from '@shared/plan/plan'
import { type Combine, lastDateColumn, partColumn } from '@shared/plan/source'
import { matchKey } from '@shared/plan/variable'
import { problem, refuse } from '@shared/problems'
import { gather, type Owners, ownersOf } from './customer-rows'
import { type Column, findColumn, hasColumn, numberColumn, type Table, textColumn, withColumns } from './table'
import { categoriesOf } from './values/categories'
import { typeOf } from './values/column-type'
import { daysOf } from './values/dates'
import { distinctOf } from './values/distinct'
import { numbersOf, unreadableNumbers } from './values/numbers'
import { placeOf, textAt } from './values/text'

const mostLevels = 100
/** The level of an amount whose row names none, so that the parts still add up to the whole. */
const unnamedLevel = 'Not stated'

/** One level's part of a sum. */
export interface Part extends Column {
  partOf: { column: string; level: string }
}

export const isPart = (column: Column): column is Part => 'partOf' in column

/** A number that was not added up, and is missing for customers whose rows differ in it. */
export const needsAddingUp = (column: Column): boolean => 'needsAddingUp' in column

/** The parts that combining made of a column, in code-point order of their levels. */
export const partsOf = ({ columns }: Table, name: string): Part[] =>
  columns.filter(isPart).filter(({ partOf }) => matchKey(partOf.column) === matchKey(name))

const atRows = (column: Column, rows: Int32Array): Column => ({ ...column, rows: gather(column.rows, rows) })

function sums(values: Float64Array, { customerOf, firstRows }: Owners): Float64Array {
  const totals = new Float64Array(firstRows.length).fill(NaN)
  for (let row = 0; row < values.length; row++)
    if (!Number.isNaN(values[row])) totals[customerOf[row]] = (totals[customerOf[row]] || 0) + values[row]
  return totals
}

function parts(name: string, values: Float64Array, by: Column, { customerOf, firstRows }: Owners): Part[] {
  const { codes, labels } = categoriesOf(by)
  if (labels.length > mostLevels)
    refuse('tooManyMeasures', { ...placeOf(by), levels: labels.length, limit: mostLevels })
  const levels = values.some((value, row) => value && codes[row] < 0) ? [...labels, unnamedLevel] : labels
  const amounts = levels.map(() => new Float64Array(firstRows.length))
  for (let row = 0; row < values.length; row++)
    if (values[row]) amounts[codes[row] < 0 ? labels.length : codes[row]][customerOf[row]] += values[row]
  return levels.map((level, k) => ({
    ...numberColumn(partColumn(name, level), amounts[k]),
    partOf: { column: name, level }
  }))
}

/** Each customer's earliest date, and their latest. */
function firstAndLast(column: Column, days: Float64Array, { customerOf, firstRows }: Owners): Column[] {
  const [earliest, latest] = [firstRows.slice(), firstRows.slice()]
  for (let row = 0; row < days.length; row++) {
    if (Number.isNaN(days[row])) continue
    const customer = customerOf[row]
    // Written so that a date also replaces a blank.
    if (!(days[earliest[customer]] <= days[row])) earliest[customer] = row
    if (!(days[latest[customer]] >= days[row])) latest[customer] = row
  }
  const name = lastDateColumn(column.name)
  return [atRows(column, earliest), { ...atRows(column, latest), name, heading: name }]
}

/** The value on which a customer's rows agree. A blank disagrees with nothing: exports often fill only the first row. */
function agreed(column: Column, { customerOf, firstRows }: Owners): Column {
  const isNumber = typeOf(column) === 'number'
  const { codes } = isNumber ? distinctOf(column) : categoriesOf(column)
  const sameNumber = (a: number, b: number): boolean => {
    const numbers = attempt(() => numbersOf(column))
    return numbers.ok && numbers.value[a] === numbers.value[b]
  }
  const chosen = firstRows.slice()
  for (let row = 0; row < codes.length; row++) {
    const held = chosen[customerOf[row]]
    if (held < 0 || codes[row] < 0 || codes[row] === codes[held]) continue
    if (codes[held] < 0) chosen[customerOf[row]] = row
    else if (!(isNumber && sameNumber(row, held))) chosen[customerOf[row]] = -1
  }
  if (!chosen.includes(-1)) return atRows(column, chosen)
  if (isNumber) return Object.assign(atRows(column, chosen), { needsAddingUp: true })
  return textColumn(
    column.name,
    Array.from(chosen, (row) => (row < 0 ? 'Several' : textAt(column, row)))
  )
}

/** How many rows that hold an amount say the same in every column as an earlier one of their customer. */
function repeatsAmong({ columns }: Table, amounts: Float64Array[], { customerOf }: Owners): number {
  const codes = columns.map((column) => distinctOf(column).codes)
  const seen = new Set<string>()
  const rows = customerOf.map((_, row) => row).filter((row) => amounts.some((values) => values[row]))
  for (const row of rows) seen.add(`${customerOf[row]} ${codes.map((column) => column[row]).join()}`)
  return rows.length - seen.size
}

/** One row for each id. The plan's `missing` values count as blanks, so that a −999 is never added to a claim. */
export function combineRows(table: Table, id: string, combine: Combine, missing: Plan['missing']): Table {
  const idColumn = findColumn(table, id)
  const owners = ownersOf(idColumn)
  const by = combine.by === undefined ? undefined : findColumn(table, combine.by)
  const amounts = new Map(
    (combine.sum ?? []).map((name): [Column, Float64Array] => {
      const column = findColumn(table, name)
      const blanks = new Set(entryFor(missing, name)?.map((value) => parseFloat(String(value))))
      return [column, numbersOf(column).map((value) => (blanks.has(value) ? NaN : value))]
    })
  )
  const columns = table.columns.flatMap((column): Column[] => {
    checkpoint('Combining each customer’s rows')
    if (column === idColumn) return [atRows(column, owners.firstRows)]
    const values = amounts.get(column)
    if (values) return [numberColumn(column.name, sums(values, owners))]
    if (typeOf(column) !== 'date') return [agreed(column, owners)]
    // Dates whose order is unsettled are refused when they are used, and not before.
    const days = attempt(() => daysOf(column))
    if (!days.ok) return [atRows(column, owners.firstRows)]
    return firstAndLast(column, days.value, owners).slice(0, hasColumn(table, lastDateColumn(column.name)) ? 1 : 2)
  })
  const repeats = repeatsAmong(table, [...amounts.values()], owners)
  const warnings = [
    ...table.warnings,
    ...[...amounts.keys()].flatMap((column) => unreadableNumbers(column) ?? []),
    ...(repeats > 0 ? [problem('identicalRowsAdded', { file: table.fileName, rows: repeats })] : [])
  ]
  const sheetRows = gather(table.sheetRows, owners.firstRows)
  return withColumns(
    { ...table, rowCount: sheetRows.length, sheetRows, columns, warnings },
    JSON.stringify([idColumn.name, combine, combine.sum?.map((name) => entryFor(missing, name))]),
    by ? [...amounts].flatMap(([{ name }, values]) => parts(name, values, by, owners)) : []
  )
}
