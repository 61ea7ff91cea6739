import { setImmediate } from 'node:timers/promises'
import { checkpoint } from '@main/work/job'
import { Chart as Drawn, ChartRange, ChartSeries, DocProperties, Workbook } from 'wasm-xlsxwriter'
import { clipped, heading, tablesOf, type Chart, type Report, type Sheet, type Table } from '../content'
import type { Cleared } from '../privacy/cleared'
import { chartXml, layoutTable } from './charts'
import { contentsName, contentsTable, linkContents } from './contents'
import type { Place, PlaceOf } from './drawing-ml'
import { oneLine, withinLimits } from './limits'
import { withRows } from './long-rows'
import { repacked, type Rewrite } from './repack'
import { writeSheet, type WrittenSheet } from './sheet'
import { withTabNames } from './sheet-names'
import { formatOf } from './styles'

const letterPaper = 1
const mostPageBreaks = 1023

/** A chart whose table is on no chosen sheet still needs cells, and so does its layout. */
function chartData(sheets: Sheet[]): { sheets: Sheet[]; layouts: Map<Chart, Table | undefined> } {
  const blocks = sheets.flatMap((sheet) => sheet.blocks)
  const charts = blocks.flatMap((block) => (block.kind === 'charts' ? block.charts : []))
  const unplaced = [...new Set(charts.flatMap(tablesOf))].filter((table) => !blocks.includes(table))
  const layouts = new Map(charts.map((chart) => [chart, layoutTable(chart)]))
  const name = 'Chart data'
  const tables = [...unplaced, ...layouts.values()].flatMap((table) =>
    table ? [heading(clipped(table.title, 200)), table] : []
  )
  const sheet = { name, title: name, lead: 'The numbers that the charts draw.', workbookOnly: true, blocks: tables }
  return { sheets: tables.length ? [sheet] : [], layouts }
}

/** The contents list follows the summary. */
function withContents(sheets: Sheet[], table: Table): Sheet[] {
  const contents = {
    name: contentsName,
    title: contentsName,
    lead: 'Click a name to go to its sheet.',
    blocks: [table]
  }
  return sheets.length > 1 ? sheets.toSpliced(sheets[0].onePage ? 1 : 0, 0, contents) : sheets
}

/** Holds a chart's place in the file. Its XML is replaced. */
function blankChart(sheet: string, title: string, width: number, height: number): Drawn {
  const series = new ChartSeries().setValues(ChartRange.newFromRange(sheet, 0, 0, 0, 0))
  return Drawn.newBar().pushSeries(series).setAltText(oneLine(title, 250)).setWidth(width).setHeight(height)
}

/** An ampersand starts a code in a footer, which holds 255 characters in all. */
const footerOf = (text: string): string => `&L&8 ${oneLine(text, 105).replaceAll('&', '&&')}&R&8&A, page &P of &N`

function finishedSheet(xml: string, { pageBreaks, longTable }: WrittenSheet): Iterable<string> {
  const rows = pageBreaks.slice(0, mostPageBreaks).map((row) => `<brk id="${row}" max="16383" man="1"/>`)
  const breaks = `<rowBreaks count="${rows.length}" manualBreakCount="${rows.length}">${rows.join('')}</rowBreaks>`
  // Ids are numbers kept as text on purpose, so Excel need not mark each one as a mistake.
  const meantAsText = '<ignoredErrors><ignoredError sqref="A1:C1048576" numberStoredAsText="1"/></ignoredErrors>'
  const finished = xml.replace('</headerFooter>', `$&${rows.length ? breaks : ''}${meantAsText}`)
  return longTable ? withRows(finished, longTable.table, longTable.firstRow) : [finished]
}

export async function workbookOf(report: Cleared<Report>): Promise<Uint8Array> {
  const workbook = new Workbook()
  try {
    workbook.setDefaultFormat(formatOf({}), 20, 64)
    workbook.setProperties(
      new DocProperties().setTitle(oneLine(report.title, 250)).setAuthor(oneLine(report.author, 250))
    )
    const listed = withTabNames(report.sheets.flatMap(withinLimits))
    const [contents, behindCharts] = [contentsTable(listed), chartData(report.sheets)]
    const sheets = [...withContents(listed, contents), ...behindCharts.sheets.flatMap(withinLimits)]
    const written: WrittenSheet[] = []
    for (const sheet of sheets) {
      checkpoint('Laying out the workbook', written.length / sheets.length)
      const worksheet = workbook.addWorksheet().setName(sheet.name).setPaperSize(letterPaper)
      worksheet.setMargins(0.55, 0.55, 0.5, 0.65, 0.3, 0.3).setFooter(footerOf(report.footer))
      written.push(writeSheet(worksheet, sheet))
      const list = written.at(-1)?.places.get(contents.columns[0])
      if (list) linkContents(worksheet, list, listed)
      if (written.length > sheets.length - behindCharts.sheets.length) worksheet.setHidden(true)
      await setImmediate()
    }

    const places = new Map(written.flatMap(({ places }) => [...places]))
    const placeOf: PlaceOf = (column) => places.get(column) as Place
    const rewrites = new Map<string, Rewrite>()
    let charts = 0
    written.forEach((sheet, index) => {
      rewrites.set(`xl/worksheets/sheet${index + 1}.xml`, (xml) => finishedSheet(xml, sheet))
      for (const { chart, row, column, offset, width, height } of sheet.charts) {
        const drawn = blankChart(sheets[index].name, chart.title, width, height)
        workbook.worksheetFromIndex(index).insertChartWithOffset(row, column, drawn, offset, 2)
        rewrites.set(`xl/charts/chart${++charts}.xml`, () => [
          chartXml(chart, behindCharts.layouts.get(chart), placeOf, width)
        ])
      }
    })
    return await repacked(workbook.saveToBufferSync(), rewrites)
  } finally {
    workbook.free()
  }
}
