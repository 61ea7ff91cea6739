import { observationsOf } from '@main/regression/regression'
import { below, type Random, uniform } from '@main/stats/random'
import { sharedArray } from '@main/work/shared-array'
import type { Condition } from '@shared/plan/rehearsal'
import { sampleValues, type Study } from '../study'
import { type Noise, noiseOf, sizesOf } from './noise'

/** All that a run needs to make up the study's outcomes. Plain data on shared memory. */
export interface Planting extends Noise {
  /** Customer i has the rows from `first[i]` up to `first[i + 1]`. */
  first: Int32Array
  /** By row: what the planted answer adds to the outcome. */
  effect: Float64Array
  /** The indices of the customers who have an effect. */
  savers: Int32Array
  /** For each of those, what multiplies their effect where the rate falls with size. */
  sizeFactors: Float64Array
}

const sizeFactorRange = { smallest: 1.4, largest: 0.6 }

/** The headline is `scale` times a coefficient, over the mean of any `per`. So each effect is in proportion to `per`. */
function effectOf(study: Study, first: Int32Array, term: Float64Array, rate: number): Float64Array {
  const { scale = 1, per = 1 } = study.model.headline
  const amounts = sampleValues(study, per)
  const effect = sharedArray(Float64Array, term.length)
  for (let i = 0; i < amounts.length; i++) {
    for (let row = first[i]; row < first[i + 1]; row++) effect[row] = (rate / scale) * term[row] * amounts[i] || 0
  }
  return effect
}

/** Falling evenly with rank, and rescaled so that the total is unchanged. */
function sizeFactorsOf(savers: number[], sizes: Float64Array, totals: Float64Array): Float64Array {
  const { smallest, largest } = sizeFactorRange
  const ranked = [...savers.keys()].sort((a, b) => sizes[savers[a]] - sizes[savers[b]])
  const factors = sharedArray(Float64Array, savers.length)
  let [total, changed] = [0, 0]
  ranked.forEach((k, rank) => {
    factors[k] = smallest + ((largest - smallest) * rank) / Math.max(1, savers.length - 1)
    total += totals[savers[k]]
    changed += totals[savers[k]] * factors[k]
  })
  for (let k = 0; k < factors.length; k++) factors[k] *= changed === 0 ? 1 : total / changed
  return factors
}

export function plantingOf(study: Study, rate: number): Planting {
  const observations = observationsOf(study.regression)
  const first = sharedArray(Int32Array, observations.first.length)
  first.set(observations.first)
  const sizes = sizesOf(study)
  const effect = effectOf(study, first, observations.term, rate)
  const totals = new Float64Array(sizes.length)
  const standsFor = study.sample.sampling?.weights
  for (let i = 0; i < sizes.length; i++) {
    for (let row = first[i]; row < first[i + 1]; row++) totals[i] += effect[row] * (standsFor?.[i] ?? 1)
  }
  const saving = [...totals.keys()].filter((i) => totals[i] !== 0)
  const savers = sharedArray(Int32Array, saving.length)
  savers.set(saving)
  const sizeFactors = sizeFactorsOf(saving, sizes, totals)
  return { ...noiseOf(study, observations, sizes), first, effect, savers, sizeFactors }
}

/** Box and Muller's transform. */
const normal = (random: Random): number =>
  Math.sqrt(-2 * Math.log(1 - uniform(random))) * Math.cos(2 * Math.PI * uniform(random))

/** Each customer borrows one donor's residuals, month for month, so that months stay as alike as they really are. */
function withNoise({ first, baseline, donors, residuals, scale }: Planting, random: Random): Float64Array {
  const outcome = new Float64Array(baseline.length)
  for (let i = 0; i < scale.length; i++) {
    const donor = donors[below(random, donors.length)]
    const [start, length] = [first[donor], first[donor + 1] - first[donor]]
    for (let row = first[i]; row < first[i + 1]; row++) {
      outcome[row] = baseline[row] + scale[i] * residuals[start + ((row - first[i]) % length)]
    }
  }
  return outcome
}

/** One run: its outcome under any condition. Conditions share the run's luck, so that they differ only in savings. */
export function plantedRun(planting: Planting, random: Random): (condition: Condition) => Float64Array {
  const { first, effect, savers, sizeFactors } = planting
  const unsaved = withNoise(planting, random)
  const deviates = new Float64Array(savers.length).map(() => normal(random))
  return ({ unevenness, bySize }) => {
    const outcome = unsaved.slice()
    // A lognormal with this log variance, and half of it as its negative log mean, has mean 1.
    const variance = Math.log1p(unevenness ** 2)
    const sd = Math.sqrt(variance)
    for (let k = 0; k < savers.length; k++) {
      const factor = bySize ? sizeFactors[k] : Math.exp(sd * deviates[k] - variance / 2)
      for (let row = first[savers[k]]; row < first[savers[k] + 1]; row++) outcome[row] += factor * effect[row]
    }
    return outcome
  }
}
