import { type Sampled, type Sampling, underSampling } from '@main/stats/sampling'
import { freshBuffers } from '@main/stats/weighting'
import { samplingOf } from './sample/sampling'
import { sampleOf } from './sample/sample'
import type { Study } from './study'

/** A study's sampling once a screen has removed these rows. Only for part of a sample can it differ: its others may go. */
export function samplingAfter(
  { inputs, plan, customers, sample }: Study,
  removed: Iterable<number>
): Sampling | undefined {
  const { part } = inputs
  if (!part || !plan.sampling || !sample.sampling?.strata) return sample.sampling
  const gone = new Set(removed)
  const others = sampleOf({ ...inputs, part: undefined }).rows.filter((row) => !part.has[row] && !gone.has(row))
  return { ...sample.sampling, strata: samplingOf(customers, plan.sampling, sample.rows, others).strata }
}

/**
 * How many each customer stands for (`standsFor`, with a mean of 1) once those with a weight of 0 have left, and what
 * is left of each stratum. Without sampling, everyone who is in stands for one.
 */
export function sampledAmong(sampling: Sampling | undefined, weights: Float64Array): Sampled {
  const isIn = weights.map((weight) => Number(weight > 0))
  const weighting = { weights: isIn, totals: isIn, n: isIn.reduce((count, one) => count + one, 0) }
  const sampled = sampling && underSampling(sampling, weighting, freshBuffers(weights.length)).sampled
  return sampled ?? { standsFor: isIn, population: weighting.n }
}
