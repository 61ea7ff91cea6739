import { checkpoint } from '@main/work/job'
import { ExcelDateTime } from 'wasm-xlsxwriter'
import { clipped, isNumber, type Table } from '../content'
import type { Cursor } from './cursor'
import { cellPadding, headerSize, textHeight } from './sizes'
import { cellStyle, formatOf, headerStyle } from './styles'
import { writeText } from './write-text'

const rowHeight = 22
const filterButton = 11

export function writeHeader(cursor: Cursor, { columns }: Table, filtered: boolean): void {
  const heights = columns.map(({ label, format }, index) => {
    writeText(cursor.worksheet, cursor.row, index, clipped(label, 1000), headerStyle(format))
    return textHeight(label, cursor.widths[index] - cellPadding + 4, headerSize)
  })
  cursor.advance(Math.max(...heights) + (filtered ? filterButton : 2))
}

export function writeRows(cursor: Cursor, table: Table): void {
  const { worksheet } = cursor
  for (let row = 0; row < table.rowCount; row++) {
    checkpoint()
    let height = rowHeight
    table.columns.forEach((column, index) => {
      const cell = column.value(row)
      const look = column.marked?.(row) ? 'marked' : table.strong?.(row) ? 'strong' : 'plain'
      const style = cellStyle(column.format, look, cell)
      const format = formatOf(style)
      if (isNumber(cell)) worksheet.writeNumberWithFormat(cursor.row, index, cell, format)
      else if (typeof cell !== 'string' || cell === '') worksheet.writeBlank(cursor.row, index, format)
      else if (column.format === 'date' && cell >= '1900') {
        worksheet.writeDateWithFormat(cursor.row, index, ExcelDateTime.parseFromStr(cell), format)
      } else writeText(worksheet, cursor.row, index, cell, style)
      if (column.format === 'prose' && typeof cell === 'string') {
        height = Math.max(
          height,
          textHeight(cell, cursor.widths[index] - cellPadding + 6, look === 'plain' ? 10 : 10.7)
        )
      }
    })
    cursor.advance(height)
  }
}
