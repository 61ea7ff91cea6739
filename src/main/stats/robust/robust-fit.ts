import { sharedArray } from '@main/work/shared-array'
import { isValidTuning, type RobustEstimator, usualTuning } from '@shared/estimators'
import { defaultSeed } from '@shared/plan/seed'
import { refuse } from '@shared/problems'
import { type Basis, basisOf } from '../basis'
import { randomOf } from '../random'
import { type Fit, refit, residualsAt, residualsOf } from '../refit'
import type { Weighting } from '../weighting'
import { bulkBasis, typicalSize } from './junk'
import { bisquare, dampedSlopes, hampel, huber, weigh } from './psi'
import { type Equations, mostIterations, type Solution, solve } from './reweight'
import { robustErrors } from './robust-errors'
import { type Candidate, sEstimates } from './s-estimate'
import { medianScale } from './scale'
import { vectorsFor } from './vectors'

export interface RobustOptions {
  estimator: RobustEstimator
  tuning?: number[]
  /** Fixes MM's random starts. */
  seed?: number
  /** For a bootstrap's draw, the `starts` of the fit to the sample itself. */
  starts?: Candidate[]
}

export interface RobustFit {
  /** NaN where a column is redundant among the rows that have weight. */
  coefficients: Float64Array
  se: Float64Array
  rank: number
  scale: number
  /** ψ(u) / u for each row, and 0 for a row that is out. On shared memory, like `residuals`. */
  weights: Float64Array
  /** √w·(y − ŷ), which is u·scale. */
  residuals: Float64Array
  /** The solutions of its first stage, Huber's or the best few S-estimates, from which a draw's are not far. */
  starts: Candidate[]
}

/** MM's starts. The fit that is reported takes more where they are cheap. */
const randomStarts = { usual: 500, more: 1000, cheapColumns: 20, besideKnown: 40 }

/**
 * Whether a draw's best S-estimate will be near one of the sample's. Where a few large customers decide it, it often is
 * not. Several solutions in a sample of middling size are the sign of that.
 */
const canStartFrom = (starts: Candidate[], n: number, rank: number): boolean =>
  n >= 30 * rank && n >= (starts.length === 1 ? 1000 : 5000)

/** Huber's fit has one solution. Where ψ returns to zero there can be several, so steps must be short. */
const strides = { huber: 20, redescending: 0.06 }

/** In standard errors. Of a draw, only the spread over many is reported. */
const tolerances = { fit: 1e-9, draw: 1e-6 }

/** A scale under this share of the outcome's typical size is rounding error. */
const zeroScaleShare = 1e-11

/** A robust regression on √w·X and √w·y with its sandwich errors. Refuses a zero scale, or a fit that never settles. */
export function robustFit(basis: Basis, weighting: Weighting, options: RobustOptions): RobustFit {
  const effort = basis.redundant.length > randomStarts.cheapColumns ? randomStarts.usual : randomStarts.more
  const { equations, solution, rank, starts } = estimate(basis, weighting, options, effort)
  const { vectors, psi } = equations
  const { scale } = solution
  const fit = refit(equations.basis, weigh(psi, vectors, scale))
  const [weights, residuals] = [0, 1].map(() => sharedArray(Float64Array, vectors.copies.length))
  const scores = vectors.trial
  residuals.set(vectors.residuals)
  for (let i = 0; i < weights.length; i++) {
    if (vectors.copies[i] > 0) weights[i] = vectors.weights[i] / vectors.copies[i]
    scores[i] = vectors.weights[i] * residuals[i]
  }
  const se = robustErrors(fit, weighting, dampedSlopes(psi, vectors, scale, 0), scores)
  return { coefficients: fit.coefficients, se, rank, scale, weights, residuals, starts }
}

/** The coefficients alone, for a bootstrap's draw. `leastSquares` is the fit under the same weighting. */
export const robustCoefficients = (
  basis: Basis,
  weighting: Weighting,
  options: RobustOptions,
  leastSquares: Fit
): Float64Array => estimate(basis, weighting, options, randomStarts.usual, leastSquares).solution.coefficients

function estimate(
  given: Basis,
  weighting: Weighting,
  { estimator, tuning = usualTuning(estimator), seed = defaultSeed, starts: near }: RobustOptions,
  effort: number,
  known?: Fit
): { equations: Equations; solution: Solution; rank: number; starts: Candidate[] } {
  if (!isValidTuning(estimator, tuning)) refuse('robustTuning', { estimator })
  const { basis, copies } = asCopies(given, weighting)
  const leastSquares = known && basis === given ? known : refit(basis, copies)
  const { n } = weighting
  const zeroScale = zeroScaleShare * typicalSize(basis.design, basis.design.outcome)
  const tolerance = known ? tolerances.draw : tolerances.fit
  let equations: Equations
  let solution: Solution
  let starts: Candidate[]
  if (estimator === 'mm') {
    const bulk = bulkBasis(basis.design, basis)
    // Weights that were scaled to add up to 1, say, still stand for at least the sample.
    const population = Math.max(n, weighting.sampled?.population ?? n)
    const random = randomOf(seed)
    const trusted = near && canStartFrom(near, n, leastSquares.rank) ? near : undefined
    const search = { basis: bulk, leastSquares, copies, n, population, zeroScale, random, known: trusted }
    const found = sEstimates({ ...search, starts: trusted ? randomStarts.besideKnown : effort })
    const [start] = found
    starts = found
    equations = {
      basis: bulk,
      vectors: vectorsFor(copies),
      psi: bisquare(tuning[0]),
      scaleOf: () => start.scale,
      zeroScale,
      stride: strides.redescending,
      tolerance
    }
    residualsAt(bulk, start.coefficients, equations.vectors.residuals)
    solution = solve(equations, start.scale)
  } else {
    const [corner] = estimator === 'huber' ? tuning : usualTuning('huber')
    equations = {
      basis: leastSquares.basis,
      vectors: vectorsFor(copies),
      psi: huber(corner),
      scaleOf: medianScale,
      zeroScale,
      stride: strides.huber,
      tolerance
    }
    const [start] = near ?? []
    if (start) residualsAt(equations.basis, start.coefficients, equations.vectors.residuals)
    else residualsOf(leastSquares, equations.vectors.residuals)
    const guess = start?.scale ?? Math.sqrt(leastSquares.residualSquares / n)
    solution = solve(equations, guess, mostIterations, start && { fit: leastSquares, coefficients: start.coefficients })
    starts = [solution]
    if (estimator !== 'huber') {
      equations.psi = estimator === 'hampel' ? hampel(tuning) : bisquare(tuning[0])
      equations.stride = strides.redescending
      solution = solve(equations, solution.scale)
    }
  }
  if (!solution.settled) refuse('robustUnsettled', { iterations: mostIterations })
  return { equations, solution, rank: leastSquares.rank, starts }
}

function hasPartial(weights: Float64Array): boolean {
  // One comparison, since a branch on whether a row was drawn could not be predicted.
  for (let i = 0; i < weights.length; i++) if (weights[i] * weights[i] !== weights[i]) return true
  return false
}

/**
 * Parts a row's weight in two. How precise it is, and any downweighting, shrink its residual, and so go into the
 * design. How often it was drawn, and how many it stands for, only repeat it.
 */
function asCopies(basis: Basis, weighting: Weighting): { basis: Basis; copies: Float64Array } {
  const { weights, counts, totals, sampled } = weighting
  if (!sampled && !hasPartial(weights)) return { basis, copies: totals }
  const repeats = (i: number): number => sampled?.standsFor[i] || 1
  const roots = weights.map((weight, i) => Math.sqrt((weight || 1) / repeats(i)) * (basis.design.rootWeights?.[i] ?? 1))
  const copies = weights.map((weight, i) => (weight > 0 ? (counts?.[i] ?? 1) * repeats(i) : 0))
  return { basis: basisOf({ ...basis.design, rootWeights: roots }, copies), copies }
}
