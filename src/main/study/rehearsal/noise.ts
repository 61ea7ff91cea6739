import type { Observations } from '@main/regression/kind'
import { fitOf, withOutcome } from '@main/regression/regression'
import { median } from '@main/stats/quantile'
import { sharedArray } from '@main/work/shared-array'
import { usageBeforeOf } from '@shared/plan/usage-before'
import { sampleValues, type Study } from '../study'

/** With fewer in the comparison group, their noise is too thin a picture, and everyone's is used. */
const leastForBlind = 100

/** What customers would have used with no program, and the real noise around that. Plain data on shared memory. */
export interface Noise {
  isBlind: boolean
  /** By row. */
  baseline: Float64Array
  /** The indices of the customers who lend their noise. */
  donors: Int32Array
  /** By row, for donors: their residuals over their `scale`, centred. */
  residuals: Float64Array
  /** By index: the customer's size to the power at which noise grows with it. */
  scale: Float64Array
}

/** Each customer's usage before, or failing that their claim. One who has none counts as of the median size. */
export function sizesOf(study: Study): Float64Array {
  const sizes = sampleValues(study, usageBeforeOf(study.plan) ?? study.plan.claimed ?? 1)
  const usual = median(sizes.filter((size) => size > 0)) || 1
  return sizes.map((size) => (size > 0 ? size : usual))
}

/**
 * The outcome with participants' own hidden. Where a participant has rows from before the work, their mean stands in,
 * since a customer effect takes its level from it.
 */
function withoutParticipants({ first, outcome, term }: Observations, isDonor: Float64Array): Float64Array {
  const hidden = outcome.slice()
  for (let i = 0; i < isDonor.length; i++) {
    if (isDonor[i]) continue
    let [sum, before] = [0, 0]
    for (let row = first[i]; row < first[i + 1]; row++)
      if (term[row] === 0) [sum, before] = [sum + outcome[row], before + 1]
    hidden.fill(before > 0 && before < first[i + 1] - first[i] ? sum / before : 0, first[i], first[i + 1])
  }
  return hidden
}

/** The slope of log noise on log size, kept between 0 (the same for all) and 1 (in proportion). */
function noisePower(first: Int32Array, misses: Float64Array, donors: Int32Array, sizes: Float64Array): number {
  let [n, sumX, sumY, sumXX, sumXY] = [0, 0, 0, 0, 0]
  for (const i of donors) {
    let squares = 0
    for (let row = first[i]; row < first[i + 1]; row++) squares += misses[row] ** 2
    if (squares === 0) continue
    const [x, y] = [Math.log(sizes[i] / sizes[0]), Math.log(squares / (first[i + 1] - first[i])) / 2]
    n += 1
    sumX += x
    sumY += y
    sumXX += x * x
    sumXY += x * y
  }
  const slope = (n * sumXY - sumX * sumY) / (n * sumXX - sumX * sumX)
  return Number.isFinite(slope) ? Math.min(1, Math.max(0, slope)) : 0
}

export function noiseOf(study: Study, observations: Observations, sizes: Float64Array): Noise {
  const { regression, sample } = study
  const { first, term } = observations
  const isBlind = (sample.sides?.comparison ?? 0) >= leastForBlind
  const isDonor = new Float64Array(regression.customers).map((_, i) => Number(!isBlind || !sample.sides?.tookPart[i]))
  const outcome = withoutParticipants(observations, isDonor)
  const fit = fitOf(withOutcome(regression, outcome), isDonor)
  const misses = fit.misses()
  const expected = outcome.map((value, row) => value - misses[row])
  // Whatever answer those expectations hold is taken out, so that the planted one is all there is.
  const found = fitOf(withOutcome(regression, expected)).coefficients[regression.headline]
  const baseline = sharedArray(Float64Array, outcome.length)
  for (let row = 0; row < outcome.length; row++) baseline[row] = expected[row] - found * term[row]

  const donors = sharedArray(Int32Array, fit.weighting.n)
  for (let i = 0, k = 0; i < isDonor.length; i++) if (isDonor[i]) donors[k++] = i
  const power = noisePower(first, misses, donors, sizes)
  const scale = sharedArray(Float64Array, sizes.length)
  for (let i = 0; i < sizes.length; i++) scale[i] = sizes[i] ** power

  const residuals = sharedArray(Float64Array, outcome.length)
  let [sum, rows] = [0, 0]
  for (const i of donors) {
    for (let row = first[i]; row < first[i + 1]; row++, rows++) sum += residuals[row] = misses[row] / scale[i]
  }
  for (let row = 0; row < residuals.length; row++) residuals[row] -= sum / rows
  return { isBlind, baseline, donors, residuals, scale }
}
