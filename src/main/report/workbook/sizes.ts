import { range } from 'd3-array'
import { cellText, type Column, type Table } from '../content'
import { textWidth } from '../text-width'

// Excel fits neither columns nor merged rows to their text on opening, so sizes are estimated here, in pixels.

const tallestRow = 545
const sampledRows = 500
const widestHeader = 190
export const cellPadding = 22
/** Bold 9-point text is as wide as plain text of this size. */
export const headerSize = 9.5

function lineCount(text: string, width: number, size = 10): number {
  let lines = 0
  for (const line of text.split('\n')) {
    let used = 0
    lines++
    for (const word of line.split(' ')) {
      const length = textWidth(word, size)
      if (used > 0 && used + length > width) [lines, used] = [lines + 1, 0]
      lines += Math.floor(length / (width + 1))
      used += (length % (width + 1)) + textWidth(' ', size)
    }
  }
  return lines
}

export const textHeight = (text: string, width: number, size = 10): number =>
  Math.min(tallestRow, Math.ceil(lineCount(text, width, size) * size * 1.7) + 5)

function columnWidth(column: Column, rowCount: number): number {
  const rows = [...range(Math.min(rowCount, sampledRows)), ...range(Math.max(0, rowCount - 1), rowCount)]
  const cells = Math.max(0, ...rows.map((row) => textWidth(cellText(column.value(row), column.format), 10.7)))
  let header = Math.min(widestHeader, Math.max(...column.label.split(' ').map((word) => textWidth(word, headerSize))))
  while (header < widestHeader && lineCount(column.label, header + 1, headerSize) > 2) header += 4
  return Math.ceil(cellPadding + Math.max(48, header, Math.min(cells, column.format === 'prose' ? 340 : 520)))
}

/** Tables on one sheet share its columns. */
export function columnWidths(tables: Table[]): number[] {
  const widths: number[] = []
  for (const { columns, rowCount } of tables) {
    columns.forEach((column, index) => (widths[index] = Math.max(widths[index] ?? 0, columnWidth(column, rowCount))))
  }
  return widths
}
