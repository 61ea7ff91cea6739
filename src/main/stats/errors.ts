import type { Task } from '@main/work/task'
import { basisBlock, tiledPart } from './basis'
import { byBlock } from './blocks'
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

interface Block extends Pick<Weighting, 'weights' | 'counts'> {
  fit: Fit
  kind: ErrorKind
  factors: Float64Array
}

/** Σe² for a classical error. Otherwise each is times its sensitivity squared, and allows for its leverage. */
function squaresOf({ fit, kind, factors, ...weighting }: Block): number {
  areas.vector.set([...factors, 0])
  let weighted = 0
  const plain = eachInfluence(fit, weighting, (address, _, count) => {
    kernels.meat(firstRow, endOf(count), +(kind === 'hc3'))
    chunkPass('combine', fit.basis, { address, count }, areas.vector, rowArrays[1])
    weighted += kernels.weightedSquares(firstRow, endOf(count))
  })
  return kind === 'classical' ? plain : weighted
}

export const errorSquaresTask: Task<Block, number> = { name: 'errorSquares', run: squaresOf }

/** The standard error of one coefficient, in one pass that stores nothing. */
export function errorOf(fit: Fit, { weights, counts, n }: Weighting, kind: ErrorKind, column: number): number {
  const { factors, unit } = sensitivityFactors(fit, column)
  const blockOf = (from: number, to: number): Block => ({
    fit: { ...fit, basis: basisBlock(fit.basis, from, to) },
    weights: weights.subarray(from, to),
    counts: counts?.subarray(from, to),
    kind,
    factors
  })
  const parts = byBlock(errorSquaresTask, tiledPart(fit.basis).design, blockOf, [weights, counts])
  const squares = parts.reduce((sum, part) => sum + part)
  const variance = kind === 'classical' ? squares / (n - fit.rank) : squares
  return unit * Math.sqrt(variance * factorOf(kind, n, fit.rank))
}
