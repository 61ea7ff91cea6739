import { sandwich, standardErrors, unscaledCovariance } from './covariance'
import { eachInfluence, type Influence, sensitivityFactors } from './influence'
import { endOf, firstRow, rowArrays, rowByRow } from './row-arrays'
import { areas, kernels } from './machine'
import { chunkPass } from './passes'
import type { Fit } from './refit'
import type { Weighting } from './weighting'

/** Classical errors, or MacKinnon and White's (1985) heteroskedasticity-consistent ones. */
export type ErrorKind = 'classical' | 'hc1' | 'hc3'

const factorOf = (kind: ErrorKind, n: number, p: number): number => (kind === 'hc1' ? n / (n - p) : 1)

/** The standard error of every coefficient. */
export function errorsOf(influence: Influence, kind: ErrorKind): Float64Array {
  const { fit, sigma, residual, leverage, weighting, buffers, n, p } = influence
  if (kind === 'classical') return standardErrors(fit, unscaledCovariance(fit), sigma * sigma)
  const kernel = (row: number, end: number): number => kernels.meat(row, end, +(kind === 'hc3'))
  const meat = rowByRow(kernel, [residual, leverage, weighting.weights, weighting.counts], buffers('meat'))
  return standardErrors(fit, sandwich(fit, meat), factorOf(kind, n, p))
}

/** That of one coefficient, in one pass that stores nothing. */
export function errorOf(fit: Fit, weighting: Weighting, kind: ErrorKind, column: number): number {
  const { factors, unit } = sensitivityFactors(fit, column)
  areas.vector.set([...factors, 0])
  let variance = 0
  const squares = eachInfluence(fit, weighting, (address, _, count) => {
    kernels.meat(firstRow, endOf(count), +(kind === 'hc3'))
    chunkPass('combine', fit.basis, { address, count }, areas.vector, rowArrays[1])
    variance += kernels.weightedSquares(firstRow, endOf(count))
  })
  if (kind === 'classical') variance = squares / (weighting.n - fit.rank)
  return unit * Math.sqrt(variance * factorOf(kind, weighting.n, fit.rank))
}
