import { checkpoint } from '@main/work/job'
import { refuse } from '@shared/problems'
import { type Basis, levelCount } from '../basis'
import { columnSums, rowPass } from '../passes'
import { coefficientsAt, type Fit, refit, residualsOf } from '../refit'
import { times, transposedTimes } from '../square'
import { curvatureWhitener } from './bread'
import { type Psi, slopes, weigh } from './psi'
import type { ScaleRule } from './scale'
import { kernel, type Vectors } from './vectors'

/** What is being solved: Σψ(residual / scale)·x = 0, the scale following its rule. */
export interface Equations {
  basis: Basis
  vectors: Vectors
  psi: Psi
  scaleOf: ScaleRule
  /** A scale this small is rounding error. */
  zeroScale: number
}

export interface Solution {
  coefficients: Float64Array
  scale: number
  settled: boolean
}

export const mostIterations = 1000
/** Steps are measured in standard errors. One that stops shrinking under `rounding` has met the limits of arithmetic. */
const step = { settled: 1e-9, rounding: 1e-5 }

/** The scale of the residuals in hand. */
export function rescale({ vectors, scaleOf, zeroScale }: Equations, guess: number): number {
  const scale = scaleOf(vectors, guess)
  return scale > zeroScale ? scale : refuse('robustScaleZero')
}

/**
 * Iteratively reweighted least squares, from the residuals in `vectors`, where it leaves the last.
 * Once residuals move little, Newton's steps with one fixed curvature reach the same solution in fewer and cheaper
 * passes; if they stop gaining, reweighting takes over again.
 */
export function solve(equations: Equations, scaleGuess: number, iterations = mostIterations): Solution {
  const { vectors, psi } = equations
  const moveOf = (scale: number): number =>
    kernel('largestMove', [vectors.residuals, vectors.trial, vectors.weights]) / scale
  const acceptTrial = (): void => void ([vectors.residuals, vectors.trial] = [vectors.trial, vectors.residuals])

  let scale = rescale(equations, scaleGuess)
  let fit = refit(equations.basis, weigh(psi, vectors, scale))
  let factors = fit.residualFactors
  let newtonWithin = psi.redescends ? 0.02 : 0.5
  let curvature: Float64Array | undefined
  let [lastSize, smallestSize, sinceSmallest] = [Infinity, Infinity, 0]

  for (let iteration = 1; ; iteration++) {
    checkpoint()
    rowPass('combine', fit.basis, factors, vectors.trial)
    const move = moveOf(scale)
    const leapt = curvature !== undefined && move > 8 * newtonWithin
    if (!leapt) acceptTrial()
    scale = rescale(equations, scale)
    const weights = weigh(psi, vectors, scale)
    const gradient = gradientOf(fit.basis, vectors)
    const size = Math.hypot(...times(fit.whitener, gradient, levelCount(fit.basis))) / scale
    ;[smallestSize, sinceSmallest] = size < smallestSize ? [size, 0] : [smallestSize, sinceSmallest + 1]
    const settled = !leapt && (size < step.settled || (size < step.rounding && sinceSmallest > 20))
    if (settled || iteration >= iterations) return { coefficients: coefficientsAt(fit, factors), scale, settled }

    if (curvature && (leapt || size > 0.7 * lastSize)) {
      curvature = undefined
      newtonWithin /= 4
    } else if (!curvature && move < newtonWithin) {
      curvature = curvatureWhitener(fit, slopes(psi, vectors, scale))
      if (!curvature) newtonWithin /= 4
    }
    lastSize = size
    if (curvature) factors = stepped(fit.basis, factors, curvature, gradient)
    else factors = (fit = refit(fit.basis, weights)).residualFactors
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
  kernel('multiply', [weights, residuals, scratch])
  return columnSums(basis, scratch).subarray(0, -1)
}

/** The residual's factors after a Newton step. */
function stepped(basis: Basis, factors: Float64Array, curvature: Float64Array, gradient: Float64Array): Float64Array {
  const levels = levelCount(basis)
  const change = transposedTimes(curvature, times(curvature, gradient, levels), levels)
  return factors.map((factor, j) => factor - (change[j] ?? 0))
}
