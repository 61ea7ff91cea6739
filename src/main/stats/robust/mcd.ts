import { defaultSeed } from '@shared/plan/seed'
import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf'
import chiSquareQuantile from '@stdlib/stats-base-dists-chisquare-quantile'
import { sharedArray } from '@main/work/shared-array'
import { refuse } from '@shared/problems'
import type { DesignColumn } from '../design'
import { randomOf } from '../random'
import { bulkBasis, unstoredBulkBasis } from './junk'
import { cloudOf, type Cloud, squaredDistances } from './mcd-cloud'
import { tightestHalf, tightestRun } from './mcd-search'

export interface RobustDistances {
  /** Each row's distance from the bulk, on shared memory. */
  distances: Float64Array
  /** √χ²(0.975); 0 where there is no term to be far out in. */
  limit: number
}

const level = 0.975
const mostNumbersStored = 10e6

/** What makes the covariance of the central `share` of a normal sample estimate the whole's (Croux and Haesbroeck). */
const consistency = (terms: number, share: number): number =>
  share < 1 ? share / chiSquareCdf(chiSquareQuantile(share, terms), terms + 2) : 1

/**
 * Distances by the reweighted minimum covariance determinant, as `robustbase::covMcd` gives them without its
 * small-sample correction. Refuses if half of the rows lie on one plane.
 */
export function mcdDistances(rows: Int32Array, terms: DesignColumn[], seed = defaultSeed): RobustDistances {
  const n = rows.length
  const distances = sharedArray(Float64Array, n)
  if (terms.length === 0) return { distances, limit: 0 }
  const entries = terms[0].length
  const basis = (n * terms.length > mostNumbersStored ? unstoredBulkBasis : bulkBasis)({
    rows,
    columns: [new Uint8Array(entries).fill(1), ...terms],
    outcome: new Float64Array(entries)
  })
  const q = basis.redundant.filter((redundant) => !redundant).length - 1
  if (q === 0) return { distances, limit: 0 }
  const half = Math.floor((n + q + 1) / 2)
  const limit = chiSquareQuantile(level, q)

  function measureFrom(cloud: Cloud | undefined, factor: number): void {
    squaredDistances(cloud ?? refuse('mapFlat'), distances)
    for (let i = 0; i < n; i++) distances[i] /= factor
  }

  const alone = terms[basis.redundant.indexOf(false, 1) - 1]
  const raw = q === 1 ? cloudOf(basis, tightestRun(rows, alone, half)) : tightestHalf(basis, q, randomOf(seed))
  // covMcd takes one variable's variance on h, and a covariance on h − 1.
  measureFrom(raw, consistency(q, half / n) * (q === 1 ? (half - 1) / half : 1))
  const bulk = cloudOf(
    basis,
    Float64Array.from(distances).map((squared) => +(squared < limit))
  )
  measureFrom(bulk, consistency(q, (bulk?.members ?? n) / n))
  for (let i = 0; i < n; i++) distances[i] = Math.sqrt(distances[i])
  return { distances, limit: Math.sqrt(limit) }
}
