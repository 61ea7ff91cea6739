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
import { breakdownConstant, lossScale } from './scale'
import { type Vectors, vectorsFor } from './vectors'

const effort = { refinements: 2, finalists: 25, finalistIterations: 200, finalistsOnAllRows: 5 }
/** Up to `allRows`, the search uses every row. */
const searched = { allRows: 5000, subsample: 2000, rowsPerCoefficient: 10 }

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
}

type Candidate = Pick<Solution, 'coefficients' | 'scale'>

/** The coefficients whose residuals have the smallest bisquare scale, by Salibián-Barrera and Yohai's fast-S search. */
export function sEstimate(search: Search): Candidate {
  const { basis, leastSquares, copies, population, zeroScale } = search
  const scaleOf = lossScale((0.5 * (population - leastSquares.rank)) / population, zeroScale)
  const equationsOn = (rows: Basis, vectors: Vectors): Equations => ({
    basis: rows,
    vectors,
    psi: bisquare(breakdownConstant),
    scaleOf,
    zeroScale
  })

  const { indices, stands, isAll } = searchRows(search)
  const few = equationsOn(bulkBasis(subsetOf(basis.design, indices)), vectorsFor(stands))
  const found = converge(few, refinedStarts(few, search).slice(0, effort.finalists))
  if (isAll) return found[0]
  const distinct = found.filter(({ scale }, k) => k === 0 || scale > found[k - 1].scale * (1 + 1e-9))
  return converge(equationsOn(basis, vectorsFor(copies)), distinct.slice(0, effort.finalistsOnAllRows))[0]
}

const bestFirst = (candidates: Candidate[]): Candidate[] => candidates.sort((a, b) => a.scale - b.scale)

function refinedStarts(equations: Equations, { starts, random, leastSquares, n, zeroScale }: Search): Candidate[] {
  const nextStart = exactStarts(equations.basis, random)
  let scale = Math.sqrt(leastSquares.residualSquares / n) + 2 * zeroScale
  const refined = (_: unknown, start: number): Candidate => {
    checkpoint('Searching for the MM fit', start / starts)
    rowPass('combine', equations.basis, nextStart(), equations.vectors.residuals)
    let coefficients = leastSquares.coefficients
    for (let step = 0; step < effort.refinements; step++) {
      coefficients = reweightOnce(equations, (scale = rescale(equations, scale))).coefficients
    }
    return { coefficients, scale: (scale = rescale(equations, scale)) }
  }
  return bestFirst(Array.from({ length: starts }, refined))
}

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
function searchRows({ copies, n, leastSquares, random }: Search): {
  indices: Int32Array
  stands: Float64Array
  isAll: boolean
} {
  const leverage = n > searched.allRows ? quadraticForms(leastSquares) : undefined
  const [indices, stands]: number[][] = [[], []]
  for (let i = 0; i < copies.length; i++) {
    const chance = leverage
      ? Math.min(1, copies[i] * (searched.subsample / n + searched.rowsPerCoefficient * leverage[i]))
      : +(copies[i] > 0)
    if (!(uniform(random) < chance)) continue
    indices.push(i)
    stands.push(copies[i] / chance)
  }
  return { indices: Int32Array.from(indices), stands: Float64Array.from(stands), isAll: !leverage }
}
