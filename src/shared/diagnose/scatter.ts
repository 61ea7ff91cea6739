import type { RobustEstimator } from '../estimators'
import type { DiagnosticKey } from '../diagnostics'
import type { Decision } from '../plan/decision'
import type { DiagnosticRule, Rule } from '../plan/scenario'
import type { Variable } from '../plan/variable'
import type { RuleLimits } from '../result'
import type { Range, Scale } from './scale'

export type DiagnosticChoice = Omit<DiagnosticRule, 'cutoff'>

/** A number for each customer in the fit. */
export type Quantity =
  | ({ kind: 'diagnostic' } & DiagnosticChoice)
  | ({ kind: 'score' } & DiagnosticChoice)
  /** From 1, for the highest score. */
  | ({ kind: 'rank' } & DiagnosticChoice)
  /** What a normal sample would have at the customer's place among the diagnostic's values. */
  | { kind: 'rankit'; measure: DiagnosticKey }
  | { kind: 'variable'; variable: Variable }
  | { kind: 'fitted' | 'sheetRow' | 'headlineWithout' }
  /** What the other terms leave unexplained of a term, or of the outcome. */
  | { kind: 'partialTerm' | 'partialOutcome'; coefficient: string }
  | { kind: 'robustFitted' | 'robustResidual' | 'robustStandardized' | 'robustWeight'; estimator: RobustEstimator }
  | { kind: 'robustDistance' }

export type VariableRule = Extract<Rule, { variable: Variable }>
/** Flags by the fixed limits of a robust fit: far from it, or far from the other customers' terms. */
export type RobustRule = { robust: 'outlier'; estimator: RobustEstimator } | { robust: 'distant' }
export type FlagRule = DiagnosticRule | VariableRule | RobustRule

export type AxisName = 'x' | 'y'
export const axisNames = ['x', 'y'] as const
export type Point = Record<AxisName, number>

/** Whether an axis has a log scale; `ifSkewed`, where a few extremes would squeeze everyone else into a corner. */
export type Stretch = boolean | 'ifSkewed'

/** What is plotted. Without `y` it is a histogram, in whose bars the customers are stacked. */
export interface Plotted {
  x: Quantity
  y?: Quantity
  /** With an axis, a rule is about that axis's quantity, and its limits are drawn. */
  flags: { rule: FlagRule; axis?: AxisName }[]
  stretched?: Partial<Record<AxisName, Stretch>>
  zoom?: Record<AxisName, Range>
}

export interface Named {
  row: number
  id: string
}

/** A customer who is drawn as a point. */
export interface Mark extends Named {
  position: Point
  value: Point
  /** How many of the plot's rules flag them. */
  flags: number
  /** Every rule that flags them spares their group. */
  spared: boolean
  selected: boolean
  decision?: Decision['action']
}

export const crowdKinds = ['ordinary', 'flagged', 'selected', 'decided'] as const

/** The customers who are not drawn as points, counted in cells, by rows from the bottom left. */
export interface Density {
  columns: number
  counts: Uint32Array
  /** For each cell, a place in `crowdKinds`. */
  kinds: Uint8Array
}

export interface CutoffLine {
  /** The rule's place in `flags`. */
  flag: number
  axis: AxisName
  side: 'min' | 'max'
  value: number
  /** Where each side has its own line: whose it is and, for a diagnostic, what their low cutoff comes to. */
  whose?: 'participants' | 'comparison'
  low?: number
}

export interface Scatter {
  scales: Record<AxisName, Scale>
  marks: Mark[]
  density?: Density
  /** Of a histogram: equal bars from `start`, in positions. A large selection is counted in them, not marked. */
  bars?: { start: number; width: number; counts: number[]; selected?: number[] }
  /** What each rule comes to. */
  limits: RuleLimits[]
  lines: CutoffLine[]
  /** With a rule on each axis, and no zoom: the customers within and beyond x's, by those below, within and above y's. */
  regions?: [number[], number[]]
  n: number
  flagged: number
  /** The flagged customers whom a zoom leaves out of view. */
  hidden: number
  /** What else a reader must know about how it was drawn. */
  note?: string
}
