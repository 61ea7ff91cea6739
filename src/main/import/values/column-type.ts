import { checkpoint } from '@main/work/job'
import { oncePer } from '@main/work/once-per'
import { entryFor } from '@shared/plan/by-column'
import type { ColumnType } from '@shared/plan/source'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { looksLikeDate } from './date-text'
import { cellAt, spanOf, storedNumber } from '../cells/grid'
import { uncalculatedFormulas } from './formulas'
import { looksLikeNumber } from './number-text'
import { comma, plainNumber, point, zero } from './plain-number'
import type { Column } from '../table'
import { textAt } from './text'
import { TextIndex } from './text-index'
import { meansNoValue, yesOrNo } from './words'

/** Leading zeros, or more digits than a number holds, mark a code. */
const code = /^(0\d+|\d{16,})$/
const rememberedTexts = 4096
/** A sample of a long column stands for it, if most of its cells are filled and all those are of one type. */
const sampleRows = 4000
const filledTypes = ['number', 'date', 'yesNo', 'text'] as const

function judgeText(text: string): ColumnType {
  if (meansNoValue(text)) return 'empty'
  if (looksLikeNumber(text)) return 'number'
  return yesOrNo(text) >= 0 ? 'yesNo' : looksLikeDate(text) ? 'date' : 'text'
}

/** Thousands of small files, like the rows of a large one, repeat the same few dates and words. */
const judged = new Map<string, ColumnType>()

export function typeOfText(text: string): ColumnType {
  if (/^\d{1,15}(\.\d{1,15})?$/.test(text)) return 'number'
  const known = judged.get(text)
  if (known) return known
  const type = judgeText(text)
  if (judged.size >= 4 * rememberedTexts) judged.clear()
  judged.set(text, type)
  return type
}

/** A number that cannot be a code, told without making a string. */
const isPlainAmount = (text: Uint8Array, start: number, end: number): boolean =>
  (text[start] !== zero || end - start === 1 || text[start + 1] < zero) &&
  Math.abs(plainNumber(text, start, end, point) || plainNumber(text, start, end, comma)) < 1e15

function inferType(column: Column): ColumnType {
  if (uncalculatedFormulas(column)) return 'empty'
  const { rows } = column
  if (rows.length > 10 * sampleRows) {
    // At random, since even steps could fall in with a rhythm in the rows, such as twelve to a customer.
    const random = xoroshiro128plus(1)
    const drawn = Int32Array.from({ length: sampleRows }, () => rows[uniformInt(random, 0, rows.length - 1)])
    const sample = countTypes({ ...column, rows: drawn })
    const seen = filledTypes.filter((type) => sample.counts[type] > 0)
    if (seen.length === 1 && sample.counts[seen[0]] > sampleRows / 2) return seen[0]
  }
  const { counts, codes } = countTypes(column)
  if (20 * codes > counts.number + counts.date) return 'text'
  const [commonest] = filledTypes.toSorted((a, b) => counts[b] - counts[a])
  return counts[commonest] > 0 ? commonest : 'empty'
}

/** How many cells are of each type, and how many of the texts are codes. It stops once the rest could change nothing. */
function countTypes(column: Column): { counts: Record<ColumnType, number>; codes: number } {
  const { grid } = column.origin
  const counts: Record<ColumnType, number> = { number: 0, date: 0, yesNo: 0, text: 0, empty: 0 }
  const { length } = column.rows
  const isPadded = grid.formats?.list.map((format) => format.startsWith('00')) ?? []
  // A column of months or regions has a few texts in millions of rows, and each is decoded once.
  const index = new TextIndex(grid.text)
  const texts: string[] = []
  const remembered = (start: number, end: number, row: number): string =>
    index.count < rememberedTexts ? (texts[index.add(start, end)] ??= textAt(column, row)) : textAt(column, row)
  let codes = 0
  const isDecided = (): boolean =>
    20 * codes > length || 2 * Math.max(counts.number, counts.date, counts.yesNo, counts.text) > length
  for (let row = 0; row < length && !isDecided(); row++) {
    if ((row & 0x3fff) === 0) checkpoint()
    const cell = cellAt(grid, column.rows[row], column.position)
    const { start, end } = spanOf(grid, cell)
    const isStored = !Number.isNaN(storedNumber(grid, cell))
    if (start >= end && !isStored) counts.empty++
    else if (isStored ? !isPadded[grid.formats?.codes[cell] ?? -1] : isPlainAmount(grid.text, start, end))
      counts.number++
    else {
      const text = isStored ? textAt(column, row) : remembered(start, end, row)
      const isCode = code.test(text)
      const type = isCode ? 'text' : typeOfText(text)
      if (isCode) codes++
      counts[type]++
    }
  }
  return { counts, codes }
}

/** What most of a column's filled cells hold, unless the plan says otherwise. Any column can still be read as any type. */
export const typeOf = oncePer(
  (column: Column): ColumnType => entryFor(column.origin.source.types, column.name) ?? inferType(column)
)
