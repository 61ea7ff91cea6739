import type { Inputs } from '@main/import/inputs'
import { hasColumn, numberColumn, withColumns, type Column, type Table } from '@main/import/table'
import { keyOf } from '@main/work/key'
import { oncePer } from '@main/work/once-per'
import { Cache } from '@main/work/cache'
import { setAsideLabels, type BilledCustomer, type SetAside } from '@shared/bills'
import type { BillsPlan } from '@shared/plan/bills'
import { columnsOf } from '@shared/plan/variable'
import { problem, type Problem } from '@shared/problems'
import { sideAt, sideNames } from './annual-usage'
import { cleaningOf, type Cleaning } from './cleaning'
import { withUntracked } from './comparison-group'
import { monthRulesOf } from './months/account-months'
import { monthsOf } from './months/months'
import { normalizedOf, type Normalized } from './normalizing'
import type { Tracking } from './tracking'
import { billsWarnings } from './warnings'

export interface BillsStage {
  /** The tracking table's customers, then any comparison accounts that only the bills have, with their usage. */
  table: Table
  warnings: Problem[]
  cleaning: Cleaning
  normalized: Normalized
  /** Why a customer lacks a year or, in a monthly study, has no months. */
  setAside: (SetAside | undefined)[]
  /** What became of each bill, as its years or its months use it. */
  fates: Uint8Array
  isMonthly: boolean
  customerAt(row: number): BilledCustomer
}

const recent = oncePer((_: Normalized) => new Cache<BillsStage>(2))

/** From bills to customers, as docs/bills.md describes. `claimed` has a value for each row of the tracking table. */
export function billsStage(inputs: Inputs, reading: Tracking, claimed: Float64Array | undefined): BillsStage {
  const tracking = reading.table
  const plan = inputs.plan.bills as BillsPlan
  const cleaning = cleaningOf(inputs, plan, tracking)
  const normalized = normalizedOf(inputs, plan, reading, cleaning, claimed)
  const added = plan.untracked === 'comparison' && cleaning.untracked.length > 0
  const claims = added ? columnsOf(inputs.plan.claimed ?? 0).filter((name) => hasColumn(tracking, name)) : []
  const fileNames = inputs.files.map(({ role, name }) => [role, name])
  const key = keyOf(normalized.key, claims, fileNames, inputs.plan.panel && monthRulesOf(0, inputs.plan.panel))
  return recent(normalized).get([key, inputs.plan.answered], () => {
    const customers = added ? withUntracked(tracking, cleaning.untracked, cleaning.accountColumn, claims) : tracking
    const columns = usageColumns(normalized, customers)
    const table = withColumns(customers, key, columns)
    const isMonthly = inputs.plan.panel !== undefined
    const { setAside, fates } = isMonthly ? monthsOf({ cleaning, normalized }, inputs.plan) : normalized
    const warnings = billsWarnings(inputs, cleaning, { ...normalized, setAside })
    const replaced = columns.map(({ name }) => name).filter((name) => hasColumn(tracking, name))
    if (replaced.length > 0)
      warnings.push(problem('billColumnsReplaced', { file: tracking.fileName, columns: replaced }))
    const customerAt = (row: number): BilledCustomer => {
      const cause = setAside[row]
      const [pre, post] = sideNames.map((side) => sideAt(normalized[side], row))
      return { id: cleaning.idAt(row), problem: cause ? setAsideLabels[cause] : null, pre, post }
    }
    return { table, warnings, cleaning, normalized, setAside, fates, isMonthly, customerAt }
  })
}

function usageColumns(normalized: Normalized, customers: Table): Column[] {
  const bothSides = (name: string, field: 'usage' | 'r2' | 'cvRmse'): Column[] =>
    sideNames.map((side) => numberColumn(`${side}_${name}`, normalized[side][field]))
  return [
    ...bothSides('usage', 'usage'),
    ...(normalized.climate ? [...bothSides('r2', 'r2'), ...bothSides('cvrmse', 'cvRmse')] : []),
    numberColumn('bills_out_of_line', normalized.outOfLine),
    ...(hasColumn(customers, 'participant') ? [] : [numberColumn('participant', normalized.installations.participant)])
  ]
}
