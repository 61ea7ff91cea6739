import { setImmediate } from 'node:timers/promises'
import { checkpoint } from '@main/work/job'
import { DocProperties, Workbook } from 'wasm-xlsxwriter'
import { tablesOf, type Report, type Sheet } from '../content'
import type { Cleared } from '../privacy/cleared'
import { finishedChart } from './chart-finish'
import { nativeChart, type Place, type PlaceOf } from './charts'
import { oneLine, withinLimits } from './limits'
import { withRows } from './long-rows'
import { repacked, type Rewrite } from './repack'
import { writeSheet, type WrittenSheet } from './sheet'
import { formatOf } from './styles'

const letterPaper = 1
const mostPageBreaks = 1023

/** A chart whose table is on no chosen sheet still needs cells. */
function chartData(sheets: Sheet[]): Sheet[] {
  const blocks = sheets.flatMap((sheet) => sheet.blocks)
  const charted = blocks.flatMap((block) => (block.kind === 'charts' ? block.charts.flatMap(tablesOf) : []))
  const unplaced = [...new Set(charted)].filter((table) => !blocks.includes(table))
  const name = 'Chart data'
  return unplaced.length ? [{ name, title: name, lead: 'The numbers that the charts draw.', blocks: unplaced }] : []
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
    const sheets = [...report.sheets, ...chartData(report.sheets)].flatMap(withinLimits)
    const written: WrittenSheet[] = []
    for (const sheet of sheets) {
      checkpoint('Laying out the workbook', written.length / sheets.length)
      const worksheet = workbook.addWorksheet().setName(sheet.name).setPaperSize(letterPaper)
      worksheet.setMargins(0.55, 0.55, 0.5, 0.65, 0.3, 0.3).setFooter(footerOf(report.footer))
      written.push(writeSheet(worksheet, sheet))
      await setImmediate()
    }

    const places = new Map(written.flatMap(({ places }) => [...places]))
    const placeOf: PlaceOf = (column) => places.get(column) as Place
    const rewrites = new Map<string, Rewrite>()
    let charts = 0
    written.forEach((sheet, index) => {
      rewrites.set(`xl/worksheets/sheet${index + 1}.xml`, (xml) => finishedSheet(xml, sheet))
      for (const { chart, row, column, offset, width, height } of sheet.charts) {
        const drawn = nativeChart(chart, placeOf, width, height)
        workbook.worksheetFromIndex(index).insertChartWithOffset(row, column, drawn, offset, 2)
        rewrites.set(`xl/charts/chart${++charts}.xml`, (xml) => [finishedChart(xml, chart, placeOf)])
      }
    })
    return await repacked(workbook.saveToBufferSync(), rewrites)
  } finally {
    workbook.free()
  }
}
