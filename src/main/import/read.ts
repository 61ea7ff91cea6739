import { Cache } from '@main/work/cache'
import type { Source } from '@shared/plan/source'
import { matchKey } from '@shared/plan/variable'
import { problem, refuse } from '@shared/problems'
import type { SetAsideReason } from '@shared/queries/data'
import { findBody } from './layout/body'
import { cellAt, cellCount, extentOf, type Grid, isFilled } from './cells/grid'
import { columnNames, findHeader, hasRowNames } from './layout/header'
import type { SourceFile } from './inputs'
import { limitsOf, maxColumns } from './limits'
import { lineAt, openingOf } from './layout/lines'
import { readSheets } from './cells/sheets'
import { type Origin, type Table } from './table'
import { uncalculatedFormulas } from './values/formulas'
import type { Sheet } from './cells/workbook'

/** Where in a file its table is. */
export interface Location {
  sheet: Sheet
  headerRow: number
}

export interface Reading {
  table: Table
  origin: Origin
  setAside: [row: number, reason: SetAsideReason][]
}

/** What has been read of a file. Only each study's latest reading is kept, as each holds a converted copy of its columns. */
interface Held {
  sheets: Cache<Sheet[]>
  readings: Cache<Reading>
}

const held = new Map<string, Held>()
const heldKey = ({ role, name, sha256 }: SourceFile): string => `${role} ${name} ${sha256}`

function heldOf(file: SourceFile): Held {
  const entry = held.get(heldKey(file)) ?? { sheets: new Cache(1, 'perStudy'), readings: new Cache(1, 'perStudy') }
  held.set(heldKey(file), entry)
  return entry
}

/** Frees what was read of any other file. */
export function keepOnly(files: SourceFile[]): void {
  const wanted = new Set(files.map(heldKey))
  for (const key of held.keys()) if (!wanted.has(key)) held.delete(key)
}

/** The sheets that hold something. */
export const sheetsOf = (file: SourceFile, { separator }: Source): Sheet[] =>
  heldOf(file).sheets.get([separator], () =>
    readSheets(file, separator).filter(({ grid }) => openingOf(grid).length > 0)
  )

function candidateSheets(file: SourceFile, source: Source): Sheet[] {
  const sheets = sheetsOf(file, source)
  if (sheets.length === 0) refuse('fileEmpty', { file: file.name })
  const { sheet } = source
  if (sheet === undefined || sheets[0].name === undefined) return sheets
  const named = sheets.find(({ name = '' }) => matchKey(name) === matchKey(sheet))
  return [named ?? refuse('sheetUnknown', { file: file.name, sheet, sheets: sheets.map(({ name = '' }) => name) })]
}

/** The sheet with the most of the wanted columns; among equals, the largest that is not hidden. */
export function locate(file: SourceFile, source: Source, wantedColumns: string[]): Location {
  const wanted = [...new Set(wantedColumns.map(matchKey))]
  const size = ({ grid }: Sheet): number => grid.rowStarts[grid.lastRow + 1]
  const ranked = candidateSheets(file, source)
    .map((sheet) => ({ sheet, ...findHeader(sheet.grid, wanted, source.headerRow) }))
    .sort(
      (a, b) => b.found - a.found || Number(a.sheet.hidden) - Number(b.sheet.hidden) || size(b.sheet) - size(a.sheet)
    )
  const complete = ranked.filter(({ sheet, found }) => found > 1 && found === wanted.length && !sheet.hidden)
  if (complete.length > 1)
    refuse('sheetAmbiguous', { file: file.name, sheets: complete.map(({ sheet }) => sheet.name ?? '') })
  return { sheet: ranked[0].sheet, headerRow: ranked[0].row }
}

/** How far the data reaches. In delimited text, a row longer than the header has probably been split in the wrong place. */
function widthOf(grid: Grid, rows: Int32Array, named: number, allowed: number, file: string): number {
  let width = named
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]
    if (cellCount(grid, row) <= named) continue
    const extent = extentOf(grid, row)
    if (extent > named && cellCount(grid, row) > allowed)
      refuse('rowTooLong', { file, row, cells: extent, columns: named })
    width = Math.max(width, extent)
  }
  return width
}

/** The first words of a row, to recognise it by. */
export const rowSummary = (grid: Grid, row: number): string =>
  lineAt(grid, row).texts.filter(Boolean).slice(0, 8).join('  ').slice(0, 200)

function read(file: SourceFile, source: Source, { sheet: { grid }, headerRow }: Location, key: string): Reading {
  const fileName = file.name
  if (headerRow > 0 && (headerRow > grid.lastRow || extentOf(grid, headerRow) === 0))
    refuse('headerRowEmpty', { file: fileName, row: headerRow })
  const tooWide = (): never => refuse('tableTooLarge', { file: fileName, limit: maxColumns, things: 'columns' })
  if (extentOf(grid, headerRow) > maxColumns) tooWide()
  const unnamed = hasRowNames(grid, headerRow) ? [''] : []
  const named = [...unnamed, ...lineAt(grid, headerRow).texts.map((text) => text.replace(/\s+/g, ' '))]
  const { rows, setAside } = findBody(grid, headerRow, named.length || openingOf(grid)[0].texts.length, source)
  const limit = limitsOf(file.role).rows
  if (rows.length > limit) refuse('tableTooLarge', { file: fileName, limit, things: 'rows' })
  if (rows.length === 0) refuse('fileHasNoRows', { file: fileName, headerRow })
  const allowed = grid.separator && headerRow > 0 ? unnamed.length + cellCount(grid, headerRow) : Infinity
  const width = widthOf(grid, rows, named.length, allowed, fileName)
  if (width > maxColumns) tooWide()

  const origin: Origin = { fileName, grid, rows, width, source }
  const headings = Array.from({ length: width }, (_, position) => named[position] ?? '')
  const columns = columnNames(headings)
    .map((name, position) => ({ name, heading: headings[position], origin, position, rows }))
    .filter(
      ({ heading, position }) => heading !== '' || rows.some((row) => isFilled(grid, cellAt(grid, row, position)))
    )
  const asides = [...setAside].sort(([a], [b]) => a - b)
  const quoted = asides.length > 6 ? [...asides.slice(0, 3), ...asides.slice(-3)] : asides
  const examples = quoted.map(([row]) => ({ row, text: rowSummary(grid, row) }))
  const warnings = asides.length > 0 ? [problem('rowsSetAside', { file: fileName, rows: asides.length, examples })] : []
  warnings.push(...columns.flatMap((column) => uncalculatedFormulas(column) ?? []))
  return {
    table: { key, fileName, rowCount: rows.length, sheetRows: rows, columns, warnings },
    origin,
    setAside: asides
  }
}

export function readingOf(file: SourceFile, source: Source, wantedColumns: string[]): Reading {
  const location = locate(file, source, wantedColumns)
  const key = JSON.stringify([heldKey(file), { ...source, sheet: location.sheet.name, headerRow: location.headerRow }])
  return heldOf(file).readings.get(key, () => read(file, source, location, key))
}

/** The name of the sheet that `tableOf` reads, where the file has sheets. */
export const sheetNameOf = (file: SourceFile, source: Source = {}, wantedColumns: string[] = []): string | undefined =>
  locate(file, source, wantedColumns).sheet.name

/** The table in a file. The wanted columns help to find its sheet and header row; it need not have them. */
export const tableOf = (file: SourceFile, source: Source = {}, wantedColumns: string[] = []): Table =>
  readingOf(file, source, wantedColumns).table
