import type { Inputs } from '@main/import/inputs'
import { attempt } from '@main/work/attempt'
import type { QueryAnswer } from '@shared/queries'
import { fuelIn, type Fuel } from '@shared/units'
import { filesOf } from '../reading/source'
import { statedUnits } from './bills'
import { knownOf, suggestedBills } from './files'

/** The study's bills moved to another fuel, by other rows or another column. Null where these files hold none of it. */
export function billsForFuel(inputs: Inputs, fuel: Fuel): QueryAnswer<'billsForFuel'> {
  const { bills } = inputs.plan
  if (!bills) return null
  const found = suggestedBills(filesOf(inputs, 'bills'), { source: bills.source }, knownOf(inputs, fuel))
  const { usage, rows = [], unit, parts } = found.suggested
  if (found.fuel !== fuel || usage === undefined) return null
  const allRows = [
    ...(bills.rows ?? []).filter(({ column }) => !rows.some((other) => other.column === column)),
    ...rows
  ]
  const ownUnit = statedUnits(found.tables[0], found.suggested).find((name) => fuelIn(name) === fuel)
  return {
    bills: {
      ...bills,
      usage,
      rows: allRows.length > 0 ? allRows : undefined,
      unit,
      parts: bills.parts ?? parts,
      fuel: ownUnit || fuel === 'electricity' ? undefined : fuel
    },
    unit: ownUnit
  }
}

/** The fuel and unit of bills that are not built yet, where they hold only one, so that the claim can be suggested in it. */
export function unitOfBills(inputs: Inputs): { fuel?: Fuel; unit?: string } {
  const files = inputs.files.filter(({ role }) => role === 'bills')
  const found = !inputs.plan.bills && files.length > 0 && attempt(() => suggestedBills(files, undefined, {}))
  if (!found || !found.ok) return {}
  const { fuel, tables, suggested } = found.value
  return { fuel, unit: statedUnits(tables[0], suggested)[0] }
}
