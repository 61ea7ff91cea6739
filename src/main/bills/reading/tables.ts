import type { Inputs, SourceFile } from '@main/import/inputs'
import { tableOf } from '@main/import/read'
import { findColumn, type Table } from '@main/import/table'
import { daysOf } from '@main/import/values/dates'
import { numbersOf } from '@main/import/values/numbers'
import { checkpoint } from '@main/work/job'
import type { BillsLayout } from '@shared/plan/bills'
import type { Source } from '@shared/plan/source'
import { matchKey } from '@shared/plan/variable'
import { refuse } from '@shared/problems'
import { named } from '../columns'
import { accountsInNames } from './file-names'
import { monthHeadersByStem, type MonthHeader } from './month-headers'
import { holdsMonths } from './months'
import { daysColumnOf, hasUsualLengths } from './reads'
import { filesOf, readWithConventions } from './source'
import { withConstant, withLabelledValues, withOnlyRows } from './views'

/** The chosen rows of one file, and its layout with what the file itself tells. */
export interface BillsTable extends Table {
  layout: BillsLayout & { account: string }
  rowsNotChosen: number
}

const fileNameColumn = 'File name'

/** The columns by which a file's sheet and header row are recognised. */
export const wantedColumns = (layout: BillsLayout): string[] =>
  named(
    layout.account,
    layout.meter,
    ...(layout.wide ? [] : [layout.start, layout.end, layout.month, layout.readings, layout.usage])
  )

/** The files that have any of the chosen rows. `isTracked` helps to find the account in a file's name. */
export function billTables(inputs: Inputs, plan: BillsLayout, isTracked: (account: string) => boolean): BillsTable[] {
  const files = filesOf(inputs, 'bills')
  const names = files.map(({ name }) => name)
  const accounts = plan.accountInFileName ? accountsInNames(names, isTracked) : undefined
  const layout = { ...plan, account: accounts ? fileNameColumn : (plan.account as string) }
  const tables = files.map((file, place) => {
    if (place % 64 === 0) checkpoint('Reading bills', place / files.length)
    return billsTable(file, layout, inputs.plan.source, accounts?.[place])
  })
  const [{ column, among } = { column: '', among: [] }] = plan.rows ?? []
  if (tables.every(({ rowCount }) => rowCount === 0)) refuse('noRowsChosen', { column, values: among.map(String) })
  return tables
}

function billsTable(file: SourceFile, plan: BillsTable['layout'], inherited?: Source, account?: string): BillsTable {
  const wanted = wantedColumns(plan)
  const labels = named(plan.account, plan.meter, plan.unit)
  const chosen = (whole: Table): Table => {
    const labelled = withLabelledValues(whole, labels)
    return withOnlyRows(account === undefined ? labelled : withConstant(labelled, fileNameColumn, account), plan.rows)
  }
  const converted = (whole: Table): BillsTable => {
    const table = chosen(whole)
    const layout = table.rowCount === 0 ? plan : convertedLayout(table, plan)
    return { ...table, layout, rowsNotChosen: whole.rowCount - table.rowCount }
  }
  const byLengths = (): Source | undefined => {
    const { end } = plan
    const usual = (['dmy', 'mdy'] as const).filter(
      (dates) =>
        end !== undefined && hasUsualLengths(chosen(tableOf(file, { ...plan.source, dates }, wanted)), { ...plan, end })
    )
    return usual.length === 1 ? { dates: usual[0] } : undefined
  }
  return readWithConventions(file, plan.source, wanted, converted, (convention) =>
    convention === 'dates' ? (byLengths() ?? inherited) : inherited
  )
}

/** Converts the dates and usage, so that any doubt about them arises here, and adds the months or days that they show. */
function convertedLayout(table: Table, plan: BillsTable['layout']): BillsTable['layout'] {
  const usage = plan.wide ? monthColumns(table, plan.usage).map(({ name }) => name) : named(plan.usage)
  for (const name of usage) numbersOf(findColumn(table, name))
  if (plan.wide) return plan
  const { start, end, days, readings } = plan
  const lacksStarts = end !== undefined && start === undefined
  if (lacksStarts && holdsMonths(findColumn(table, end))) return { ...plan, end: undefined, month: end }
  for (const name of named(start, end, readings)) daysOf(findColumn(table, name))
  return lacksStarts && days === undefined ? { ...plan, days: daysColumnOf(table, { ...plan, end })?.name } : plan
}

export function monthColumns(table: Table, usage: string | undefined): MonthHeader[] {
  const byStem = monthHeadersByStem(table.columns.map(({ name }) => name))
  const stems = [...byStem.keys()]
  if (usage === undefined && stems.length > 1) refuse('severalMonthColumns', { file: table.fileName, stems })
  return (
    byStem.get(usage === undefined ? stems[0] : matchKey(usage)) ??
    refuse('noMonthColumns', { file: table.fileName, usage })
  )
}
