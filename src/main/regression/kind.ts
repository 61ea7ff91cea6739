import type { Deletions } from '@main/stats/greedy-deletion'
import type { Sampling, Strata } from '@main/stats/sampling'
import type { Buffers, Weighting } from '@main/stats/weighting'
import type { CustomerFit } from './fit'

/** What the sample's design adds to any regression. */
export interface SampleDesign {
  /** Its weights must be a factor of the regression's own. */
  sampling?: Sampling
  /** By index, 1 for a participant, where the sample is lopsided. A fit hands it to its `Diagnostics`. */
  lopsided?: Uint8Array
}

/** What can be read of any regression. */
export interface RegressionSize extends SampleDesign {
  customers: number
  /** The column whose coefficient is the headline. */
  headline: number
  /** For each column, whether the others explain it in the whole sample. */
  redundant: boolean[]
  /** Roughly the multiplications in one fit. It decides how work is shared out, never a result. */
  work: number
}

/** A regression's rows of data, one customer's after another's. */
export interface Observations {
  /** Customer i has the rows from `first[i]` up to `first[i + 1]`. */
  first: Int32Array
  outcome: Float64Array
  /** The headline's column. */
  term: Float64Array
  /** Where a customer has many rows, the place of each one's period among all periods. */
  period?: Int32Array
}

/** A search for the few customers whose removal takes the headline's coefficient to a target. */
export interface DeletionSearch {
  target: number
  /** The most customers to remove. */
  limit: number
  /** Indices that may not be removed. */
  kept: Int32Array
}

/** What a kind of regression must supply. regression.ts says what each does. */
export interface RegressionKind<Data> {
  fit(regression: Data, weighting: Weighting, buffers: Buffers): CustomerFit
  deletionPath(regression: Data, removals: Int32Array): Float64Array
  /** The same under `sampling.strata`, where the kind has a quicker way than a refit for every removal. */
  stratifiedPath?(regression: Data, strata: Strata, removals: Int32Array): Float64Array
  searchDeletions(regression: Data, search: DeletionSearch): Deletions
  observations(regression: Data): Observations
  withOutcome(regression: Data, outcome: Float64Array): Data
}
