import { checkpoint } from '@main/work/job'
import type { Basis } from '../basis'
import { subsetOf } from '../design'
import { rowPass } from '../passes'
import { type Random, uniform } from '../random'
import { type Fit, quadraticForms, residualsAt } from '../refit'
import { exactStarts } from './exact-start'
import { bulkBasis } from './junk'
import { bisquare } from './psi'
import { type Equations, rescale, reweightOnce, type Solution, solve } from './reweight'
import { breakdownConstant, excessLoss, lossScale } from './scale'
import { type Vectors, vectorsFor } from './vectors'

const effort = { refinements: 2, finalists: 25, finalistIterations: 200, finalistsOnAllRows: 5, challengers: 4 }
/** Up to `allRows`, the search uses every row. Past `twoSubsamples`, its finalists meet a larger subsample first. */
const searched = { allRows: 5000, subsample: 2000, twoSubsamples: 80_000, larger: 20_000, rowsPerCoefficient: 10 }

export interface Search {
  /** Suits the bulk of the rows. */
  basis: Basis
  /** Least squares on the same copies. */
  leastSquares: Fit
  copies: Float64Array
  n: number
  /** How many the copies stand for. */
  population: number
  zeroScale: number
  starts: number
  random: Random
  /** Solutions for nearly the same rows, best first. Only the best few random starts are then followed. */
  known?: Candidate[]
}

export type Candidate = Pick<Solution, 'coefficients' | 'scale'>

/**
 * The coefficients whose residuals have the smallest bisquare scale, by Salibián-Barrera and Yohai's fast-S search.
 * After them come the next best of the different solutions that it met.
 */
export function sEstimates(search: Search): Candidate[] {
  const { basis, leastSquares, copies, population, zeroScale } = search
  const share = (0.5 * (population - leastSquares.rank)) / population
  const scaleOf = lossScale(share, zeroScale)
  const equationsOn = (rows: Basis, vectors: Vectors): Equations => ({
    basis: rows,
    vectors,
    psi: bisquare(breakdownConstant),
    scaleOf,
    zeroScale,
    // The candidates compete, so they may be hastened more than a single fit. Their scale settles long before they do.
    stride: 1,
    tolerance: 1e-5
  })

  const isAll = search.n <= searched.allRows
  const onSubsample = (size: number): Equations => {
    const { indices, stands } = searchRows(search, size)
    return equationsOn(bulkBasis(subsetOf(basis.design, indices)), vectorsFor(stands))
  }
  const few = onSubsample(isAll ? Infinity : searched.subsample)
  const onAllRows = (candidates: Candidate[]): Candidate[] =>
    distinct(converge(isAll ? few : equationsOn(basis, vectorsFor(copies)), candidates))
  const { starts, random, known } = search
  const nextStart = exactStarts(few.basis, random)
  let scale = Math.sqrt(leastSquares.residualSquares / search.n) + 2 * zeroScale
  const wanted = known ? effort.challengers : effort.finalists
  const best: Candidate[] = []
  // Each scale is the guess for the next.
  for (let start = 0; start < starts; start++) {
    if (start % 16 === 0) checkpoint('Searching for the MM fit', start / starts)
    rowPass('combine', few.basis, nextStart(), few.vectors.residuals)
    let coefficients = leastSquares.coefficients
    for (let step = 0; step < effort.refinements; step++) {
      coefficients = reweightOnce(few, (scale = rescale(few, scale))).coefficients
    }
    // One pass shows that a start is not among the best, where finding its scale takes several.
    if (best.length === wanted && excessLoss(few.vectors, share, best[wanted - 1].scale) > 0) continue
    best.push({ coefficients, scale: (scale = rescale(few, scale)) })
    bestFirst(best).splice(wanted)
  }
  if (known) {
    const challengers = distinct(converge(few, best))
    if (isAll) return distinct(bestFirst([...converge(few, known), ...challengers]))
    const [bar] = converge(few, known.slice(0, 1))
    return onAllRows([...known, ...challengers.filter((candidate) => candidate.scale < bar.scale * (1 - 1e-9))])
  }
  const found = distinct(converge(few, best))
  if (isAll) return found
  // Most of them then turn out to be one solution, which is followed over every row only once.
  const isLarge = search.n > searched.twoSubsamples && found.length > 1
  return onAllRows(isLarge ? distinct(converge(onSubsample(searched.larger), found)) : found)
}

const bestFirst = (candidates: Candidate[]): Candidate[] => candidates.sort((a, b) => a.scale - b.scale)

/** The first few that are not the same solution again. */
const distinct = (sorted: Candidate[]): Candidate[] =>
  sorted
    .filter(({ scale }, k) => k === 0 || scale > sorted[k - 1].scale * (1 + 1e-9))
    .slice(0, effort.finalistsOnAllRows)

const converge = (equations: Equations, candidates: Candidate[]): Candidate[] =>
  bestFirst(
    candidates.map(({ coefficients, scale }) => {
      residualsAt(equations.basis, coefficients, equations.vectors.residuals)
      return solve(equations, scale, effort.finalistIterations)
    })
  )

/**
 * The rows to search on, and how many copies each stands for. In a subsample, a row's chance grows with its
 * leverage, which keeps every rare dummy in; it then stands for fewer, so that the scale is still that of all rows.
 */
function searchRows(
  { copies, n, leastSquares, random }: Search,
  size: number
): { indices: Int32Array; stands: Float64Array } {
  const leverage = size < n ? quadraticForms(leastSquares) : undefined
  const [indices, stands]: number[][] = [[], []]
  for (let i = 0; i < copies.length; i++) {
    const chance = leverage
      ? Math.min(1, copies[i] * (size / n + searched.rowsPerCoefficient * leverage[i]))
      : +(copies[i] > 0)
    if (!(uniform(random) < chance)) continue
    indices.push(i)
    stands.push(copies[i] / chance)
  }
  return { indices: Int32Array.from(indices), stands: Float64Array.from(stands) }
}
