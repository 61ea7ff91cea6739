// Carries decisions over to another table of customers.
import { dataTable } from '@main/import/data-table'
import { customerIds, type Ids, withoutZeros } from '@main/import/ids'
import type { Inputs } from '@main/import/inputs'
import { findColumn, hasColumn, type Table } from '@main/import/table'
import { typeOf } from '@main/import/values/column-type'
import { daysOf, isoDate } from '@main/import/values/dates'
import { numbersOf } from '@main/import/values/numbers'
import { textAt } from '@main/import/values/text'
import { attempt } from '@main/work/attempt'
import { customersOf } from '../sample/customers'

export interface Listing {
  table: Table
  ids: Ids
  /** False where the bills cannot be used as yet, so that only the tracking table's customers and columns are known. */
  isWhole: boolean
}

/** The customers as the files have them, before anything that the plan changes; undefined if they cannot be read. */
export function listingOf({ files, plan }: Inputs): Listing | undefined {
  const { decisions, missing, fill, participant, sampling, ...reading } = plan
  const inputs = { files, plan: reading }
  const whole = attempt(() => customersOf(inputs))
  if (whole.ok) return { table: whole.value.table, ids: whole.value.ids, isWhole: true }
  const tracked = attempt(() => {
    const table = dataTable(inputs)
    return { table, ids: customerIds(table, plan.id), isWhole: false }
  })
  return tracked.ok ? tracked.value : undefined
}

/** A cell in a form that is the same however a file spells it; null where there is none to read. */
export function cellOf(listing: Listing | undefined, id: string, name: string): string | null {
  const row = listing?.ids.rowOf(id) ?? -1
  if (!listing || row < 0 || !hasColumn(listing.table, name)) return null
  const column = findColumn(listing.table, name)
  const read = attempt(() => {
    const type = typeOf(column)
    const value = type === 'date' ? daysOf(column)[row] : type === 'text' ? NaN : numbersOf(column)[row]
    if (Number.isNaN(value)) return textAt(column, row)
    return type === 'date' ? isoDate(value) : String(Number(value.toPrecision(12)))
  })
  return read.ok ? read.value : null
}

/** What the table calls each id: itself, or the one id that differs only by leading zeros. Null for one that is gone. */
export function idsIn({ table, ids }: Listing, wanted: string[]): Map<string, string | null> {
  const alike = new Map(
    wanted.filter((id) => ids.rowOf(id) < 0).map((id): [string, string[]] => [withoutZeros(id), []])
  )
  if (alike.size > 0)
    for (let row = 0; row < table.rowCount; row++) alike.get(withoutZeros(ids.idAt(row)))?.push(ids.idAt(row))
  const named = new Set(wanted)
  return new Map(
    wanted.map((id) => {
      const [match, ...others] = ids.rowOf(id) < 0 ? (alike.get(withoutZeros(id)) ?? []) : [id]
      return [id, match === id || (match !== undefined && others.length === 0 && !named.has(match)) ? match : null]
    })
  )
}
