import { weightedMedian } from '../quantile'
import { kernels, type Vectors } from './vectors'

/** The scale of `vectors.residuals`. A guess near it saves time and changes nothing else. */
export type ScaleRule = (vectors: Vectors, guess: number) => number

const normalQuartile = 0.6745

/** median|residual| / 0.6745, as `MASS::rlm` has it. Only the residuals in a band around the guess are listed. */
export const medianScale: ScaleRule = ({ residuals, copies, n, scratch }, guess) => {
  let median = NaN
  for (const band of [1.004, 1.06, 1.6, Infinity]) {
    const [low, high] = [(guess * normalQuartile) / band, band * guess * normalQuartile || Infinity]
    const listed = kernels.sizesBetween(residuals, copies, scratch, low || 0, high)
    median = weightedMedian(scratch.subarray(2, 2 + 2 * listed), scratch[0], n)
    if (!Number.isNaN(median)) break
  }
  return median / normalQuartile
}

/** The bisquare constant at which an S-estimate resists half the rows being wrong. */
export const breakdownConstant = 1.54764

/** How far Σρ is above its target, which it is at any scale under the true one. Its slope is left in `scratch[1]`. */
export function excessLoss({ residuals, copies, n, scratch }: Vectors, share: number, scale: number): number {
  kernels.bisquareLoss(residuals, copies, scratch, breakdownConstant * scale)
  return scratch[0] - share * n
}

/**
 * The scale at which the bisquare's ρ averages `share`: Newton's method on its logarithm, kept inside a bracket.
 * It gives up at `floor`, where too many rows fit exactly for any scale to do.
 */
export const lossScale =
  (share: number, floor: number): ScaleRule =>
  (vectors, guess) => {
    let [scale, low, high] = [guess, 0, Infinity]
    while (scale > floor && scale < Infinity) {
      const excess = excessLoss(vectors, share, scale)
      const step = excess === 0 ? 0 : Math.max(-2, Math.min(2, excess / vectors.scratch[1]))
      const next = scale * Math.exp(step)
      if (Math.abs(step) < 1e-7 || high - low < 1e-14 * scale) return next
      if (excess > 0) low = scale
      else high = scale
      scale = next > low && next < high ? next : Math.sqrt(low * high)
    }
    return scale
  }
