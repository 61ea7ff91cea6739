import { customerIds } from '@main/import/ids'
import type { Inputs } from '@main/import/inputs'
import { findColumn, hasColumn, type Table } from '@main/import/table'
import { keyOf } from '@main/work/key'
import { Recent } from '@main/work/recent'
import type { BillsPlan } from '@shared/plan/bills'
import { refuse, type Problem } from '@shared/problems'
import { Accounts } from './accounts'
import type { Groups } from './group'
import { settlePeriods, type Bills } from './periods'
import { billFiles, billTables, readBills } from './read-bills'
import { cleanBills, type CleanBills } from './series'

/** The bills as received and as cleaned: all that does not depend on installation dates or the weather. */
export interface Cleaning {
  /** Equal for equal cleanings. */
  key: string
  /** The tracking table's column of account numbers. */
  accountColumn: string
  tables: Table[]
  bills: Bills
  byAccount: Groups
  clean: CleanBills
  /** The billed accounts that the tracking table lacks. */
  untracked: string[]
  /** The id of a customer, or of an account after them. */
  idAt(account: number): string
  warnings: Problem[]
}

const recent = new Recent<Cleaning>(1)

/** Customers without ids are known by their position, which an account that only the bills have would lack. */
const namesakeOf = ({ account = '', untracked }: BillsPlan, tracking: Table): string =>
  hasColumn(tracking, account) && untracked !== 'comparison'
    ? account
    : refuse('billsNeedId', { file: tracking.fileName })

export function cleaningOf(inputs: Inputs, plan: BillsPlan, tracking: Table): Cleaning {
  const { id } = inputs.plan
  const accountColumn = id ?? namesakeOf(plan, tracking)
  const { installed, completed, blackoutDays, untracked, weather, ...read } = plan
  const files = billFiles(inputs).map(({ sha256, name }) => [sha256, name])
  const key = keyOf(tracking.key, id, files, read, inputs.plan.source)
  return recent.get(key, () => {
    const ids = customerIds(tracking, id)
    // This refuses a repeated account, where the column is not the id.
    customerIds(tracking, accountColumn)
    const warnings: Problem[] = []
    const tables = billTables(inputs, plan)
    const accounts = new Accounts(tracking, findColumn(tracking, accountColumn))
    const bills = readBills(tables, plan, accounts, warnings)
    const byAccount = settlePeriods(bills)
    const clean = cleanBills(bills, byAccount, plan.fuel === 'gas')
    const idAt = (account: number): string =>
      account < tracking.rowCount ? ids.idAt(account) : accounts.untracked[account - tracking.rowCount]
    return { key, accountColumn, tables, bills, byAccount, clean, untracked: accounts.untracked, idAt, warnings }
  })
}
