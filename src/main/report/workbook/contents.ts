import { Url, type Worksheet } from 'wasm-xlsxwriter'
import { colours } from '../colours'
import { clipped, fullTitle, tableOf, type Sheet, type Table } from '../content'
import type { Place } from './drawing-ml'
import { cellStyle, formatOf } from './styles'

export const contentsName = 'Contents'

/** The first sentence of what the sheet says of itself. */
const descriptionOf = (sheet: Sheet): string =>
  sheet.onePage ? 'The results on one page.' : clipped(sheet.lead.split(/(?<=\.) /)[0] || fullTitle(sheet), 160)

export const contentsTable = (sheets: Sheet[]): Table =>
  tableOf(contentsName, sheets, [
    ['Sheet', 'text', ({ name }) => name],
    ['What it holds', 'prose', descriptionOf],
    sheets.some(({ appendix }) => appendix) && ['Part', 'text', ({ appendix }) => (appendix ? 'Appendix' : 'Report')]
  ])

/** Turns the names in the list, which starts at this place, into links. */
export function linkContents(worksheet: Worksheet, { row }: Place, sheets: Sheet[]): void {
  const format = formatOf({ ...cellStyle('text', 'plain'), colour: colours.accent, underline: true })
  sheets.forEach(({ name }, place) =>
    worksheet.writeUrlWithFormat(row + place, 0, new Url(`internal:'${name}'!A1`).setText(name), format)
  )
}
