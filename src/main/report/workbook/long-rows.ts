import { dayOfSerial, msPerDay } from '@main/import/values/date-text'
import { checkpoint } from '@main/work/job'
import { escapeHtml } from '@shared/table-text'
import { isNumber, type Table } from '../content'
import type { Cursor } from './cursor'
import { writable } from './limits'
import { cellStyle, formatOf } from './styles'

// The library holds about 250 bytes for every cell until it saves, and cannot be interrupted. So it writes only two
// empty rows of a long table, one plain and one marked, and the table's rows are streamed into their place.

export const isLong = (table: Table): boolean =>
  table.rowCount > 15_000 || table.rowCount * table.columns.length > 70_000

const chunkCharacters = 1 << 20

/** They are the table's last rows, so that the library gives the sheet its true extent. */
export function writePatternRows(cursor: Cursor, table: Table): void {
  cursor.row += table.rowCount
  table.columns.forEach(({ format }, index) => {
    cursor.worksheet.writeBlank(cursor.row - 2, index, formatOf(cellStyle(format, 'plain')))
    cursor.worksheet.writeBlank(cursor.row - 1, index, formatOf(cellStyle(format, 'marked')))
  })
}

/** XML cannot hold control characters. A workbook spells them _xHHHH_, and so must escape text that looks like that. */
const xmlText = (text: string): string =>
  /^[A-Za-z0-9 -]*$/.test(text)
    ? text
    : escapeHtml(writable(text)).replace(
        /_(?=x[0-9A-Fa-f]{4}_)|[^\t\n -\uFFFD]/g,
        (mark) => `_x${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`
      )

/** The worksheet's XML, with the table's rows in place of its pattern rows. `firstRow` counts from 0. */
export function* withRows(xml: string, table: Table, firstRow: number): Generator<string> {
  const { columns, rowCount } = table
  const start = xml.indexOf(`<row r="${firstRow + rowCount - 1}"`)
  const end = xml.indexOf('</sheetData>')
  const patterns = [...xml.slice(start, end).matchAll(/<c r="([A-Z]+)\d+" s="(\d+)"/g)]
  const openings = patterns.map(([, letters]) => `<c r="${letters}`)
  const styles = patterns.map(([, , style]) => `" s="${style}"`)

  let chunk = xml.slice(0, start)
  for (let row = 0; row < rowCount; row++) {
    const number = String(firstRow + row + 1)
    chunk += `<row r="${number}">`
    for (let index = 0; index < columns.length; index++) {
      const column = columns[index]
      const cell = column.value(row)
      const opening = openings[index] + number + styles[column.marked?.(row) ? index + columns.length : index]
      if (isNumber(cell)) chunk += `${opening}><v>${cell}</v></c>`
      else if (typeof cell !== 'string' || cell === '') chunk += `${opening}/>`
      else if (column.format === 'date')
        chunk += `${opening}><v>${Date.parse(cell) / msPerDay - dayOfSerial(0)}</v></c>`
      else chunk += `${opening} t="inlineStr"><is><t xml:space="preserve">${xmlText(cell)}</t></is></c>`
    }
    chunk += '</row>'
    if (chunk.length < chunkCharacters) continue
    checkpoint('Writing the workbook', row / rowCount)
    yield chunk
    chunk = ''
  }
  yield chunk + xml.slice(end)
}
