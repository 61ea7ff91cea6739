import type { BootstrapMethod } from '../bootstrap'
import type { Bootstrap } from '../plan/bootstrap'
import type { ScenarioMethod } from '../plan/scenario'
import type { Problem } from '../problems'
import type { BootstrapResult, Headline } from '../result'

export interface BootstrapOutcome extends BootstrapResult {
  method: BootstrapMethod
  replicates: number
  /** The customers in each draw. */
  size: number
  /** The scenario's own estimate, with the formula's interval. */
  formula: Headline | null
  /** The headlines of the draws that have one, ascending. */
  draws: Float64Array
  warnings: Problem[]
}

/** Customers who hide each other from the single-row diagnostics. */
export interface MaskedCluster {
  rows: Int32Array
  sentence: string
}

/** How a robust fit treats one customer. Both residuals are in robust scales. */
export interface WeighedCustomer {
  row: number
  id: string
  weight: number
  fitted: number
  residual: number
  ordinaryResidual: number
  claimed: number | null
}

export interface WeightGroup {
  customers: number
  claimedShare: number | null
}

export interface RobustDetails {
  /** The customers that the estimator was given. */
  n: number
  scale: number
  robust: Headline
  /** Least squares on the same customers. */
  ordinary: Headline | null
  /** Those with some weight but under half, and those with none. */
  little: WeightGroup
  none: WeightGroup
  /** Of those two groups, the few hundred furthest from the fit, furthest first. */
  furthest: WeighedCustomer[]
  /** Everyone else, or an even spread of them where there are too many to draw. */
  others: WeighedCustomer[]
}

export interface RobustQueries {
  /** The customers in the sample, which settles the usual number of draws. */
  sampleSize(argument: null): number
  robustDetails(argument: ScenarioMethod): RobustDetails
  /** A bootstrap of one of the plan's scenarios; it need not be among the plan's `bootstraps`. */
  bootstrap(argument: { bootstrap: Bootstrap; background?: boolean }): BootstrapOutcome
  /** Null where the outlier map finds none. Refused where it cannot be drawn. */
  maskedCluster(argument: null): MaskedCluster | null
}
