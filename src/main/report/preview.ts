import type { PreviewBlock, PreviewSheet } from '@shared/queries/report'
import { range } from 'd3-array'
import { cellText, clipped, fullTitle, isNumeric, type Block, type Sheet } from './content'
import { chartSvgs } from './page/chart-svg'

const shown = { rows: 40, lines: 200, characters: 600 }

function previewBlock(block: Block): PreviewBlock {
  switch (block.kind) {
    case 'code':
      return {
        kind: 'code',
        text: block.lines.slice(0, shown.lines).join('\n') + (block.lines[shown.lines] ? '\n…' : '')
      }
    case 'tiles':
      return {
        kind: 'tiles',
        tiles: block.tiles.map(({ label, value, format, details }) => ({
          label,
          details,
          value: cellText(value, format) || '–'
        }))
      }
    case 'charts':
      return { kind: 'charts', svgs: chartSvgs(block.charts) }
    case 'pictures':
      return { kind: 'charts', svgs: [] }
    case 'table':
      return {
        kind: 'table',
        title: block.title,
        rowCount: block.rowCount,
        columns: block.columns.map(({ label, format }) => ({
          label,
          numeric: isNumeric(format),
          prose: format === 'prose'
        })),
        rows: range(Math.min(block.rowCount, shown.rows)).map((row) => ({
          strong: block.strong?.(row) ?? false,
          cells: block.columns.map((column) => ({
            text: clipped(cellText(column.value(row), column.format), shown.characters),
            marked: column.marked?.(row) ?? false
          }))
        }))
      }
    default:
      return block
  }
}

/** What the window shows of a sheet. It draws the pictures itself. */
export const previewOf = (sheet: Sheet): PreviewSheet => ({
  name: sheet.study ? `${sheet.name}, ${sheet.study}` : sheet.name,
  title: fullTitle(sheet),
  lead: sheet.lead,
  appendix: sheet.appendix ?? false,
  blocks: sheet.blocks.map(previewBlock)
})
