import type { RowSet } from '../diagnose/row-set'
import type { FlagRule, Mark, Named, Plotted, Point, Quantity, Scatter } from '../diagnose/scatter'
import type { RuleLimits } from '../result'
import type { Cell } from '../table-text'
import type { GroupCount, Splitter } from './compare'

/** Which fit is diagnosed: that before the evaluator's decisions, or that after. */
export interface Viewpoint {
  after: boolean
}

export interface FitOutline {
  n: number
  sigma: number
  /** Whether participants and the comparison group have cutoffs of their own. */
  lopsided: boolean
  headline: number
  /** The coefficients that the fit estimates, the headline's first. */
  coefficients: { name: string; value: number }[]
}

/** What leaving some customers out would do. */
export interface Effect {
  customers: number
  groups: GroupCount[]
  claimedShare: number | null
  /** Null where the rest cannot be fitted. */
  headlineWithout: number | null
}

export interface FlagEffect extends Effect {
  limits: RuleLimits
  /** Flagged, but in `headlineWithout` as in any scenario: their group is spared, or the evaluator keeps them. */
  staying: number
  sparedGroups: { name: string; level: string; size: number }[]
  /** How many the rule would flag if the model were right and its errors normal. */
  byChance: number | null
}

export type ListFilter = 'flagged' | 'selected' | 'decided' | 'all'

export interface Listing extends Viewpoint {
  filter: ListFilter
  /** The rules that `flagged`, and the reasons in words, go by. */
  rules: FlagRule[]
  selection?: RowSet
  /** Part of an id. It narrows what the filter lists. */
  search: string
  order: { by: Quantity | 'id' | 'flags' | 'decision'; descending: boolean }
  /** With a rule, the values that it flags are pointed out. */
  columns: { label: string; quantity: Quantity; rule?: FlagRule }[]
}

export interface ListedCustomer extends Named {
  why: string
  decision: string
  values: number[]
  beyond: boolean[]
}

export type DiagnoseQueries = {
  fitOutline(viewpoint: Viewpoint): FitOutline
  scatter(request: Viewpoint & Plotted & { selection?: RowSet; open?: number }): Scatter
  /** The customer nearest a position, within `reach` of it on each axis. */
  customerNear(request: Viewpoint & Plotted & { at: Point; reach: Point }): Mark | null
  customersInside(request: Viewpoint & Plotted & { outline: Point[] }): RowSet
  flagEffects(request: Viewpoint & { rules: FlagRule[]; groupBy?: Splitter }): FlagEffect[]
  /** `rows` are the selected who are in the fit in view. Their effect is on the answer as it stands, after decisions. */
  selectionEffect(request: Viewpoint & { selection: RowSet }): Effect & { rows: RowSet }
  listedPage(request: Listing & { first: number; count: number }): {
    total: number
    first: number
    customers: ListedCustomer[]
  }
  listedRows(listing: Listing): RowSet
  listedCells(listing: Listing): Cell[][]
  listedCsv(listing: Listing): Uint8Array
}
