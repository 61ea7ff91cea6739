import { sharedArray } from '@main/work/shared-array'
import { isByValue, type Participant } from '@shared/plan/program'
import type { Customers } from './customers'
import { testOf } from './eligibility'
import { type ColumnUse, valuesOf } from './variables'

/** Who in a sample took part. The rest are the comparison group. */
export interface Sides {
  /** By index in the sample, on shared memory: 1 for a participant. */
  tookPart: Uint8Array
  participants: number
  comparison: number
}

/** By row: 1 for a participant and 0 for anyone else. */
export function whoTookPart(customers: Customers, participant: Participant): Uint8Array {
  const tookPart = sharedArray(Uint8Array, customers.table.rowCount)
  if (isByValue(participant)) {
    const { holds } = testOf(customers, { variable: { category: participant.column }, among: participant.among })
    for (let row = 0; row < tookPart.length; row++) tookPart[row] = Number(holds(row))
  } else {
    const values = valuesOf(customers, participant)
    for (let row = 0; row < tookPart.length; row++) tookPart[row] = values[row] ? 1 : 0
  }
  return tookPart
}

export function sidesOf({ tookPart: byRow }: Customers, rows: Int32Array): Sides | undefined {
  if (!byRow) return undefined
  const tookPart = sharedArray(Uint8Array, rows.length)
  let participants = 0
  for (let i = 0; i < rows.length; i++) participants += tookPart[i] = byRow[rows[i]]
  return { tookPart, participants, comparison: rows.length - participants }
}

/** Whether there is a comparison group, none of whom has a value in this column, while some participant does. */
export function isOfParticipants(customers: Customers, { column, as }: ColumnUse): boolean {
  const { tookPart } = customers
  if (!tookPart?.includes(0)) return false
  const codes = as === 'category' ? customers.categories(column).codes : undefined
  const values = codes ?? (as === 'date' ? customers.days(column) : customers.numbers(column))
  const hasValue = (row: number): boolean => (codes ? codes[row] >= 0 : !Number.isNaN(values[row]))
  return !tookPart.some((took, row) => !took && hasValue(row)) && tookPart.some((_, row) => hasValue(row))
}

/** The same values, with 0 for each of the comparison group who has none. */
export function zeroForComparison(values: Float64Array, tookPart: ArrayLike<number>): Float64Array {
  const filled = sharedArray(Float64Array, values.length)
  for (let row = 0; row < values.length; row++) filled[row] = tookPart[row] ? values[row] : values[row] || 0
  return filled
}
