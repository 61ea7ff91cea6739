import type { RowSet } from '../diagnose/row-set'
import type { FlagRule } from '../diagnose/scatter'
import type { DiagnosticRule } from '../plan/scenario'
import type { Viewpoint } from './diagnose'

export interface SourceValue {
  column: string
  text: string
  numeric: boolean
  /** It is the mean over the customer's months, and no one cell. */
  isMean?: boolean
  /** In a column of numbers, what the plan reads the cell as. */
  number?: number | null
  /** Of a number, the share of the customers with a lower one, counting half of those with the same. */
  percentileRank?: number | null
  /** Of a category, the share of the customers in it. */
  sharedBy?: number | null
}

export interface CustomerRecord {
  id: string
  fileName: string
  /** Null for an account that only the bills have. */
  sheetRow: number | null
  values: SourceValue[]
}

export interface CustomerInfluence {
  headline: number
  /** Null where the rest cannot be fitted. */
  headlineWithout: number | null
  outcome: number
  fitted: number
  diagnostics: { rule: DiagnosticRule; value: number; cutoff: number | null; flagged: boolean; rank: number | null }[]
  n: number
  why: string[]
}

export type CustomerQueries = {
  /** The customer as the files have them. It needs no model. */
  customerRecord(request: { row: number }): CustomerRecord | null
  customerInfluence(
    request: Viewpoint & { row: number; rules: FlagRule[] }
  ): (CustomerInfluence & Viewpoint) | { leftOut: string }
  /** The customer's DFBETAS for every coefficient. */
  customerDfbetas(request: Viewpoint & { row: number }): { coefficient: string; dfbetas: number }[]
  idsOfRows(rows: RowSet): string[]
  /** The customer of each of the plan's decisions, and what a corrected cell held. */
  decidedCustomers(request: null): { row: number; original?: string }[]
}
