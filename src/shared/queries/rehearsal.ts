import type { Condition, RehearsalPlan } from '../plan/rehearsal'
import type { Scenario } from '../plan/scenario'

/** How near a scenario comes to the planted answer under one condition. */
export interface Accuracy {
  bias: number
  spread: number
  /** The root mean square error, and its own standard error from having only so many runs. */
  miss: number
  missError: number
}

export interface RehearsedRow {
  name: string
  kind: 'fullSample' | 'scenario' | 'savedModel'
  scenario: Scenario
  /** Why it cannot be rehearsed. */
  problem: string | null
  /** The runs made so far, and the most of them that could not be fitted under any one condition. */
  runs: number
  failed: number
  /** For each condition; empty where there is a problem, or no run yet. */
  accuracy: Accuracy[]
}

export interface Rehearsal {
  rate: number
  conditions: Condition[]
  /** How many spreads make half of an interval at the plan's confidence. */
  criticalValue: number
  /** Whether the baseline and the noise came from the comparison group alone. */
  isBlind: boolean
  /** The customers whose noise was drawn. */
  noiseCustomers: number
  comparisonCustomers: number
  rows: RehearsedRow[]
  isComplete: boolean
}

/** How many of the runs to make, for the quick rows and for the slow. */
export interface RunsSoFar {
  leastSquares: number
  robust: number
}

export type RehearsalQueries = {
  /** The answer if every claim were met, in the headline's units; null where claims do not give one. */
  claimedAnswer(argument: null): number | null
  rehearsal(request: { settings: RehearsalPlan; soFar?: RunsSoFar }): Rehearsal
}
