import type { Buffers, Weighting } from './weighting'

/** How many of a population each row stands for. It is plain data, by index. */
export interface Sampling {
  /** s in the whole sample, scaled to a mean of 1. It is a factor of the design's weights. */
  weights: Float64Array
  /** The mean of s before it was scaled. */
  mean: number
  strata?: Strata
}

export interface Strata {
  /** By index, the stratum's place in the other arrays. */
  of: Int32Array
  names: string[]
  populations: Float64Array
  /** Where the rows are only part of a sample, as a subgroup is, how many others it has in each stratum. */
  others: Float64Array
}

/** What sampling comes to among the rows that are in one fit. */
export interface Sampled {
  /** By index, s scaled to a mean of 1 over those rows, and 0 for the rest. */
  standsFor: Float64Array
  /** Σs before it was scaled. */
  population: number
  /** With how many of each stratum are in, those others included. */
  strata?: Strata & { sizes: Float64Array }
}

/** The weighting in which the rows that are left stand for the population: those of a stratum, for all of it. */
export function underSampling(sampling: Sampling, { weights, counts, n }: Weighting, buffers: Buffers): Weighting {
  const copiesOf = (i: number): number => (weights[i] > 0 ? (counts ? counts[i] : 1) : 0)
  const strata = sampling.strata && { ...sampling.strata, sizes: sampling.strata.others.slice() }
  if (strata) for (let i = 0; i < weights.length; i++) strata.sizes[strata.of[i]] += copiesOf(i)
  const [standsFor, own, totals] = ['standsFor', 'sampledWeights', 'sampledTotals'].map(buffers)
  let population = 0
  for (let i = 0; i < weights.length; i++) {
    if (weights[i] === 0) standsFor[i] = 0
    else if (strata) standsFor[i] = strata.populations[strata.of[i]] / strata.sizes[strata.of[i]]
    else standsFor[i] = sampling.weights[i] * sampling.mean
    population += copiesOf(i) * standsFor[i]
  }
  for (let i = 0; i < weights.length; i++) {
    standsFor[i] *= n / population || 0
    own[i] = (weights[i] * standsFor[i]) / sampling.weights[i]
    totals[i] = own[i] * copiesOf(i)
  }
  return { weights: own, counts, totals, n, sampled: { standsFor, population, strata } }
}

/** The strata that have one row in and were not taken whole. Nothing shows how much such a stratum varies. */
export const loneStrata = ({ strata }: Sampled): string[] =>
  strata?.names.filter((_, h) => strata.sizes[h] === 1 && strata.populations[h] > 1) ?? []

/**
 * The standard error of Σ scores under sampling without replacement within strata, as in R's `survey` package.
 * `scores` already carry their rows' weights. Without strata, the sample is one stratum of an endless population.
 */
export function errorOfTotal(scores: Float64Array, { standsFor, strata }: Sampled): number {
  const [sizes, means, squares] = [0, 1, 2].map(() => new Float64Array(strata?.names.length ?? 1))
  // The others of a stratum are in its sample too, each with a score of 0.
  if (strata) sizes.set(strata.others)
  const eachRowIn = (visit: (score: number, stratum: number) => void): void =>
    scores.forEach((score, i) => standsFor[i] > 0 && visit(score, strata ? strata.of[i] : 0))
  eachRowIn((score, h) => (means[h] += (score - means[h]) / ++sizes[h]))
  eachRowIn((score, h) => (squares[h] += (score - means[h]) ** 2))
  strata?.others.forEach((others, h) => (squares[h] += others * means[h] ** 2))
  const variances = sizes.map((size, h) => {
    const unsampled = strata ? 1 - size / strata.populations[h] : 1
    return size === 0 || unsampled === 0 ? 0 : (unsampled * size * squares[h]) / (size - 1)
  })
  return Math.sqrt(variances.reduce((sum, variance) => sum + variance))
}

/** Sample designs in this field take a site's spread to grow with this power of its claim. */
const spreadPower = 0.8

/**
 * The error ratio of a ratio of sums: the sites' standard deviations about it, added up, over their measured total.
 * It sizes the next sample. Rows without weight, or without a positive claim, are passed over.
 */
export function errorRatio(measured: ArrayLike<number>, claimed: ArrayLike<number>, weights: Float64Array): number {
  const sum = (term: (i: number) => number): number =>
    weights.reduce((total, weight, i) => (weight > 0 && claimed[i] > 0 ? total + weight * term(i) : total), 0)
  const total = sum((i) => measured[i])
  const ratio = total / sum((i) => claimed[i])
  const squares = sum((i) => (measured[i] - ratio * claimed[i]) ** 2 / claimed[i] ** spreadPower)
  return Math.sqrt(squares * sum((i) => claimed[i] ** spreadPower)) / Math.abs(total)
}
