import type { CellObject, WorkBook, WorkSheet } from 'xlsx'
import { checkpoint } from '@main/work/job'
import { sharedArray } from '@main/work/shared-array'
import { Refusal, refuse } from '@shared/problems'
import { compoundContainer, type Container, zipContainer } from './containers'
import { dayOfSerial, isoDate } from '../values/date-text'
import { startOf } from './formats'
import { Formula, type Grid, GridWriter } from './grid'
import type { SourceFile } from '../inputs'
import { limitsOf, maxUnpackedBytes } from '../limits'
import { sheetJs, withoutRemarks } from './sheetjs'

export interface Sheet {
  /** Absent for a text file. */
  name?: string
  hidden?: boolean
  grid: Grid
}
type Rows = ((CellObject | undefined)[] | undefined)[]

const isZip = (bytes: Uint8Array): boolean => startOf(bytes).startsWith('PK\x03\x04')
const isCompound = (bytes: Uint8Array): boolean => startOf(bytes).startsWith('\xd0\xcf\x11\xe0')

/** By content, not by name: billing systems call both delimited text and web pages ".xls". */
export const isWorkbook = (bytes: Uint8Array): boolean => isZip(bytes) || isCompound(bytes)

export const workbookContainer = (bytes: Uint8Array): Container =>
  (isZip(bytes) ? zipContainer : compoundContainer)(Buffer.from(bytes))

function parse(file: string, open: () => Container): WorkBook {
  try {
    const { unpackedSize: size, foreignFormat: format, read } = open()
    if (format) refuse('formatNotRead', { file, format })
    if (size > maxUnpackedBytes) refuse('workbookTooLarge', { file, size, limit: maxUnpackedBytes })
    checkpoint(`Reading ${file}`)
    return withoutRemarks(read) ?? refuse('workbookDamaged', { file })
  } catch (error) {
    if (error instanceof Refusal) throw error
    return refuse(/password|encrypt/i.test(String(error)) ? 'workbookLocked' : 'workbookDamaged', { file })
  }
}

/** A cell merged down several rows belongs to each of them. */
function spreadMergedCells(sheet: WorkSheet, rows: Rows): void {
  for (const { s: first, e: last } of sheet['!merges'] ?? []) {
    const cell = rows[first.r]?.[first.c]
    for (let row = first.r + 1; cell && row <= Math.min(last.r, rows.length - 1); row++) {
      const cells = rows[row]
      if (cells?.some((other) => other?.v !== undefined)) cells[first.c] = cell
    }
  }
}

/** Cells that have only a format come along with formulas, and may run to the sheet's last column. */
function dropFormattedBlanks(rows: Rows): void {
  for (const cells of rows)
    if (cells) cells.length = cells.findLastIndex((cell) => cell && (cell.t !== 'z' || cell.f)) + 1
}

function formulaOf({ f: formula, F: range, v: value }: CellObject): number {
  if (formula === undefined && range === undefined) return Formula.none
  return value === undefined || Number.isNaN(value) ? Formula.unsaved : value === 0 ? Formula.zero : Formula.calculated
}

function gridOf(sheet: WorkSheet, file: SourceFile, datesFrom1904: boolean): Grid {
  const rows: Rows = sheet['!data'] ?? []
  const limits = limitsOf(file.role)
  if (rows.length > limits.rows) refuse('tableTooLarge', { file: file.name, limit: limits.rows, things: 'rows' })
  dropFormattedBlanks(rows)
  spreadMergedCells(sheet, rows)
  const cellCount = rows.reduce((sum, cells) => sum + (cells?.length ?? 0), 0)
  if (cellCount > limits.cells) refuse('tableTooLarge', { file: file.name, limit: limits.cells, things: 'cells' })
  const writer = new GridWriter(rows.length, cellCount)
  const numbers = sharedArray(Float64Array, cellCount).fill(NaN)
  const codes = sharedArray(Uint16Array, cellCount)
  let formulas: Uint8Array | undefined
  const formats = new Map([['General', { code: 0, isDate: false }]])

  /** Dates become unambiguous text. Other numbers are stored, to be formatted only if they are ever shown. */
  function textOf({ t: type, v: value, z }: CellObject): string {
    if (type === 'e') return '#N/A'
    if (type === 'b') return value ? 'TRUE' : 'FALSE'
    if (typeof value !== 'number') return String(value ?? '')
    const name = typeof z === 'string' ? z : 'General'
    let format = formats.get(name)
    if (!format) formats.set(name, (format = { code: formats.size, isDate: sheetJs().SSF.is_date(name) }))
    codes[writer.cell] = format.code
    if (format.isDate && value >= 1) return isoDate(dayOfSerial(value, datesFrom1904))
    numbers[writer.cell] = value
    return ''
  }

  for (let row = 0; row < rows.length; row++) {
    if (row % 4096 === 0) checkpoint(`Reading ${file.name}`, row / rows.length)
    for (const cell of rows[row] ?? []) {
      const formula = cell ? formulaOf(cell) : Formula.none
      if (formula !== Formula.none) (formulas ??= sharedArray(Uint8Array, cellCount))[writer.cell] = formula
      writer.write(cell ? textOf(cell) : '')
    }
    writer.endRow()
  }
  return { ...writer.finish(), numbers, formats: { codes, list: [...formats.keys()] }, datesFrom1904, formulas }
}

export function readWorkbook(file: SourceFile, open: () => Container): Sheet[] {
  const { SheetNames, Sheets, Workbook } = parse(file.name, open)
  if (SheetNames.length === 0 || SheetNames.some((name) => !Sheets[name]))
    refuse('workbookDamaged', { file: file.name })
  return SheetNames.map((name, index) => ({
    name,
    hidden: Boolean(Workbook?.Sheets?.[index]?.Hidden),
    grid: gridOf(Sheets[name], file, Boolean(Workbook?.WBProps?.date1904))
  }))
}
