import { checkpoint } from '@main/work/job'
import { refuse } from '@shared/problems'
import { type Basis, levelCount } from '../basis'
import { columnSums, rowPass } from '../passes'
import { coefficientsAt, type Fit, refit, residualFactorsAt, residualsOf } from '../refit'
import { times, transposedTimes } from '../square'
import { curvatureWhitener } from './bread'
import { dampedSlopes, type Psi, weigh } from './psi'
import type { ScaleRule } from './scale'
import { kernels, type Vectors } from './vectors'

/** What is being solved: Σψ(residual / scale)·x = 0, the scale following its rule. */
export interface Equations {
  basis: Basis
  vectors: Vectors
  psi: Psi
  scaleOf: ScaleRule
  /** A scale this small is rounding error. */
  zeroScale: number
  /** How many scales a hastened step may move a residual. A longer one could land by another solution. */
  stride: number
  /** It has settled once a step is under this many standard errors. */
  tolerance: number
}

export interface Solution {
  coefficients: Float64Array
  scale: number
  settled: boolean
}

export const mostIterations = 1000
/** A step that stops shrinking under this many standard errors has met the limits of arithmetic. */
const rounding = 1e-5

/** The scale of the residuals in hand. */
export function rescale({ vectors, scaleOf, zeroScale }: Equations, guess: number): number {
  const scale = scaleOf(vectors, guess)
  return scale > zeroScale ? scale : refuse('robustScaleZero')
}

/**
 * Iteratively reweighted least squares, from the residuals in `vectors`, where it leaves the last.
 *
 * Reweighting takes ψ(u) / u for the curvature, which overstates it, and so can creep for hundreds of steps. Newton's
 * method takes ψ′(u), and can leap to another solution. So each step takes a blend: `damping` is 1 for reweighting and
 * 0 for Newton, and is as small as keeps the step within `stride`. That follows reweighting's own path, faster.
 *
 * `near` is for residuals that are close to the solution already: their coefficients, and any fit to the same rows.
 */
export function solve(
  equations: Equations,
  scaleGuess: number,
  iterations = mostIterations,
  near?: { fit: Fit; coefficients: Float64Array }
): Solution {
  const { vectors, psi, stride, tolerance } = equations
  let scale = rescale(equations, scaleGuess)
  const weights = weigh(psi, vectors, scale)
  let fit = near?.fit ?? refit(equations.basis, weights)
  let factors = near ? residualFactorsAt(fit.basis, near.coefficients) : fit.residualFactors
  let trial = factors
  let gradient: Float64Array = new Float64Array()
  let curvature: Float64Array | undefined
  let [damping, size, smallestSize, sinceSmallest] = [1, Infinity, Infinity, 0]
  let [leastDamping, fittedScale] = [0, scale]

  for (let iteration = 1; ; iteration++) {
    checkpoint()
    rowPass('combine', fit.basis, trial, vectors.trial)
    const move = kernels.largestMove(vectors.residuals, vectors.trial, vectors.weights) / scale
    const [lastSize, lastGradient, lastFactors] = [size, gradient, factors]
    let overshot = curvature !== undefined && move > stride
    if (!overshot) {
      ;[vectors.residuals, vectors.trial, factors] = [vectors.trial, vectors.residuals, trial]
      scale = rescale(equations, scale)
      weigh(psi, vectors, scale)
      gradient = gradientOf(fit.basis, vectors)
      size = Math.hypot(...times(fit.whitener, gradient, levelCount(fit.basis))) / scale
      const slopeAlong = (of: Float64Array): number =>
        of.reduce((sum, g, j) => sum + g * (lastFactors[j] - factors[j]), 0)
      const turnsBack = curvature !== undefined && size > 0.7 * lastSize && slopeAlong(gradient) < 0
      overshot = turnsBack && size > lastSize && slopeAlong(gradient) < -0.5 * slopeAlong(lastGradient)
      // Hastened steps and the scale can chase each other for ever, where plain reweighting settles.
      if (turnsBack || (curvature && sinceSmallest > 10)) leastDamping += 0.1
    }
    ;[smallestSize, sinceSmallest] = size < smallestSize ? [size, 0] : [smallestSize, sinceSmallest + 1]
    const settled = size < tolerance || (size < rounding && sinceSmallest > 20)
    if (settled || iteration >= iterations) return { coefficients: coefficientsAt(fit, factors), scale, settled }

    // At worst a step grows as 1 / damping, so this aims the next at half the stride.
    damping = overshot ? 4 * damping + 0.05 : damping * Math.max(0.05, (2 * move) / stride)
    // As a junk value loses its hold the scale plunges, and only a refit renews a basis that has lost its digits.
    const hasPlunged = scale < fittedScale / 2
    damping = hasPlunged ? 1 : Math.min(1, Math.max(leastDamping, damping))
    // A curvature that is doing well is kept, which saves most of a step's work.
    if (overshot || hasPlunged || !curvature || size > 0.2 * lastSize) {
      for (curvature = undefined; !curvature && damping < 1;) {
        curvature = curvatureWhitener(fit, dampedSlopes(psi, vectors, scale, damping))
        if (!curvature) damping = Math.min(1, 4 * damping + 0.05)
      }
    }
    if (curvature) trial = stepped(fit.basis, factors, curvature, gradient)
    else {
      fit = refit(fit.basis, weigh(psi, vectors, scale))
      ;[trial, fittedScale] = [fit.residualFactors, scale]
    }
  }
}

/** One plain reweighting, which is all that a start of the S-estimate gets. */
export function reweightOnce({ basis, vectors, psi }: Equations, scale: number): Fit {
  const fit = refit(basis, weigh(psi, vectors, scale))
  residualsOf(fit, vectors.residuals)
  return fit
}

/** Σ weight·residual·z over a basis. In a fit's orthonormal coordinates, it is the step that reweighting would take. */
function gradientOf(basis: Basis, { weights, residuals, scratch }: Vectors): Float64Array {
  kernels.multiply(weights, residuals, scratch)
  return columnSums(basis, scratch).subarray(0, -1)
}

/** The residual's factors after a Newton step. */
function stepped(basis: Basis, factors: Float64Array, curvature: Float64Array, gradient: Float64Array): Float64Array {
  const levels = levelCount(basis)
  const change = transposedTimes(curvature, times(curvature, gradient, levels), levels)
  return factors.map((factor, j) => factor - (change[j] ?? 0))
}
