import { oncePer } from '@main/work/once-per'
import { Cache } from '@main/work/cache'
import { sharedArray } from '@main/work/shared-array'
import type { Source } from '@shared/plan/source'
import { matchKey } from '@shared/plan/variable'
import { type Problem, refuse } from '@shared/problems'
import { type Grid, GridWriter } from './cells/grid'

/** The data rows of the sheet that a column came from. Its conventions are settled from all of them. */
export interface Origin {
  fileName: string
  grid: Grid
  rows: Int32Array
  width: number
  source: Source
}

/** A view of one column of a grid. Read it with `numbersOf`, `daysOf`, `categoriesOf` or `textAt`. */
export interface Column {
  /** Unique in its table. */
  name: string
  /** The name as the file has it, which may be repeated. */
  heading: string
  origin: Origin
  position: number
  /** The grid's row for each row of the table; 0 where it has none. */
  rows: Int32Array
}

/** Plain data with its bulk in shared memory, so it passes between threads at no cost. Never changed once made. */
export interface Table {
  /** Equal for tables with equal contents. */
  key: string
  fileName: string
  rowCount: number
  /** The number that a spreadsheet shows beside each row. */
  sheetRows: Int32Array
  columns: Column[]
  warnings: Problem[]
}

const lettersOf = (name: string): string =>
  matchKey(name)
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')

/** Dice's coefficient on pairs of letters. */
function likeness(a: string, b: string): number {
  const pairs = (text: string): Set<string> => new Set(Array.from(` ${text}`, (_, at) => ` ${text} `.slice(at, at + 2)))
  const [first, second] = [pairs(lettersOf(a)), pairs(lettersOf(b))]
  return (2 * [...first].filter((pair) => second.has(pair)).length) / (first.size + second.size)
}

const columnsByName = oncePer((table: Table) => new Map(table.columns.map((column) => [matchKey(column.name), column])))

export const hasColumn = (table: Table, name: string): boolean => columnsByName(table).has(matchKey(name))

export function findColumn(table: Table, name: string): Column {
  const found = columnsByName(table).get(matchKey(name))
  if (found) return found
  const details = { file: table.fileName, column: name }
  const choices = table.columns
    .filter(({ heading }) => matchKey(heading) === matchKey(name))
    .map((column) => column.name)
  if (choices.length > 1) refuse('columnRepeated', { ...details, choices })
  const columns = table.columns.map((column) => column.name)
  const near = columns
    .filter((other) => likeness(name, other) > 0.55)
    .sort((a, b) => likeness(name, b) - likeness(name, a))
  return refuse('columnUnknown', { ...details, near: near.slice(0, 2), columns })
}

const countings = new Cache<ArrayBufferLike>(3)

/** 0, 0, 1, 2 … length. Derived columns have a cell to a row, so this serves all of one length as every index. */
const countingTo = (length: number): ArrayBufferLike =>
  countings.get([length], () => {
    const counting = sharedArray(Int32Array, length + 2)
    for (let at = 1; at < counting.length; at++) counting[at] = at - 1
    return counting.buffer
  })

function derivedColumn(name: string, grid: Grid): Column {
  const rows = new Int32Array(countingTo(grid.lastRow), 8)
  const origin = { fileName: 'the derived table', grid, rows, width: 1, source: { decimal: '.' as const } }
  return { name, heading: name, origin, position: 0, rows }
}

export function textColumn(name: string, texts: readonly string[]): Column {
  const writer = new GridWriter(texts.length, texts.length)
  for (const text of texts) {
    writer.write(text)
    writer.endRow()
  }
  return derivedColumn(name, writer.finish())
}

/** Takes over `numbers`, which are in shared memory and finite or NaN, and costs no more memory than they do. */
export function sharedNumberColumn(name: string, numbers: Float64Array): Column {
  const rowStarts = new Uint32Array(countingTo(numbers.length))
  const text = sharedArray(Uint8Array, 0)
  return derivedColumn(name, { text, cellStarts: rowStarts.subarray(1), rowStarts, lastRow: numbers.length, numbers })
}

export function numberColumn(name: string, values: ArrayLike<number>): Column {
  const numbers = sharedArray(Float64Array, values.length)
  for (let row = 0; row < numbers.length; row++) numbers[row] = Number.isFinite(values[row]) ? values[row] : NaN
  return sharedNumberColumn(name, numbers)
}

/** The numbers that a derived column was made from, which need no reading. */
export const givenNumbers = ({ origin: { grid, rows: all }, rows }: Column): Float64Array | undefined =>
  rows === all && grid.text.length === 0 ? grid.numbers : undefined

/** The table with more columns, each replacing any of the same name. `key` must tell their contents from any others. */
export function withColumns(table: Table, key: string, added: Column[]): Table {
  const replaced = new Set(added.map(({ name }) => matchKey(name)))
  const kept = table.columns.filter(({ name }) => !replaced.has(matchKey(name)))
  return { ...table, key: `${table.key}+${key}`, columns: [...kept, ...added] }
}
