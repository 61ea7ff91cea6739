import { categoriesOf, codeOf } from '@main/import/values/categories'
import { daysOf, isoDate } from '@main/import/values/dates'
import type { Inputs, SourceFile } from '@main/import/inputs'
import { numbersOf } from '@main/import/values/numbers'
import { fileOf } from '@main/import/source-file'
import { findColumn, type Table } from '@main/import/table'
import { textAt } from '@main/import/values/text'
import { checkpoint } from '@main/work/job'
import type { BillsPlan } from '@shared/plan/bills'
import { matchKey } from '@shared/plan/variable'
import { problem, refuse, type Problem } from '@shared/problems'
import type { Accounts } from './accounts'
import { dayOf } from './calendar'
import { named, optionalColumn, requiredColumn } from './columns'
import { monthHeadersByStem, type MonthHeader } from './month-headers'
import { fileOfBill, noDay, type Bills } from './periods'
import { readWithConventions } from './source'

export function billFiles(inputs: Inputs): SourceFile[] {
  const first = fileOf(inputs, 'bills')
  return inputs.files.filter(({ role }) => role === first.role)
}

export function billTables(inputs: Inputs, plan: BillsPlan): Table[] {
  const wanted = named(plan.account, plan.meter, ...(plan.wide ? [] : [plan.start, plan.end, plan.usage]))
  const converted = (table: Table): Table => {
    const usage = plan.wide ? monthColumns(table, plan.usage).map(({ name }) => name) : named(plan.usage)
    if (!plan.wide) for (const name of named(plan.start, plan.end)) daysOf(findColumn(table, name))
    for (const name of usage) numbersOf(findColumn(table, name))
    return table
  }
  return billFiles(inputs).map((file) => readWithConventions(inputs, file, plan.source, wanted, converted))
}

/** Where a bill came from. A wide file's bills come month by month. */
export function placeOfBill(
  { bills, tables }: { bills: Bills; tables: Table[] },
  bill: number
): { table: Table; row: number } {
  const file = fileOfBill(bills, bill)
  return { table: tables[file], row: (bill - bills.fileStarts[file]) % tables[file].rowCount }
}

/** All files' bills in one set of arrays. */
export function readBills(tables: Table[], plan: BillsPlan, accounts: Accounts, warnings: Problem[]): Bills {
  const months = tables.map((table) => (plan.wide ? monthColumns(table, plan.usage) : undefined))
  const fileStarts = [0]
  tables.forEach((table, file) => fileStarts.push(fileStarts[file] + table.rowCount * (months[file]?.length ?? 1)))
  const length = fileStarts.pop() as number
  const bills: Bills = {
    account: new Int32Array(length),
    accounts: 0,
    meter: new Int32Array(length),
    start: new Int32Array(length).fill(noDay),
    end: new Int32Array(length),
    usage: new Float64Array(length),
    estimated: new Uint8Array(length),
    fileStarts
  }
  const meters = meterRanks(tables, plan.meter)
  tables.forEach((table, file) => {
    checkpoint('Reading bills', file / tables.length)
    warnings.push(...table.warnings)
    const ends = plan.wide ? undefined : daysOf(findColumn(table, plan.end as string))
    const account = accounts.numbersIn(findColumn(table, plan.account as string), ends)
    for (const [i, month] of (months[file] ?? [undefined]).entries()) {
      const at = fileStarts[file] + i * table.rowCount
      bills.account.set(account, at)
      if (meters) bills.meter.set(meters(file), at)
      if (month) readMonth(bills, at, table, month, warnings)
      else readRows(bills, at, table, plan, warnings)
    }
  })
  bills.accounts = accounts.count
  accounts.refuseUnlessMatched(bills.account, tables[0].fileName, plan.account as string)
  if (accounts.respelled.length > 0) warnings.push(problem('accountsRespelled', { ids: accounts.respelled }))
  if (plan.estimated && !plan.wide && !bills.estimated.includes(1))
    warnings.push(
      problem('noEstimatedReads', { column: plan.estimated.column, values: plan.estimated.among.map(String) })
    )
  return bills
}

/** Meters are told apart and put in order by name, across files. A blank name is a meter too. */
function meterRanks(tables: Table[], name: string | undefined): ((file: number) => Int32Array) | undefined {
  if (name === undefined) return undefined
  const meters = tables.map((table) => categoriesOf(findColumn(table, name)))
  if (meters.length === 1) return () => meters[0].codes
  const rankOf = new Map([...new Set(meters.flatMap(({ keys }) => keys))].sort().map((key, rank) => [key, rank]))
  return (file) => {
    const ranks = meters[file].keys.map((key) => rankOf.get(key) as number)
    return meters[file].codes.map((code) => (code < 0 ? -1 : ranks[code]))
  }
}

function monthColumns(table: Table, usage: string | undefined): MonthHeader[] {
  const byStem = monthHeadersByStem(table.columns.map(({ name }) => name))
  const stems = [...byStem.keys()]
  if (usage === undefined && stems.length > 1) refuse('severalMonthColumns', { file: table.fileName, stems })
  return (
    byStem.get(usage === undefined ? stems[0] : matchKey(usage)) ??
    refuse('noMonthColumns', { file: table.fileName, usage })
  )
}

function readMonth(
  bills: Bills,
  at: number,
  table: Table,
  { name, year, month }: MonthHeader,
  warnings: Problem[]
): void {
  bills.usage.set(optionalColumn(table, name, 'numbers', warnings), at)
  bills.start.fill(dayOf(year, month, 1), at, at + table.rowCount)
  bills.end.fill(dayOf(year, month + 1, 1), at, at + table.rowCount)
}

function readRows(bills: Bills, at: number, table: Table, plan: BillsPlan, warnings: Problem[]): void {
  const copyDays = (days: Float64Array, into: Int32Array): void => {
    for (let row = 0; row < days.length; row++) into[at + row] = Number.isNaN(days[row]) ? noDay : days[row]
    checkpoint()
  }
  const end = requiredColumn(table, plan.end as string, 'dates', warnings)
  copyDays(end, bills.end)
  if (plan.start !== undefined) {
    const start = requiredColumn(table, plan.start, 'dates', warnings)
    if (!plan.dropBackwards) refuseBackwards(table, plan, start, end)
    copyDays(start, bills.start)
  }
  bills.usage.set(requiredColumn(table, plan.usage as string, 'numbers', warnings), at)
  if (!plan.estimated) return
  const column = findColumn(table, plan.estimated.column)
  const { codes, labels } = categoriesOf(column)
  const isEstimated = new Uint8Array(labels.length + 1)
  for (const value of plan.estimated.among) if (codeOf(column, value) >= 0) isEstimated[codeOf(column, value) + 1] = 1
  for (let row = 0; row < codes.length; row++) bills.estimated[at + row] = isEstimated[codes[row] + 1]
}

function refuseBackwards(table: Table, plan: BillsPlan, start: Float64Array, end: Float64Array): void {
  let first = -1
  let bills = 0
  for (let row = 0; row < end.length; row++) if (end[row] < start[row] && bills++ === 0) first = row
  if (first < 0) return
  refuse('billEndsBeforeStart', {
    file: table.fileName,
    row: table.sheetRows[first],
    account: textAt(findColumn(table, plan.account as string), first),
    from: isoDate(start[first]),
    to: isoDate(end[first]),
    bills
  })
}
