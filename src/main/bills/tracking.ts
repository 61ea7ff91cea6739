import type { Categories } from '@main/import/values/categories'
import type { Table } from '@main/import/table'

/** The tracking table as the plan reads it: after its `missing`, `fill` and corrections. Arrays go by row. */
export interface Tracking {
  table: Table
  /** 1 for a participant, where the plan says who took part. Otherwise a date or a claim marks one. */
  tookPart?: Uint8Array
  /** What the plan changes in a column; equal for equal changes. */
  recoding(column: string): unknown
  days(column: string): Float64Array
  categories(column: string): Categories
}
