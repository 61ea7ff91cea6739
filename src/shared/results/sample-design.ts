/** One stratum of a sample, under a scenario. */
export interface StratumResult {
  name: string
  population: number
  /** In the fit to the full sample, and after the scenario's screens. */
  sampled: number
  kept: number
  /** How many each of those kept stands for; null where none is left. */
  standsFor: number | null
  /** Everyone in it is in the fit, so it adds no sampling error. */
  whole: boolean
}

export interface SampleDesignResults {
  /** None where the sample has only weights. */
  strata: StratumResult[]
  /** The sites' spread about the ratio of sums, as a share of their savings; null where there is no such ratio. */
  errorRatio: number | null
}
