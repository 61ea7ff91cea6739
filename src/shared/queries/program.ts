import type { DesignKind } from '../plan/choices'
import type { ScenarioMethod } from '../plan/scenario'
import type { ResultsBasis } from '../results/basis'
import type { Figure, GroupResults, MeasureResults, ProgramFigures } from '../results/figures'
import type { SampleDesignResults } from '../results/sample-design'
import type { Splitter } from './compare'

/** The program as the table has it: everyone, whether or not a model can use them. */
export interface ProgramFacts {
  participants: number
  comparison: number
  /** The participants' total; null where the plan names no claim. */
  claimed: number | null
  /** Participants whose claim is zero or blank. */
  withoutClaim: number
  /** Customers of the comparison group whose claim is not zero. */
  comparisonWithClaim: number
  /** The claim's parts, where rows were combined by measure group. */
  measures: { name: string; participants: number; claimed: number }[]
}

export type ProgramCount = Pick<ProgramFigures, 'participants' | 'claimed' | 'openYears'>

export interface ProgramResults {
  basis: ResultsBasis
  figures: ProgramFigures
  /** What the table adds up to, whether or not the plan overrides it. */
  tracked: ProgramCount
  /** The participants who fail an eligibility rule, whether or not the total covers them. */
  ineligible: ProgramCount
  /** The comparison group that the scenario keeps. */
  comparison: number
  /** Where the study is a sample. */
  sample: SampleDesignResults | null
}

export interface CrossCheck {
  kind: DesignKind
  name: string
  analysed: number
  rate: Figure | null
  perParticipant: Figure | null
  /** A slope that does not scale to a total. */
  isSlope: boolean
  problem: string | null
}

/** Intervals here are the formula's. `shownResults` and its kin turn them into those that are shown. */
export interface ProgramQueries {
  /** Null where the plan does not say who took part, or its headline does not scale to a program. */
  programResults(scenario: ScenarioMethod): ProgramResults | null
  groupResults(argument: { scenario: ScenarioMethod; splitter: Splitter }): GroupResults
  /** Null where the claim has no parts. */
  measureResults(scenario: ScenarioMethod): MeasureResults | null
  crossChecks(scenario: ScenarioMethod): CrossCheck[]
}
