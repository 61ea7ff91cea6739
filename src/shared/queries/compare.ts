import type { DiagnosticKey } from '../diagnostics'
import type { FragilityTarget } from '../plan/plan'
import type { ScenarioMethod } from '../plan/scenario'
import type { Headline, PassResult } from '../result'

/** What customers can be split into subgroups by. */
export type Splitter = { category: string } | { year: string }

export interface Customer {
  row: number
  id: string
}

/** How many of a group's `size` customers something is true of. */
export interface GroupCount {
  label: string
  size: number
  count: number
}

/** The share of each side that a screen removes or downweights as high savers. */
export interface HighSavers {
  participants: number
  comparison: number
  /** Whether it takes clearly more of them from the participants. */
  removesSavings: boolean
}

export interface ScenarioFit {
  /** Where it screens somebody, and there are both sides. */
  highSavers?: HighSavers
  /** With the formula's interval. Null where there is a `problem`. */
  headline: Headline | null
  problem: string | null
  /** The customers that the screens leave. The other figures are null where they could not be run. */
  n: number | null
  passes: PassResult[]
  /** Like `claimedRemoved`, it counts from before decisions: those excluded, screened out or given no robust weight. */
  removed: number | null
  /** Among participants and among the comparison group, where there are both. */
  removedByGroup: GroupCount[]
  downweighted: number | null
  claimedRemoved: number | null
  ratioOfSums: number | null
}

/** The few customers who each move the full sample's headline furthest, furthest first. */
export interface Drivers {
  customers: Customer[]
  withoutFirst: number | null
  withoutAll: number | null
}

export interface CoefficientPair {
  name: string
  isHeadline: boolean
  full: number | null
  fullSe: number | null
  treated: number | null
  treatedSe: number | null
}

export interface ScenarioDetail {
  coefficients: CoefficientPair[]
  groupings: { name: string; groups: GroupCount[] }[]
}

export interface Span {
  first: number
  count: number
}

export interface ListedCustomer extends Customer {
  /** Why the customer is in the list. */
  note?: string
  claimed: number | null
  /** The headline once this customer and those before have gone, in a list that has an order of removal. */
  estimate?: number | null
}

export interface CustomerPage {
  total: number
  first: number
  customers: ListedCustomer[]
}

export type CustomerList =
  | { kind: 'treated'; scenario: ScenarioMethod }
  | { kind: 'curve'; measure: DiagnosticKey; removed: number }
  | { kind: 'fragility'; target: FragilityTarget }
  | { kind: 'overlap'; cutoff: 'low' | 'high'; diagnostics: DiagnosticKey[] }

export interface CurvePoint {
  removed: number
  /** A round cutoff that removes exactly these customers. */
  cutoff: number
  /** The score of the worst customer still in, which is the lowest such cutoff. */
  score: number
  estimate: number | null
  claimedRemoved: number | null
}

export interface CutoffCurve {
  /** Cutoffs and scores are multiples of the low cutoff of each customer's own side. */
  bySide: boolean
  measure: DiagnosticKey
  n: number
  full: Headline
  /** In order of removal. A long curve is thinned, keeping its extremes. */
  points: CurvePoint[]
  /** `removed` is null for a cutoff past the curve's end. */
  marks: { name: 'low' | 'high'; cutoff: number; removed: number | null }[]
  /** The largest steps that one customer causes, largest first. */
  jumps: (Customer & { removed: number; score: number; from: number; to: number })[]
}

export interface FragilityFinding {
  target: FragilityTarget
  reached: boolean
  n: number
  removed: number
  estimate: number
  claimedRemoved: number | null
}

/** For each set of diagnostics, how many customers those flag and the others do not; the largest sets first. */
export type Overlap = { diagnostics: DiagnosticKey[]; count: number }[]

export interface Subgroup {
  name: string
  /** For "All others": how many values it gathers. */
  gathers?: number
  /** One for each row of the plan's comparison. Its counts leave out a comparison group that all subgroups share. */
  fits: ScenarioFit[]
}

export interface Subgroups {
  levels: Subgroup[]
  /** The size of the comparison group that every subgroup shares. */
  shared: number
}

export interface CompareQueries {
  scenarioFit(scenario: ScenarioMethod): ScenarioFit
  /** One for each row of the plan's comparison. */
  comparisonFits(argument: null): ScenarioFit[]
  scenarioDetail(scenario: ScenarioMethod): ScenarioDetail
  drivers(argument: null): Drivers
  customerList(argument: { list: CustomerList; span: Span }): CustomerPage
  customerListCsv(list: CustomerList): Uint8Array
  cutoffCurve(diagnostic: DiagnosticKey): CutoffCurve
  fragility(target: FragilityTarget): FragilityFinding
  overlap(cutoff: 'low' | 'high'): Overlap
  subgroups(splitter: Splitter): Subgroups
  fingerprint(argument: null): string
}
