import type { Inputs } from '@main/import/inputs'
import type { QueryAnswer } from '@shared/queries'
import { fuelIn, unitIn, type Fuel } from '@shared/units'
import { filesOf } from '../reading/source'
import { knownOf, suggestedBills } from './files'
import { valuesAcross } from './picker'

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
  const units = (unit === undefined ? [usage] : valuesAcross(found.tables, unit)).map((text) => unitIn(text)?.name)
  const ownUnit = units.find((name) => fuelIn(name) === fuel)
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
