import { customerIds } from '@main/import/ids'
import type { Inputs } from '@main/import/inputs'
import { findColumn, hasColumn, type Table } from '@main/import/table'
import { convertToDays } from '@main/import/values/dates'
import { distinctOf } from '@main/import/values/distinct'
import { forgetNumbers } from '@main/import/values/numbers'
import { keyOf } from '@main/work/key'
import { Cache } from '@main/work/cache'
import { layoutOf, type BillsPlan } from '@shared/plan/bills'
import { problem, refuse, type Problem } from '@shared/problems'
import { fuelOf } from '@shared/units'
import { sum } from 'd3-array'
import { named } from './columns'
import { Fate } from './fates'
import type { Groups } from './group'
import { settlePeriods, sortBills, type Bills } from './periods'
import { Accounts, isAmongIds } from './reading/accounts'
import { refuseSeveralFuels } from './reading/fuels'
import { readBills } from './reading/read-bills'
import { monthsOfReadings } from './reading/readings'
import { condensed, filesOf } from './reading/source'
import { refuseSplitPeriods } from './reading/split-periods'
import { billTables, type BillsTable } from './reading/tables'
import { usageUnits } from './reading/usage-units'
import { cleanBills, type CleanBills } from './series'

/** The bills as received and as cleaned: all that does not depend on installation dates or the weather. */
export interface Cleaning {
  /** Equal for equal cleanings. */
  key: string
  /** The tracking table's column of account numbers. */
  accountColumn: string
  tables: BillsTable[]
  /** The rows that the plan's `rows` leave out. */
  rowsNotChosen: number
  /** Of the usage, where the plan or the files tell. */
  unit?: string
  /** The files' units that were converted to it. */
  convertedUnits: string[]
  bills: Bills
  byAccount: Groups
  clean: CleanBills
  /** The billed accounts that the tracking table lacks. */
  untracked: string[]
  /** The id of a customer, or of an account after them. */
  idAt(account: number): string
  warnings: Problem[]
}

const recent = new Cache<Cleaning>(1, 'perStudy')

/** Customers without ids are known by their position, which an account that only the bills have would lack. */
const namesakeOf = ({ account = '', untracked }: BillsPlan, tracking: Table): string =>
  hasColumn(tracking, account) && untracked !== 'comparison'
    ? account
    : refuse('billsNeedId', { file: tracking.fileName })

export function cleaningOf(inputs: Inputs, plan: BillsPlan, tracking: Table): Cleaning {
  const { id, unit, source } = inputs.plan
  const accountColumn = id ?? namesakeOf(plan, tracking)
  const layout = layoutOf(plan)
  const files = filesOf(inputs, 'bills').map(({ sha256, name }) => [sha256, name])
  const key = keyOf(tracking.key, id, files, layout, unit, source)
  return recent.get(key, () => {
    const ids = customerIds(tracking, id)
    // This refuses a repeated account, where the column is not the id.
    customerIds(tracking, accountColumn)
    const tracked = findColumn(tracking, accountColumn)
    const allTables = billTables(inputs, layout, isAmongIds(tracked))
    const tables = allTables.filter(({ rowCount }) => rowCount > 0)
    const warnings: Problem[] = []
    const accounts = new Accounts(tracking, tracked)
    const units = usageUnits(tables, unit)
    const rows = readBills(tables, units, accounts, warnings)
    refuseSeveralFuels(tables, rows)
    const bills = rows.minute ? monthlyTotals(rows, tables, warnings) : rows
    const byAccount = rows.minute ? sortBills(bills) : settlePeriods(bills)
    const clean = cleanBills(bills, byAccount, fuelOf(inputs.plan) === 'gas')
    refuseSplitPeriods({ bills, tables }, byAccount, clean.fates)
    tables.forEach(forgetConversions)
    const { untracked } = accounts
    return {
      key,
      accountColumn,
      tables,
      rowsNotChosen: sum(allTables, (table) => table.rowsNotChosen),
      unit: units.unit,
      convertedUnits: units.converted,
      bills,
      byAccount,
      clean,
      untracked,
      idAt: (account) => (account < tracking.rowCount ? ids.idAt(account) : untracked[account - tracking.rowCount]),
      warnings: condensed(warnings)
    }
  })
}

/** The bills now hold their dates and usage, and the columns' own copies would take 30 bytes a bill more. */
function forgetConversions(table: BillsTable): void {
  const { start, end, readings, usage, wide } = table.layout
  for (const name of wide ? [] : named(start, end, readings, usage))
    for (const forget of [forgetNumbers, convertToDays.forget, distinctOf.forget]) forget(findColumn(table, name))
}

function monthlyTotals(readings: Bills, tables: BillsTable[], warnings: Problem[]): Bills {
  const byAccount = sortBills(readings)
  const fates = new Uint8Array(readings.account.length).fill(Fate.noAccount)
  const months = monthsOfReadings(readings, byAccount, fates)
  refuseSplitPeriods({ bills: readings, tables }, byAccount, fates)
  const repeats = fates.filter((fate) => fate === Fate.superseded).length
  if (repeats > 0) warnings.push(problem('readingsRepeated', { readings: repeats }))
  return months
}
