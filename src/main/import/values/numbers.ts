import { checkpoint } from '@main/work/job'
import { oncePer } from '@main/work/once-per'
import { inPoolBlocking, runsOf } from '@main/work/pool'
import { sharedArray } from '@main/work/shared-array'
import type { DecimalMark } from '@shared/plan/source'
import { type Problem, problem, refuse } from '@shared/problems'
import { decimalMarkOf, spreadRows } from './conventions'
import { refuseUncalculated } from './formulas'
import { parseNumber } from './number-text'
import { plainBlockTask } from './plain-block'
import { threadsFromRows } from '../limits'
import { type Column, givenNumbers } from '../table'
import { type Converted, placeOf, quoteAt, textAt, unreadableCells } from './text'
import { meansNoValue, yesOrNo } from './words'

const blockRows = 4096
const sampledRows = 256

/** A number that cannot be a yes or a no. */
export const isAmount = (value: number): boolean => Math.abs(value) > 0 && value !== 1

/** A column whose plain cells are converted. `blocks` has, for each block, the rows that need a closer look. */
interface Draft {
  column: Column
  mark?: DecimalMark
  values: Float64Array
  blocks: number[][]
}

const drafts = new WeakMap<Column, Draft>()

function convertPlain(targets: Omit<Draft, 'blocks'>[]): Draft[] {
  const [{ rows, name }] = targets.map(({ column }) => column)
  const parts = runsOf(rows.length, blockRows).map(([start, end]) =>
    targets.map(({ column: { origin, rows, position }, mark, values }) => ({
      grid: origin.grid,
      rows: rows.subarray(start, end),
      position,
      mark,
      values: values.subarray(start, end)
    }))
  )
  const label = `Reading ${targets.length > 1 ? 'the numbers' : name}`
  const others = inPoolBlocking(plainBlockTask, parts, { label, small: rows.length < threadsFromRows })
  return targets.map((target, j) => ({
    ...target,
    blocks: others.map((part, index) => part[j].map((row) => index * blockRows + row))
  }))
}

/** Starts on several columns of a table at once, which reads each row from memory once and not once for each. */
export function prepareNumbers(columns: Column[]): void {
  const targets = [...new Set(columns)]
    .filter((column) => !drafts.has(column) && !givenNumbers(column))
    .map((column) => ({
      column,
      mark: markIfNeeded(column, spreadRows(column.rows.length, sampledRows)),
      values: sharedArray(Float64Array, column.rows.length)
    }))
  if (targets.length > 0) for (const draft of convertPlain(targets)) drafts.set(draft.column, draft)
}

/** Settling the decimal mark may take a look at the whole file, which a column of whole numbers is spared. */
function markIfNeeded(column: Column, rows: number[]): DecimalMark | undefined {
  checkpoint()
  return rows.some((row) => /\d[.,]|[.,]\d/.test(textAt(column, row))) ? decimalMarkOf(column) : undefined
}

function readText(column: Column, row: number, text: string, mark: DecimalMark | undefined): number {
  const value = parseNumber(text, mark ?? '.')
  if (mark || Object.is(value, parseNumber(text, ','))) return value
  return refuse('decimalUnsettled', { ...placeOf(column), ...quoteAt(column, row) })
}

export const convertToNumbers = oncePer((column: Column): Converted => {
  const given = givenNumbers(column)
  if (given) return { values: given, unreadable: [] }
  refuseUncalculated(column)
  prepareNumbers([column])
  const draft = drafts.get(column) as Draft
  const { values } = draft
  const unreadable: number[] = []
  const answers: number[] = []
  let { mark, blocks } = draft
  if (!mark && blocks.some((others) => (mark = markIfNeeded(column, others))))
    blocks = convertPlain([{ column, mark, values }])[0].blocks
  for (const [index, others] of blocks.entries()) {
    checkpoint(`Reading ${column.name}`, index / blocks.length)
    for (const row of others) {
      const text = textAt(column, row)
      values[row] = NaN
      if (meansNoValue(text)) continue
      const answer = yesOrNo(text)
      values[row] = answer >= 0 ? answer : readText(column, row, text, mark)
      if (answer >= 0) answers.push(row)
      else if (Number.isNaN(values[row])) unreadable.push(row)
    }
  }
  // A stray "no" among amounts is a remark, not a zero.
  if (answers.length === 0 || !values.some(isAmount)) return { values, unreadable }
  for (const row of answers) values[row] = NaN
  return { values, unreadable: unreadable.concat(answers).sort((a, b) => a - b) }
})

export function forgetNumbers(column: Column): void {
  drafts.delete(column)
  convertToNumbers.forget(column)
}

/** Any column as numbers: NaN is missing, and yes/no is 1/0. The array is shared by all who ask: do not write to it. */
export const numbersOf = (column: Column): Float64Array => convertToNumbers(column).values

/** The warning that quotes the text in a column used as a number, if it has any. */
export function unreadableNumbers(column: Column): Problem | undefined {
  const { unreadable } = convertToNumbers(column)
  return unreadable.length > 0 ? problem('unreadableNumbers', unreadableCells(column, unreadable)) : undefined
}
