import { count, counted, listed, quoted } from '../format'
import { wayOut } from './audience'

interface InFile {
  file: string
}
interface InColumn extends InFile {
  column: string
}
/** A cell's text, and its row as a spreadsheet numbers it. */
export interface Quote {
  row: number
  text: string
}
interface Unreadable extends InColumn {
  cells: number
  examples: Quote[]
}

const names = (items: string[], limit?: number): string => listed(items.map(quoted), limit)
const megabytes = (bytes: number): string => `${count(Math.ceil(bytes / 1e6))} MB`
const quotes = (examples: Quote[]): string =>
  examples.map(({ row, text }) => `${quoted(text)} in row ${row}`).join(', ')

const shrinkIt =
  'Leave out the columns or rows that you do not need. Bills may be larger: open the customer table first, then add the bills.'

const unreadable = (kind: string, { file, column, cells, examples }: Unreadable): string =>
  `Column ${quoted(column)} of ${file} has ${counted(cells, 'cell')} that cannot be read as a ${kind} and ` +
  `${cells === 1 ? 'counts' : 'count'} as missing: ${quotes(examples)}${cells > examples.length ? ' and others' : ''}.`

/** Where the reading of a file is corrected. */
const where = (key: string, values = ''): string =>
  wayOut({ window: 'in the Data step', plan: `with the plan’s source.${key}${values}` })

export const fileProblems = {
  fileNotGiven: ({ what }: { what: string }) => `The analysis needs ${what}, and none has been given.`,
  fileNotFound: ({ file }: InFile) => `There is no file ${file}. Check its name and folder.`,
  fileIsFolder: ({ file }: InFile) => `${file} is a folder. Choose a CSV file or a workbook inside it.`,
  fileUnreadable: ({ file, code }: InFile & { code: string }) =>
    `${file} cannot be opened (${code}). Close it in any other program, check that you may read it, and try again.`,
  fileEmpty: ({ file }: InFile) => `${file} is empty. Check that it was saved or downloaded in full.`,
  fileHasNoRows: ({ file, headerRow }: InFile & { headerRow: number }) =>
    `${file} has no data rows: it is empty below the column names in row ${headerRow}.`,
  fileNotTable: ({ file }: InFile) =>
    `${file} is not a table that can be read, or it is damaged. Save it from Excel as a workbook (.xlsx) or as CSV UTF-8.`,
  formatNotRead: ({ file, format }: InFile & { format: string }) =>
    `${file} is ${format}, which Leverpoint does not read. ` +
    (/(zip|compressed) archive/.test(format)
      ? 'Unpack it, and open the table inside.'
      : 'Ask for the same data as CSV or as a workbook (.xlsx), or export it as one.'),
  fileCutShort: ({ file }: InFile) =>
    `${file} is damaged: it ends in zero bytes, as a copy that was cut short does, so rows are missing. Copy or download it again.`,
  formulasUncalculated: ({ file, column, cells, row }: InColumn & { cells: number; row: number }) =>
    `Column ${quoted(column)} of ${file} cannot be used: ${counted(cells, 'formula')} in it, from row ${row}, ` +
    `${cells === 1 ? 'has' : 'have'} never been worked out. Open the workbook in Excel, let it calculate, and save it.`,
  datesHalfConverted: ({ file, column, row, text }: InColumn & Quote) =>
    `Column ${quoted(column)} of ${file} has dates as text, such as ${quoted(text)} in row ${row}, among Excel dates that all fall on the 1st to the 12th. ` +
    'Excel does this when it reads dates in the wrong order, and it swaps the day and month of the rest. ' +
    'Use the file as it was before Excel opened it. If the other dates are right, retype the text as dates.',
  idRounded: ({ file, column, row, text }: InColumn & Quote) =>
    `Column ${quoted(column)} of ${file} has the id ${quoted(text)} in row ${row}. A spreadsheet has rounded it, so different accounts may now look alike. ` +
    'Use the file as it was before Excel saved it, or export it again with the ids as text.',
  levelsMisspelt: ({ file, column, cells, examples }: Unreadable) =>
    `Column ${quoted(column)} of ${file} has ${counted(cells, 'rare value')} that may be misspelt, and ` +
    `${cells === 1 ? 'counts as a category of its own' : 'count as categories of their own'}: ${quotes(examples)}${cells > examples.length ? ' and others' : ''}.`,
  fileTooLarge: ({ file, size, limit }: InFile & { size: number; limit: number }) =>
    `${file} is ${megabytes(size)}, over the limit of ${megabytes(limit)}. Leave out the columns that you do not need. Bills can also be split into several files.`,
  lineTooLong: ({ file, limit, maxColumns }: InFile & { limit: number; maxColumns: number }) =>
    `${file} has a line that is over the limit of ${megabytes(limit)}. A table needs a line for each row, within the limit of ${count(maxColumns)} columns.`,
  tableTooLarge: ({ file, limit, things }: InFile & { limit: number; things: 'rows' | 'columns' | 'cells' }) =>
    `${file} has more than the limit of ${count(limit)} ${things}. ${shrinkIt}`,
  workbookTooLarge: ({ file, size, limit }: InFile & { size: number; limit: number }) =>
    `${file} unpacks to ${megabytes(size)}, over the limit of ${megabytes(limit)} for a workbook. Save the sheet as CSV, which may be much larger.`,
  workbookDamaged: ({ file }: InFile) =>
    `${file} is damaged, or is not a workbook. Open it in Excel and save it again as .xlsx or CSV.`,
  workbookLocked: ({ file }: InFile) => `${file} is protected by a password. Save a copy without one, and open that.`,
  sheetUnknown: ({ file, sheet, sheets }: InFile & { sheet: string; sheets: string[] }) =>
    `${file} has no sheet ${quoted(sheet)}. It has ${names(sheets, 12)}. Choose one ${where('sheet')}.`,
  sheetAmbiguous: ({ file, sheets }: InFile & { sheets: string[] }) =>
    `The sheets ${names(sheets)} of ${file} all have the columns of this analysis. Choose one ${where('sheet')}.`,
  headerRowEmpty: ({ file, row }: InFile & { row: number }) =>
    `Row ${row} of ${file} is empty, so it cannot hold the column names. Choose another ${where('headerRow')}.`,
  quoteUnclosed: ({ file, row }: InFile & { row: number }) =>
    `Row ${row} of ${file} opens a quotation mark (") that is not closed, which would swallow the rows after it. Remove the mark or close it.`,
  quoteMisplaced: ({ file, row }: InFile & { row: number }) =>
    `Row ${row} of ${file} opens a quotation mark (") that does not close at the end of its cell, so the cells cannot be told apart. ` +
    'Remove the marks, or put the whole cell in them and double those inside it: """Big"" Store".',
  rowTooLong: ({ file, row, cells, columns }: InFile & { row: number; cells: number; columns: number }) =>
    `Row ${row} of ${file} has ${cells} cells under ${counted(columns, 'column name')}, so its values may be in the wrong columns. ` +
    `Put quotation marks around any value that holds the separator, or choose another separator ${where('separator')}.`,
  rowsSetAside: ({ file, rows, examples }: InFile & { rows: number; examples: Quote[] }) =>
    `${counted(rows, 'row')} of ${file} ${rows === 1 ? 'was' : 'were'} set aside as a title, total or note: ` +
    `${quotes(examples)}${rows > examples.length ? ' and others' : ''}.`,
  columnUnknown: ({ file, column, near, columns }: InColumn & { near: string[]; columns: string[] }) =>
    `${file} has no column ${quoted(column)}. ` +
    (near.length > 0 ? `Did you mean ${near.map(quoted).join(' or ')}?` : `It has ${names(columns, 12)}.`),
  columnRepeated: ({ file, column, choices }: InColumn & { choices: string[] }) =>
    `${file} has more than one column called ${quoted(column)}. Rename one, or choose between ${names(choices)}.`,
  decimalUnsettled: ({ file, column, row, text }: InColumn & Quote) =>
    `${file} does not settle whether its decimal mark is a point or a comma, so ${quoted(text)} (column ${quoted(column)}, row ${row}) ` +
    `cannot be read safely. Choose the decimal mark ${where('decimal', ': "." or ","')}.`,
  dateOrderUnsettled: ({ file, column, row, text }: InColumn & Quote) =>
    `${file} does not settle whether its dates put the day or the month first, so ${quoted(text)} (column ${quoted(column)}, row ${row}) ` +
    `cannot be read safely. Choose the date order ${where('dates', ': "dmy" or "mdy"')}.`,
  unreadableNumbers: (details: Unreadable) => unreadable('number', details),
  unreadableDates: (details: Unreadable) => unreadable('date', details),
  idRepeated: ({ file, column, id, rows }: InColumn & { id: string; rows: [number, number] }) =>
    `The id ${quoted(id)} is in both row ${rows[0]} and row ${rows[1]} of ${file} (column ${quoted(column)}). ` +
    'Rows of one customer are not independent, so each customer must count once. ' +
    wayOut({
      window: 'Say in the Data step what a row is, set a stray one aside, or choose another customer id.',
      plan: 'If a row is a measure, set "combine"; if it is a month, "panel". Give bills with --bills.'
    }),
  joinNeedsId: () => 'A second table is joined by customer id. Choose the id column of the customer table first.',
  joinIncomplete: ({ file, customers, rows }: InFile & { customers: number; rows: number }) =>
    `Joining ${file} left ${counted(customers, 'customer')} without a match, and ${counted(rows, 'row')} of it unused.`
}
