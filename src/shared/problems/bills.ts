import { count, counted, listed, percent, quoted } from '../format'
import { wayOut } from './audience'

export interface Place {
  file: string
  row: number
}
interface InColumn {
  file: string
  column: string
}
export interface Span {
  from: string
  to: string
}

export const inPlan = (key: string): string => wayOut({ window: '', plan: ` ("${key}" in the plan)` })
export const examples = (texts: string[]): string => listed(texts.map(quoted), 3)
const byCause = (causes: { label: string; count: number }[]): string =>
  causes.map((cause) => `${cause.label[0].toLowerCase()}${cause.label.slice(1)} (${count(cause.count)})`).join('; ')

export const billsProblems = {
  noBills: (): string => 'This study does not start from bills. Add them in the Data step.',
  billsNeedId: ({ file }: { file: string }): string =>
    `Bills are matched to customers by account number. Say which column of ${file} holds it${inPlan('id')}.`,
  billEndsBeforeStart: (bill: Place & Span & { account: string; bills: number }): string =>
    `The bill in row ${bill.row} of ${bill.file} (account ${quoted(bill.account)}) ends on ${bill.to}, before its start on ${bill.from}` +
    `${bill.bills > 1 ? `, and ${count(bill.bills)} bills in all do so` : ''}. Check that the start and end columns are ` +
    'not swapped, then correct the dates or drop such bills' +
    `${inPlan('dropBackwards')}.`,
  billIdsMatchNothing: (ids: {
    file: string
    column: string
    billed: string[]
    id: string
    tracked: string[]
  }): string =>
    `No account in column ${quoted(ids.column)} of ${ids.file} matches a customer id in column ${quoted(ids.id)}. The bills have ` +
    `${examples(ids.billed) || 'none'}; the customers have ${examples(ids.tracked)}. Choose the two columns that hold the same account numbers.`,
  billsColumnEmpty: ({
    file,
    column,
    kind
  }: {
    file: string
    column: string
    kind: 'dates' | 'numbers' | 'units'
  }): string => `Column ${quoted(column)} of ${file} has no ${kind}. Choose another column, or check the file.`,
  noMonthColumns: ({ file, usage }: { file: string; usage?: string }): string =>
    `No header of ${file} names a month${usage ? ` and ${quoted(usage)}` : ''}. Wide bills need a column for each month, ` +
    'with its year, such as “2023-01” or “kWh Jan 2023”.',
  severalMonthColumns: ({ file, stems }: { file: string; stems: string[] }): string =>
    `${file} has more than one set of monthly columns: ${examples(stems)}. Say which is usage${inPlan('usage')}.`,
  noMonths: ({ file, column }: InColumn): string =>
    `Column ${quoted(column)} of ${file} names no month with its year. If the year has a column of its own, choose that too${inPlan('year')}.`,
  noRowsChosen: ({ column, values }: { column: string; values: string[] }): string =>
    `No bill is among the rows to use, which need ${examples(values) || 'a value'} in column ${quoted(column)}. Choose others${inPlan('rows')}.`,
  severalFuels: ({ file, column, values }: InColumn & { values: string[] }): string =>
    `${file} holds more than one fuel: column ${quoted(column)} has ${examples(values)}. A study is of one fuel, so choose its rows${inPlan('rows')}.`,
  unitsOfSeveralKinds: ({ file, column, units }: InColumn & { units: string[] }): string =>
    `Column ${quoted(column)} of ${file} has units that cannot be added: ${examples(units)}. Choose the rows of one fuel${inPlan('rows')}.`,
  unitsMixed: ({ file, column, units }: InColumn & { units: string[] }): string =>
    `The usage in ${file} is in more than one unit: column ${quoted(column)} has ${examples(units)}. To convert them, ` +
    wayOut({
      window: 'choose it as the bills’ “Units”, and say which unit the study is in.',
      plan: 'name that column as "bills.unit", and give the plan a "unit".'
    }),
  unitMissing: ({ file, row, column, units }: Place & { column: string; units: string[] }): string =>
    `Row ${row} of ${file} has no unit in column ${quoted(column)}, and other rows have ${examples(units)}. Fill it in, or choose only the rows that have one${inPlan('rows')}.`,
  unitOfOtherFuel: ({ file, column, from, to }: InColumn & { from: string; to: string }): string =>
    `The study is in ${to}, but column ${quoted(column)} of ${file} is read as ${from}. Choose the usage of the study’s fuel, or change the study’s unit${inPlan('unit')}.`,
  heatContentNeeded: ({ file, column, from, to }: InColumn & { from: string; to: string }): string =>
    `Column ${quoted(column)} of ${file} is in ${from}, and the study is in ${to}. Converting between volume and heat needs the gas’s therms per CCF, ` +
    `which is printed on a bill and is usually a little over 1${inPlan('bills.thermsPerCcf')}.`,
  periodsSplit: ({ file, column, values = [] }: InColumn & { values?: string[] }): string =>
    `${file} has several rows for one account and period, which column ${quoted(column)} tells apart (${examples(values)}). Say whether they are ` +
    `parts to be added${inPlan('parts')}, separate meters${inPlan('meter')} or rebills of which the last stands${inPlan('rebills')}, or choose among them${inPlan('rows')}.`,
  rowsAreReadings: ({ file, column }: InColumn & { values?: string[] }): string =>
    `${file} has several rows for one account and day, at the times in column ${quoted(column)}. If they are a smart meter’s readings, ` +
    wayOut({ window: 'say so under “Each row is”.', plan: 'name their dates as "readings", in place of "end".' }),
  totalAmongParts: ({ file, column, total }: InColumn & { total: string }): string =>
    `Column ${quoted(column)} of ${file} has ${quoted(total)} among its parts, which would count the usage twice. Choose the rows of the parts, or those of the total${inPlan('rows')}.`,

  warningRepeats: ({ first, others }: { first: string; others: number }): string =>
    `${first} ${counted(others, 'other warning is', 'other warnings are')} of the same kind.`,
  periodsInferred: ({ file, month, days = '' }: { file: string; month?: string; days?: string }): string =>
    month === undefined
      ? `Column ${quoted(days)} of ${file} counts the days between reads, so each bill starts that many days before its end.`
      : `Column ${quoted(month)} of ${file} names months, so each row is taken as that calendar month.`,
  readingsRepeated: ({ readings }: { readings: number }): string =>
    `${counted(readings, 'reading is', 'readings are')} followed by another of the same meter and time, which stands in its place.`,
  largeLoss: (loss: { label: string; things: string; lost: number; of: number }): string =>
    `One cause drops ${percent(loss.lost / loss.of, 0)} of the ${loss.things} (${count(loss.lost)} of ${count(loss.of)}): ` +
    `${loss.label[0].toLowerCase()}${loss.label.slice(1)}. Check that this is so before using the result.`,
  billsCleaned: ({ causes }: { causes: { label: string; count: number }[] }): string =>
    `Bills dropped or merged in cleaning: ${byCause(causes)}.`,
  customersWithoutUsage: ({
    customers,
    causes
  }: {
    customers: number
    causes: { label: string; count: number }[]
  }): string =>
    `Set aside for lack of a year’s usage before and after: ${counted(customers, 'customer')}: ${byCause(causes)}.`,
  untrackedAccounts: ({ ids }: { ids: string[] }): string =>
    `The customer table lacks ${counted(ids.length, 'billed account')} (${examples(ids)}), left out of the study. ` +
    `If they are the comparison group, say so${wayOut({ window: ' in the Data step', plan: ' ("untracked": "comparison" in the plan)' })}.`,
  accountsRespelled: ({ ids }: { ids: string[] }): string =>
    `The bills write ${counted(ids.length, 'account')} in two ways that differ only by leading zeros (${examples(ids)}). ` +
    'Both are taken as the same customer’s.',
  noEstimatedReads: ({ column, values }: { column: string; values: string[] }): string =>
    `No bill has ${examples(values)} in column ${quoted(column)}, so every read is taken as actual.`,
  noComparisonGroup: (): string =>
    'There is no comparison group, so the estimate includes any general trend in usage, whatever its cause.',
  billsOutOfLine: ({ ids }: { ids: string[] }): string =>
    `${counted(ids.length, 'customer has', 'customers have')} a bill far out of line with their others (${examples(ids)}). The cleaning leaves such bills in.`,
  billColumnsReplaced: ({ file, columns }: { file: string; columns: string[] }): string =>
    `The bills' own figures take the place of ${examples(columns)} in ${file}.`
}
