import { sum } from 'd3-array'
import type { Worksheet } from 'wasm-xlsxwriter'
import { piecesOf } from './limits'
import { textHeight } from './sizes'
import { formatOf, type Style } from './styles'
import { writeText } from './write-text'

/** Lines longer than this are hard to read. */
const proseWidth = 1000

/** What the tallest row can show. */
const paragraphCharacters = 2400

/** Goes down a worksheet row by row, keeping count of the printed pages. Sizes are in pixels. */
export class Cursor {
  row = 0
  readonly pageBreaks: number[] = []
  /** Of the printed columns. */
  readonly width: number
  height = 0
  private usedOfPage = 0

  constructor(
    readonly worksheet: Worksheet,
    readonly widths: number[],
    readonly printed: number,
    private readonly pageHeight: number
  ) {
    this.width = sum(widths.slice(0, printed))
  }

  /** Gives the current row its height, and moves to the next. */
  advance(height: number): void {
    this.worksheet.setRowHeightPixels(this.row++, height)
    this.height += height
    this.usedOfPage = this.usedOfPage + height > this.pageHeight ? height : this.usedOfPage + height
  }

  /** Starts a new page if this much would not fit on the current one. */
  keepTogether(height: number): void {
    if (this.usedOfPage + height <= this.pageHeight || height > this.pageHeight) return
    this.pageBreaks.push(this.row)
    this.usedOfPage = 0
  }

  /** Leaves room for a chart or a picture. */
  skip(height: number): void {
    for (let left = height; left > 0; left -= 20) this.advance(20)
  }

  /** The column at this distance from the left edge, and how far into it. */
  columnAt(x: number): [column: number, offset: number] {
    let column = 0
    while (column < this.printed - 1 && x >= this.widths[column]) x -= this.widths[column++]
    return [column, Math.round(x)]
  }

  /** Text across the sheet, in as many rows as it needs. It starts with `term`, in bold. */
  write(text: string, style: Style, spaceBelow = 0, term = ''): void {
    const [last] = this.columnAt(proseWidth)
    const look: Style = { wrap: true, vertical: 'top', align: 'left', ...style }
    const width = (sum(this.widths.slice(0, last + 1)) - 8) * (style.mono ? 0.75 : 1)
    piecesOf(term ? `${term}. ${text}` : text, paragraphCharacters).forEach((piece, place) => {
      if (last > 0) this.worksheet.mergeRange(this.row, 0, this.row, last, '', formatOf(look))
      writeText(this.worksheet, this.row, 0, piece, look, term && place === 0 ? term.length + 1 : 0)
      this.advance(textHeight(piece, width, style.size) + spaceBelow)
    })
  }
}
