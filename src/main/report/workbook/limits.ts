import { checkpoint } from '@main/work/job'
import { clipped, tableOf, type Block, type Column, type Sheet, type Table } from '../content'

const excelLimits = { rows: 1_048_576, characters: 32_767 }

/** Rows kept free on each sheet for what stands above its table. */
const rowsAbove = 576

/** Without the halves of surrogate pairs and the two non-characters, which XML cannot hold in any spelling. */
export const writable = (text: string): string => text.replace(/[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')

/** For a chart, a footer or the file's properties, where a control character would spoil the XML. */
export const oneLine = (text: string, most: number): string => clipped(writable(text).replace(/\p{Cc}+/gu, ' '), most)

/** Pieces of at most `size` characters, never cut inside a surrogate pair. */
export function piecesOf(text: string, size: number): string[] {
  const pieces = []
  for (let start = 0; start < text.length;) {
    const end = start + size - (/[\uD800-\uDBFF]/.test(text[start + size - 1] ?? '') ? 1 : 0)
    pieces.push(text.slice(start, end))
    start = end
  }
  return pieces
}

/** A column with text too long for a cell carries on in further columns. */
function continuedColumns(column: Column, rowCount: number): Column[] {
  if (column.format !== 'text' && column.format !== 'prose') return [column]
  const pieces = (row: number): string[] => piecesOf(String(column.value(row) ?? ''), excelLimits.characters)
  let needed = 1
  for (let row = 0; row < rowCount; row++) {
    if (row % 16_384 === 0) checkpoint()
    const cell = column.value(row)
    if (typeof cell === 'string' && cell.length > excelLimits.characters) needed = Math.max(needed, pieces(row).length)
  }
  if (needed === 1) return [column]
  return Array.from({ length: needed }, (_, piece) => ({
    ...column,
    label: piece === 0 ? column.label : `${column.label} (continued)`,
    value: (row) => pieces(row)[piece]
  }))
}

const tableSlice = (table: Table, first: number, rowCount: number): Table => ({
  ...table,
  rowCount,
  columns: table.columns.map((column) => ({
    ...column,
    value: (row) => column.value(first + row),
    marked: column.marked && ((row) => column.marked?.(first + row) === true)
  }))
})

/** Thousands of lines become a table, which is streamed and can continue on another sheet. */
const tabled = (block: Block): Block =>
  block.kind === 'code' && block.lines.length > 2000
    ? tableOf('', block.lines, [['Lines', 'prose', (line) => line]])
    : block

/** The sheet as Excel can hold it. Only a sheet's last block may be a table long enough to need further sheets. */
export function withinLimits(sheet: Sheet): Sheet[] {
  const blocks = sheet.blocks
    .map(tabled)
    .map((block) =>
      block.kind === 'table'
        ? { ...block, columns: block.columns.flatMap((column) => continuedColumns(column, block.rowCount)) }
        : block
    )
  const last = blocks.at(-1)
  const capacity = excelLimits.rows - rowsAbove
  if (last?.kind !== 'table' || last.rowCount <= capacity) return [{ ...sheet, blocks }]
  const parts = Math.ceil(last.rowCount / capacity)
  return Array.from({ length: parts }, (_, part) => ({
    ...sheet,
    name: part === 0 ? sheet.name : `${sheet.name} (${part + 1})`,
    title: `${sheet.title}, part ${part + 1} of ${parts}`,
    blocks: [
      ...blocks.slice(0, -1),
      tableSlice(last, part * capacity, Math.min(capacity, last.rowCount - part * capacity))
    ]
  }))
}
