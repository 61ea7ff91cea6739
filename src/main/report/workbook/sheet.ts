import { range, sum } from 'd3-array'
import { Image, type Worksheet } from 'wasm-xlsxwriter'
import type { Picture } from '@shared/queries/report'
import { colours } from '../colours'
import { fullTitle, type Block, type Chart, type Column, type Sheet, type Table } from '../content'
import { chartHeight } from './charts'
import { Cursor } from './cursor'
import type { Place } from './drawing-ml'
import { isLong, writePatternRows } from './long-rows'
import { columnWidths } from './sizes'
import { writeHeader, writeRows } from './tables'
import { writeTiles } from './tiles'

/** What is left to do on a sheet once every table has its place. */
export interface WrittenSheet {
  places: Map<Column, Place>
  charts: { chart: Chart; row: number; column: number; offset: number; width: number; height: number }[]
  longTable?: { table: Table; firstRow: number }
  pageBreaks: number[]
}

/** US Letter within the margins, in pixels, a little short so that A4 and other programs' rounding fit too. */
const paper = { short: 700, long: 940 }
const narrowest = 800
const widestPortrait = 960
/** A sheet is shrunk onto one page if that takes no smaller scale than this. */
const smallestScale = 0.68
const pictureWidth = 650
const gap = 14

/** The columns' widths, and how many of them are printed. Those only for the screen come last. */
function columnsOf({ blocks }: Sheet): { widths: number[]; printed: number } {
  const tables = blocks.filter((block) => block.kind === 'table')
  // LibreOffice shrinks a sheet to the page's width only if it has more than one column.
  const bare = blocks.some((block) => block.kind === 'charts') ? new Array<number>(8).fill(115) : [paper.short - 10]
  if (tables.length === 0) return { widths: bare, printed: bare.length }
  const widths = columnWidths(tables)
  const printed = Math.max(...tables.map(({ columns }) => columns.findLastIndex((column) => !column.workbookOnly) + 1))
  const stretch = Math.max(1, narrowest / sum(widths.slice(0, printed)))
  return { widths: widths.map((width, column) => Math.round(column < printed ? width * stretch : width)), printed }
}

class SheetWriter {
  readonly written: WrittenSheet
  private readonly cursor: Cursor
  /** The table whose header is frozen, filtered and repeated in print: a sheet's only one. */
  private readonly mainTable: Block | undefined

  constructor(
    private readonly worksheet: Worksheet,
    private readonly sheet: Sheet
  ) {
    const { widths, printed } = columnsOf(sheet)
    widths.forEach((width, column) => worksheet.setColumnWidthPixels(column, width))
    const width = sum(widths.slice(0, printed))
    const [across, down] = width > widestPortrait ? [paper.long, paper.short] : [paper.short, paper.long]
    const pageHeight = 0.95 * down * Math.max(1, width / across)
    this.cursor = new Cursor(worksheet, widths, printed, pageHeight)
    this.written = { places: new Map(), charts: [], pageBreaks: this.cursor.pageBreaks }
    const tables = sheet.blocks.filter((block) => block.kind === 'table')
    this.mainTable = tables.length === 1 && !sheet.onePage ? tables[0] : undefined

    this.cursor.write(fullTitle(sheet), { size: 15, bold: true, colour: colours.accent })
    this.cursor.write(
      sheet.workbookOnly ? `${sheet.lead} This sheet’s numbers are not printed.` : sheet.lead,
      { size: 9, colour: colours.muted },
      6
    )
    const belowLead = this.cursor.row
    for (const block of sheet.blocks) this.write(block)
    const fitsOnePage = sheet.onePage || (!this.written.longTable && this.cursor.height < down / smallestScale)
    if (fitsOnePage) this.written.pageBreaks = []
    if (width > widestPortrait) worksheet.setLandscape()
    worksheet.setPrintArea(0, 0, (sheet.workbookOnly ? belowLead : this.cursor.row) - 1, printed - 1)
    worksheet.setPrintFitToPages(1, fitsOnePage ? 1 : 0).setScreenGridlines(false)
  }

  private write(block: Block): void {
    const { cursor } = this
    switch (block.kind) {
      case 'study':
        cursor.keepTogether(220)
        cursor.advance(10)
        return cursor.write(block.text, { size: 13, bold: true, rule: colours.accent }, 2)
      case 'heading':
        cursor.keepTogether(130)
        cursor.advance(8)
        return cursor.write(block.text, { size: 11, bold: true, colour: colours.accent })
      case 'text':
        return cursor.write(block.text, {}, 3, block.term)
      case 'note':
        return cursor.write(block.text, { size: 9, colour: colours.muted })
      case 'code':
        return block.lines.forEach((line) => cursor.write(line, { size: 9, mono: true }, -4))
      case 'tiles':
        writeTiles(cursor, block.tiles)
        return cursor.advance(gap)
      case 'charts':
        return this.placeCharts(block.charts)
      case 'pictures':
        return block.pictures.forEach((picture) => this.writePicture(picture))
      case 'table':
        return this.writeTable(block)
    }
  }

  private writeTable(table: Table): void {
    const { cursor, worksheet } = this
    const isMain = table === this.mainTable
    if (!isMain) cursor.keepTogether(50 + 24 * Math.min(table.rowCount, 8))
    writeHeader(cursor, table, isMain)
    const firstRow = cursor.row
    table.columns.forEach((column, index) => {
      this.written.places.set(column, { sheet: this.sheet.name, row: firstRow, column: index })
    })
    if (isMain) worksheet.autofilter(firstRow - 1, 0, firstRow + table.rowCount - 1, table.columns.length - 1)
    if (isMain && firstRow < 6) worksheet.setFreezePanes(firstRow, sum(cursor.widths) > widestPortrait ? 1 : 0)
    const isLast = table === this.sheet.blocks.at(-1)
    if (isMain && table.rowCount > 30) worksheet.setRepeatRows(firstRow - 1, firstRow - 1)
    if (isLast && isLong(table)) {
      this.written.longTable = { table, firstRow }
      return writePatternRows(cursor, table)
    }
    writeRows(cursor, table)
    if (!isLast) cursor.advance(gap)
  }

  /** Rows take the sheet's width, and several curves stand in pairs. */
  private placeCharts(charts: Chart[]): void {
    const { cursor } = this
    const across = Math.min(2, charts.length)
    const width = Math.floor((Math.min(cursor.width, across * 860) - 2 - gap * (across - 1)) / across)
    for (const line of range(Math.ceil(charts.length / across))) {
      const group = charts.slice(line * across, (line + 1) * across)
      const height = chartHeight(group[0])
      cursor.keepTogether(height + gap)
      group.forEach((chart, index) => {
        const [column, offset] = cursor.columnAt(index * (width + gap))
        this.written.charts.push({ chart, row: cursor.row, column, offset, width, height })
      })
      cursor.skip(height + 6)
    }
  }

  private writePicture({ title, caption, png, width, height }: Picture): void {
    const { cursor } = this
    const shown = { width: pictureWidth, height: Math.round((pictureWidth * height) / width) }
    cursor.keepTogether(shown.height + 85)
    this.write({ kind: 'heading', text: title })
    this.write({ kind: 'note', text: caption })
    const image = new Image(png).setScaleToSize(shown.width, shown.height, true).setAltText(title)
    this.worksheet.insertImage(cursor.row, 0, image)
    cursor.skip(shown.height)
  }
}

export const writeSheet = (worksheet: Worksheet, sheet: Sheet): WrittenSheet =>
  new SheetWriter(worksheet, sheet).written
