import { findColumn, hasColumn } from '@main/import/table'
import { categoriesOf } from '@main/import/values/categories'
import { daysOf, isoDate } from '@main/import/values/dates'
import { textAt } from '@main/import/values/text'
import { checkpoint } from '@main/work/job'
import { problem, refuse, type Problem } from '@shared/problems'
import { dayOf } from '../calendar'
import { optionalColumn, requiredColumn } from '../columns'
import { membersOf, type Groups } from '../group'
import { firstDayOf } from '../months/calendar-months'
import { fileOfBill, noDay, type Bills } from '../periods'
import type { Accounts } from './accounts'
import type { MonthHeader } from './month-headers'
import { monthsOfRows } from './months'
import { minutesOfRows } from './readings'
import { monthColumns, type BillsTable } from './tables'
import type { UsageUnits } from './usage-units'
import { rowsAmong } from './views'

/** Where a bill came from. A wide file's bills come month by month, and a month of readings stands at its first. */
export function placeOfBill(
  { bills, tables }: { bills: Bills; tables: BillsTable[] },
  bill: number
): { table: BillsTable; row: number } {
  const received = bills.firstReading?.[bill] ?? bill
  const file = fileOfBill(bills, received)
  return { table: tables[file], row: (received - bills.fileStarts[file]) % tables[file].rowCount }
}

/** What an account's first bill says in a column; '' without such a bill or column. */
export function textOnFirstBill(
  received: { bills: Bills; tables: BillsTable[]; byAccount: Groups },
  account: number,
  column: string
): string {
  const first = membersOf(received.byAccount, account).at(0)
  if (first === undefined) return ''
  const { table, row } = placeOfBill(received, first)
  return hasColumn(table, column) ? textAt(findColumn(table, column), row) : ''
}

/** All files' rows in one set of arrays. A smart meter's reading is, so far, a bill of one day. */
export function readBills(tables: BillsTable[], units: UsageUnits, accounts: Accounts, warnings: Problem[]): Bills {
  const plan = tables[0].layout
  const months = tables.map((table) => (plan.wide ? monthColumns(table, plan.usage) : undefined))
  const fileStarts = [0]
  tables.forEach((table, file) => fileStarts.push(fileStarts[file] + table.rowCount * (months[file]?.length ?? 1)))
  const length = fileStarts.pop() as number
  const bills: Bills = {
    account: new Int32Array(length),
    accounts: 0,
    meter: new Int32Array(length),
    part: plan.parts === undefined ? undefined : new Int32Array(length),
    minute: plan.readings === undefined || plan.wide ? undefined : new Float32Array(length),
    start: new Int32Array(length).fill(noDay),
    end: new Int32Array(length),
    usage: new Float64Array(length),
    estimated: new Uint8Array(length),
    fileStarts
  }
  const [meters, parts] = [plan.meter, plan.parts].map((name) => ranksOf(tables, name))
  refuseTotalsAmongParts(tables, plan.parts)
  tables.forEach((table, file) => {
    checkpoint('Reading bills', file / tables.length)
    warnings.push(...table.warnings)
    const { end } = table.layout
    const ends = plan.wide || end === undefined ? undefined : daysOf(findColumn(table, end))
    const account = accounts.numbersIn(findColumn(table, plan.account), ends)
    for (const [i, month] of (months[file] ?? [undefined]).entries()) {
      const at = fileStarts[file] + i * table.rowCount
      bills.account.set(account, at)
      if (meters) bills.meter.set(meters(file), at)
      if (parts) bills.part?.set(parts(file), at)
      if (month) readMonthColumn(bills, at, table, month, warnings)
      else readRows(bills, at, table, warnings)
      units.convert(file, bills.usage.subarray(at, at + table.rowCount))
    }
  })
  bills.accounts = accounts.count
  accounts.refuseUnlessMatched(bills.account, tables[0].fileName, plan.account)
  if (accounts.respelled.length > 0) warnings.push(problem('accountsRespelled', { ids: accounts.respelled }))
  if (plan.estimated && !plan.wide && !bills.estimated.includes(1))
    warnings.push(
      problem('noEstimatedReads', { column: plan.estimated.column, values: plan.estimated.among.map(String) })
    )
  return bills
}

/** Meters, or parts, are told apart and put in order by name, across files. A blank name is one too. */
function ranksOf(tables: BillsTable[], name: string | undefined): ((file: number) => Int32Array) | undefined {
  if (name === undefined) return undefined
  const levels = tables.map((table) => categoriesOf(findColumn(table, name)))
  if (levels.length === 1) return () => levels[0].codes
  const rankOf = new Map([...new Set(levels.flatMap(({ keys }) => keys))].sort().map((key, rank) => [key, rank]))
  return (file) => {
    const ranks = levels[file].keys.map((key) => rankOf.get(key) as number)
    return levels[file].codes.map((code) => (code < 0 ? -1 : ranks[code]))
  }
}

function refuseTotalsAmongParts(tables: BillsTable[], column: string | undefined): void {
  if (column === undefined) return
  for (const table of tables) {
    const labels: string[] = categoriesOf(findColumn(table, column)).labels
    const total = labels.find((label) => /\btotal\b/i.test(label))
    if (total && labels.length > 1) refuse('totalAmongParts', { file: table.fileName, column, total })
  }
}

function readMonthColumn(bills: Bills, at: number, table: BillsTable, header: MonthHeader, warnings: Problem[]): void {
  bills.usage.set(optionalColumn(table, header.name, 'numbers', warnings), at)
  bills.start.fill(dayOf(header.year, header.month, 1), at, at + table.rowCount)
  bills.end.fill(dayOf(header.year, header.month + 1, 1), at, at + table.rowCount)
}

function readRows(bills: Bills, at: number, table: BillsTable, warnings: Problem[]): void {
  const { usage, estimated, readings } = table.layout
  const copyDays = (days: Float64Array, into: Int32Array): void => {
    for (let row = 0; row < days.length; row++) into[at + row] = Number.isNaN(days[row]) ? noDay : days[row]
    checkpoint()
  }
  const { start, end } = periodsOf(table, warnings)
  copyDays(end, bills.end)
  if (start) copyDays(start, bills.start)
  if (start && !table.layout.dropBackwards) refuseBackwards(table, start, end)
  bills.usage.set(requiredColumn(table, usage as string, 'numbers', warnings), at)
  if (readings !== undefined) bills.minute?.set(minutesOfRows(table, readings), at)
  if (estimated) bills.estimated.set(rowsAmong(table, estimated), at)
}

function periodsOf(table: BillsTable, warnings: Problem[]): { start?: Float64Array; end: Float64Array } {
  const { layout } = table
  if (layout.month !== undefined) {
    const months = monthsOfRows(table, layout.month, layout.year, warnings)
    return { start: months.map(firstDayOf), end: months.map((month) => firstDayOf(month + 1)) }
  }
  const dates = (name: string): Float64Array => requiredColumn(table, name, 'dates', warnings)
  if (layout.readings !== undefined) {
    const start = dates(layout.readings)
    return { start, end: start.map((day) => day + 1) }
  }
  const end = dates(layout.end as string)
  const start = layout.start === undefined ? undefined : dates(layout.start)
  if (layout.days === undefined) return { start, end }
  const days = requiredColumn(table, layout.days, 'numbers', warnings)
  const counted = end.map((day, row) => day - Math.round(Math.abs(days[row])))
  return { start: start?.map((day, row) => (Number.isNaN(day) ? counted[row] : day)) ?? counted, end }
}

function refuseBackwards(table: BillsTable, start: Float64Array, end: Float64Array): void {
  let first = -1
  let bills = 0
  for (let row = 0; row < end.length; row++) if (end[row] < start[row] && bills++ === 0) first = row
  if (first < 0) return
  refuse('billEndsBeforeStart', {
    file: table.fileName,
    row: table.sheetRows[first],
    account: textAt(findColumn(table, table.layout.account), first),
    from: isoDate(start[first]),
    to: isoDate(end[first]),
    bills
  })
}
