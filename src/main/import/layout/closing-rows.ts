import { checkpoint } from '@main/work/job'
import type { SetAsideReason } from '@shared/queries/data'
import { typeOfText } from '../values/column-type'
import { spreadRows } from '../values/conventions'
import { cellAt, cellCount, cellText, type Grid, storedNumber } from '../cells/grid'
import { type Line, lineAt } from './lines'
import { parseNumber } from '../values/number-text'

const totalLabel =
  /^((grand|overall|program|column|sub)[- ]?)?(totals?|totaux|sums?|summe|gesamt(summe)?|average|avg|mean|median|count)( général| general)?\s*(:|\(.*\):?)?$/i
const noteLabel = /^([*†]|# |\/\/|\(?\d+ (rows?|records?)\b|(notes?|sources?|footnotes?)( \d)?\s*:)/i
const comparedRows = 50
const mostClosingRows = 100

/** Whether a text has digits, and whether it has spaces: enough to tell a remark from an id. */
const shapeOf = (text: string): number => Number(/\d/.test(text)) + 2 * Number(/\s/.test(text))

/** Whether most amounts in a row are the sums of their columns, under either decimal mark. */
function addsUp(grid: Grid, { row, texts }: Line, above: Int32Array): boolean {
  return (['.', ','] as const).some((mark) => {
    const amount = (at: number, position: number): number => {
      const cell = cellAt(grid, at, position)
      return storedNumber(grid, cell) || parseNumber(cellText(grid, cell), mark) || 0
    }
    const sample = spreadRows(above.length).map((index) => above[index])
    // Adding up a long column is slow, and an ordinary row fails this test at once.
    const standsOut = (position: number): boolean => {
      const sizes = sample.map((at) => Math.abs(amount(at, position))).filter(Boolean)
      return sizes.length >= 3 && Math.abs(amount(row, position)) > Math.max(...sizes) * (above.length > 1000 ? 10 : 1)
    }
    const isSum = (position: number): boolean => {
      const sum = above.reduce((sum, at) => (checkpoint(), sum + amount(at, position)), 0)
      return Math.abs(sum - amount(row, position)) <= 1e-4 * Math.abs(sum)
    }
    const amounts = texts.map((_, position) => position).filter((position) => amount(row, position) !== 0)
    const isMost = (positions: number[]): boolean => 2 * positions.length > amounts.length
    const large = amounts.filter(standsOut)
    return isMost(large) && isMost(large.filter(isSum))
  })
}

/** How many of a row's cells hold the number or date that their column does, and how many hold something else. */
function fitOf({ texts }: Line, columnAbove: (position: number) => string[]): { fits: number; misfits: number } {
  const counts = { fits: 0, misfits: 0 }
  texts.forEach((text, position) => {
    const own = typeOfText(text)
    const types = (own === 'empty' ? [] : columnAbove(position).map(typeOfText)).filter((type) => type !== 'empty')
    const usual = ['number', 'date'].find((usual) => 2 * types.filter((type) => type === usual).length > types.length)
    if (usual) counts[own === usual ? 'fits' : 'misfits']++
  })
  return counts
}

function reasonFor(grid: Grid, line: Line, above: Int32Array, width: number): SetAsideReason | undefined {
  const columnAbove = (position: number): string[] =>
    Array.from(above.subarray(0, comparedRows), (row) => cellText(grid, cellAt(grid, row, position)))
  // "Average" in a column of grades is a value like the others.
  const isStray = (text: string, position: number): boolean =>
    typeOfText(text) === 'text' && !columnAbove(position).includes(text)
  const position = line.texts.findIndex((text) => text !== '')
  const label = line.texts[position] ?? ''
  const isWords = isStray(label, position)
  const isUnusual =
    isWords && !columnAbove(position).some((text) => typeOfText(text) === 'text' && shapeOf(text) === shapeOf(label))
  if (isWords && totalLabel.test(label)) return 'total'

  const isShort = 2 * line.filled <= width || (cellCount(grid, line.row) < width && line.values < 2)
  const isAlone = line.filled === 1 && width > 1
  const followsGap = line.row - above[above.length - 1] > 1 && above[above.length - 1] - above[0] < above.length
  if (isAlone && (followsGap || (isWords && /\s.*\s/.test(label)))) return 'note'
  const isProse = line.values === 0 && /\s/.test(label) && lineAt(grid, above[0]).values > 0
  if ((isUnusual && (isShort || isProse)) || (isWords && noteLabel.test(label) && (isShort || line.values === 0)))
    return 'note'

  const { fits, misfits } = fitOf(line, columnAbove)
  const isBelowGap = line.row - above[0] > above.length
  if (isUnusual ? misfits > fits : misfits > 0 && fits === 0 && (isBelowGap || position > 0)) return 'note'

  const mayBeTotal = line.filled < width || line.texts.some(isStray)
  return mayBeTotal && addsUp(grid, line, above) ? 'total' : undefined
}

/** The totals and footnotes that close a table, from the last row up. */
export function closingRows(grid: Grid, rows: Int32Array, width: number): Map<number, SetAsideReason> {
  const closing = new Map<number, SetAsideReason>()
  for (let last = rows.length - 1; last > 0 && closing.size < mostClosingRows; last--) {
    const reason = reasonFor(grid, lineAt(grid, rows[last]), rows.subarray(0, last), width)
    if (!reason) break
    closing.set(rows[last], reason)
  }
  return closing
}
