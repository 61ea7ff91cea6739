import { Cache } from '@main/work/cache'
import { sharedArray } from '@main/work/shared-array'
import type { Sampled } from './sampling'

/** Which rows are in a fit, and how. */
export interface Weighting {
  /** For each row, what multiplies the weight of each of its copies; 0 where it is out. */
  weights: Float64Array
  /** How many copies of each row a bootstrap draw holds; without it, one. */
  counts?: Float64Array
  /** weights × counts, which is what `refit` takes. */
  totals: Float64Array
  /** The copies that are in. */
  n: number
  /** Where the rows are a sample with weights or strata. `weights` already allow for it. */
  sampled?: Sampled
}

/** Gives an array with one entry for each row, holding anything. */
export type Buffers = (name: string) => Float64Array

export const freshBuffers =
  (length: number): Buffers =>
  () =>
    new Float64Array(length)

/** The same array whenever a name is asked for again, so that repeated draws allocate nothing. */
export function reusedBuffers(source: Buffers): Buffers {
  const arrays = new Map<string, Float64Array>()
  return (name) => {
    const array = arrays.get(name) ?? source(name)
    arrays.set(name, array)
    return array
  }
}

const scratch = new Cache<Buffers>(2)

/**
 * This thread's own reused buffers, which others can read during a pass by block. What they hold lasts only until the
 * next fit that uses the same `set`.
 */
export const scratchFor = (length: number, set: 'fit' | 'draw' = 'fit'): Buffers =>
  scratch.get([length, set], () => reusedBuffers(() => sharedArray(Float64Array, length)))

/** Every row once, or as often as it was drawn. */
export function startingWeighting(buffers: Buffers, counts?: Float64Array): Weighting {
  const weights = buffers('weights')
  if (!counts) return { weights: weights.fill(1), totals: weights, n: weights.length }
  const totals = buffers('totals')
  totals.set(counts)
  return { weights, counts, totals, n: markDrawn(counts, weights) }
}

/** The same weighting in other buffers, where it can be changed. */
export function copiedWeighting({ weights, counts, totals, n }: Weighting, buffers: Buffers): Weighting {
  const copy = { weights: buffers('weights'), counts, totals: buffers(counts ? 'totals' : 'weights'), n }
  copy.weights.set(weights)
  if (counts) copy.totals.set(totals)
  return copy
}

/** A function of its own: V8 keeps undoing its work on a long loop that is followed by code it has not yet seen. */
function markDrawn(counts: Float64Array, weights: Float64Array): number {
  let n = 0
  for (let i = 0; i < counts.length; i++) {
    weights[i] = +(counts[i] > 0)
    n += counts[i]
  }
  return n
}

/** The rows of one side: those whose entry in `sides` is `side`. */
export interface Side {
  sides: Uint8Array
  side: number
}

/** The value of every copy that is in and has one, on one side or on both: what medians and quantiles are taken of. */
export function copiesOf(values: Float64Array, weighting: Weighting, buffers: Buffers, among?: Side): Float64Array {
  const { weights, counts, n } = weighting
  // A draw of whole sets can have more copies than there are rows.
  const out = n > values.length ? new Float64Array(n) : buffers('copies')
  let size = 0
  for (let i = 0; i < values.length; i++) {
    const value = values[i]
    if (weights[i] === 0 || Number.isNaN(value) || (among && among.sides[i] !== among.side)) continue
    for (let copy = counts ? counts[i] : 1; copy > 0; copy--) out[size++] = value
  }
  return out.subarray(0, size)
}
