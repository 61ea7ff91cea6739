// Carries the way that one file was read over to the file that replaces it.
import { cellAt, cellText } from '@main/import/cells/grid'
import { withoutZeros } from '@main/import/ids'
import type { SourceFile } from '@main/import/inputs'
import { previewOf } from '@main/import/preview'
import { locate, rowSummary, tableOf } from '@main/import/read'
import { type Column, findColumn, hasColumn, type Table } from '@main/import/table'
import { attempt } from '@main/work/attempt'
import type { Source } from '@shared/plan/source'
import { matchKey } from '@shared/plan/variable'
import { changedSource } from '@shared/project/reading'
import type { FileAnchors, RowAnchor } from '@shared/queries/carry-over'

const textIn = ({ origin: { grid }, position }: Column, row: number): string =>
  cellText(grid, cellAt(grid, row, position))

/** The sheet's rows that have each of these texts in a column, whether or not they are read as data. */
function rowsWith(column: Column, keys: string[]): Map<string, number[]> {
  const rows = new Map(keys.map((key): [string, number[]] => [key, []]))
  for (let row = 1; row <= column.origin.grid.lastRow; row++) rows.get(withoutZeros(textIn(column, row)))?.push(row)
  return rows
}

/** The rows that share each anchor's key, with one pass over a column for all of its keys. */
function rowsLike(
  anchors: Pick<RowAnchor, 'column' | 'key'>[],
  columnOf: (name: string) => Column | undefined
): number[][] {
  const found = new Map(
    [...new Set(anchors.map(({ column }) => column))].map((name) => {
      const column = columnOf(name)
      return [
        name,
        column &&
          rowsWith(
            column,
            anchors.map(({ key }) => key)
          )
      ]
    })
  )
  return anchors.map(({ column, key }) => found.get(column)?.get(key) ?? [])
}

export function fileAnchors(
  file: SourceFile,
  source: Source = {},
  wanted: string[],
  id: string | undefined
): FileAnchors {
  const read = attempt(() => tableOf(file, source, wanted))
  if (!read.ok) return { sha256: file.sha256, columns: [], rows: [] }
  const table = read.value
  const { grid } = table.columns[0].origin
  const byPreference =
    id !== undefined && hasColumn(table, id) ? [findColumn(table, id), ...table.columns] : table.columns
  const chosen = (['skipRows', 'keepRows'] as const).flatMap((choice) =>
    (source[choice] ?? []).flatMap((row) => {
      const column = row <= grid.lastRow && byPreference.find((one) => textIn(one, row) !== '')
      return column ? { choice, row, column: column.name, key: withoutZeros(textIn(column, row)) } : []
    })
  )
  const alike = rowsLike(chosen, (name) => findColumn(table, name))
  const rows = chosen.map(({ row, ...anchor }, k) => ({
    ...anchor,
    place: alike[k].indexOf(row),
    among: alike[k].length,
    text: rowSummary(grid, row)
  }))
  return { sha256: file.sha256, columns: table.columns.map(({ name }) => name), rows }
}

/** The old file's sheet, header row and separator, as far as they find its columns in the new one. */
function layoutFor(file: SourceFile, old: Source, columns: string[]): Source {
  const { sheet, headerRow, separator, skipRows, keepRows, ...rest } = old
  const known = new Set(columns.map(matchKey))
  const layouts: Source[] = [{ sheet }, {}, { sheet, headerRow, separator }, { headerRow, separator }].map(
    (layout) => ({ ...rest, ...layout })
  )
  const score = (layout: Source): number => {
    const read = attempt(() => tableOf(file, layout, columns))
    return read.ok ? read.value.columns.filter(({ name }) => known.has(matchKey(name))).length : -1
  }
  let best = { layout: layouts[0], found: -Infinity }
  for (const layout of layouts) {
    const found = score(layout)
    if (found > best.found) best = { layout, found }
    if (found === known.size) break
  }
  // The sheet is fixed, so that it cannot change as the model does.
  const located = attempt(() => locate(file, best.layout, columns).sheet.name)
  return { ...best.layout, sheet: located.ok ? located.value : undefined }
}

/** How to read a new file, with none of its rows set aside yet. A decimal mark or date order that it shows overrules the old. */
export function carriedSource(file: SourceFile, old: Source = {}, { columns }: FileAnchors): Source | undefined {
  const layout = layoutFor(file, old, columns)
  const { decimal, dates } = layout
  const shown =
    decimal || dates ? previewOf(file, { ...layout, decimal: undefined, dates: undefined }, columns) : undefined
  return changedSource(layout, {
    decimal: shown?.decimal && shown.decimal !== decimal ? undefined : decimal,
    dates: shown?.dates && shown.dates !== dates ? undefined : dates
  })
}

/**
 * The same rows in another file. One is found only where as many rows share its key as did before: otherwise the
 * duplicate that was set aside may have gone, and the row that is left be a real customer's.
 */
export function carriedRows(
  table: Table | undefined,
  anchors: RowAnchor[],
  rename: (column: string) => string
): { source: Source; lost: string[] } {
  const alike = rowsLike(anchors, (name) =>
    table && hasColumn(table, rename(name)) ? findColumn(table, rename(name)) : undefined
  )
  const rows = anchors.map(({ place, among, text }, k) => {
    if (!table || alike[k].length !== among) return undefined
    const { grid } = table.columns[0].origin
    return among === 1 ? alike[k][0] : [alike[k][place], ...alike[k]].find((row) => rowSummary(grid, row) === text)
  })
  const chosenRows = (choice: RowAnchor['choice']): number[] | undefined => {
    const found = rows.flatMap((row, k) => (row !== undefined && anchors[k].choice === choice ? row : []))
    return found.length > 0 ? found.sort((a, b) => a - b) : undefined
  }
  return {
    source: { skipRows: chosenRows('skipRows'), keepRows: chosenRows('keepRows') },
    lost: anchors.filter((_, k) => rows[k] === undefined).map(({ text }) => text)
  }
}
