import { cumsum, least, range, sum } from 'd3-array'
import { colours } from '../colours'
import { isNumber, type Tile } from '../content'
import type { Cursor } from './cursor'
import { textHeight } from './sizes'
import { formatOf, numberFormatOf, type Style } from './styles'
import { writeText } from './write-text'

/** The first column of each tile, and then the end, so that their widths are as even as the columns allow. */
function edgesOf({ widths, width, printed }: Cursor, count: number): number[] {
  const lefts = [0, ...cumsum(widths)]
  const edges = [0]
  for (let tile = 1; tile < count; tile++) {
    const free = range(edges[tile - 1] + 1, printed - (count - tile) + 1)
    edges.push(least(free, (column) => Math.abs(lefts[column] - (width * tile) / count)) as number)
  }
  return [...edges, printed]
}

export function writeTiles(cursor: Cursor, given: Tile[]): void {
  const { worksheet } = cursor
  const tiles = given.slice(0, cursor.printed)
  const edges = edgesOf(cursor, tiles.length)
  const writeRow = (cellOf: (tile: Tile) => string | number | null, style: Style, spaceBelow = 0): void => {
    const heights = tiles.map((tile, place) => {
      const [cell, first, end] = [cellOf(tile), edges[place], edges[place + 1]]
      const look: Style = {
        ...({ align: 'centre', vertical: 'middle', wrap: true, sides: colours.surface } as const),
        fill: colours.accentSoft,
        numberFormat: isNumber(cell) ? numberFormatOf(tile.format, cell) : undefined,
        ...style
      }
      if (end - first > 1) worksheet.mergeRange(cursor.row, first, cursor.row, end - 1, '', formatOf(look))
      if (isNumber(cell)) worksheet.writeNumberWithFormat(cursor.row, first, cell, formatOf(look))
      else writeText(worksheet, cursor.row, first, cell ?? '', look)
      return textHeight(isNumber(cell) ? '0' : (cell ?? ''), sum(cursor.widths.slice(first, end)) - 10, style.size)
    })
    cursor.advance(Math.max(...heights) + spaceBelow)
  }
  writeRow((tile) => tile.label, { bold: true }, 8)
  writeRow((tile) => tile.value, { size: 22, bold: true, colour: colours.accent })
  writeRow((tile) => tile.details.join('\n'), { size: 9, colour: colours.muted, vertical: 'top' }, 8)
}
