import { quantile } from '@main/stats/quantile'
import { placed, positionOf, type Range, type Scale } from '@shared/diagnose/scale'
import type { Quantity, Stretch } from '@shared/diagnose/scatter'

/** An axis's values as positions, before its range is settled. */
export interface Positions {
  values: Float64Array
  positions: Float64Array
  knee?: number
  extent: Range
  has: Record<keyof Scale['offScale'], boolean>
}

const sampled = 2000

/** The size that this share of the values lie within, near enough. */
function typicalSize(values: Float64Array, share: number): number {
  const stride = Math.ceil(values.length / sampled)
  const sizes: number[] = []
  for (let i = 0; i < values.length; i += stride)
    if (values[i] && Number.isFinite(values[i])) sizes.push(Math.abs(values[i]))
  return quantile(new Float64Array(sizes), share) || 1
}

/**
 * A log scale is straight below its knee. Ranks and amounts need none of that. The bulk of a diagnostic is best left
 * straight, and so is that of a change, which would otherwise split into two humps about zero.
 */
function kneeOf({ values, extent: [least] }: Positions, { kind }: Quantity): number {
  if (kind === 'rank') return 0.01
  if (kind !== 'variable' && kind !== 'fitted') return typicalSize(values, 0.6)
  return least < 0 ? typicalSize(values, 0.9) : typicalSize(values, 0.1) / 2
}

export function stretchedPositions(values: Float64Array, quantity: Quantity, stretch: Stretch | undefined): Positions {
  const straight = positionsOf(values)
  const isSkewed = (): boolean => Math.max(...straight.extent.map(Math.abs)) > 10 * typicalSize(values, 0.9)
  return (stretch === 'ifSkewed' ? isSkewed() : stretch) ? positionsOf(values, kneeOf(straight, quantity)) : straight
}

/** For straight axes, and for logarithmic ones, whose knee follows from the values. */
const known = [new WeakMap<Float64Array, Positions>(), new WeakMap<Float64Array, Positions>()]

export function positionsOf(values: Float64Array, knee?: number): Positions {
  const cache = known[knee ? 1 : 0]
  const found = cache.get(values)
  if (found) return found
  const positions = knee ? values.map((value) => positionOf({ knee }, value)) : values
  const has = { none: false, minusInfinity: false, infinity: false }
  let [least, most] = [Infinity, -Infinity]
  for (let i = 0; i < positions.length; i++) {
    const position = positions[i]
    if (Number.isFinite(position)) {
      if (position < least) least = position
      if (position > most) most = position
    } else has[Number.isNaN(position) ? 'none' : position > 0 ? 'infinity' : 'minusInfinity'] = true
  }
  const result: Positions = { values, positions, knee, extent: [least, most], has }
  cache.set(values, result)
  return result
}

const offScaleGap = 0.1

/** An axis that takes in every customer and these other values, with `clear` of its length to spare at each end. */
export function scaleOf({ extent, knee, has }: Positions, others: number[], clear: Range): Scale {
  const taken = [...extent, ...others.map((value) => positionOf({ knee }, value))].filter(Number.isFinite)
  let [from, to] = taken.length > 0 ? [Math.min(...taken), Math.max(...taken)] : [0, 1]
  if (to - from <= 1e-9 * Math.abs(to)) [from, to] = [from - (Math.abs(from) / 2 || 1), to + (Math.abs(to) / 2 || 1)]
  const span = to - from
  let [bottom, top] = [from, to]
  const offScale: Scale['offScale'] = {}
  if (has.infinity) offScale.infinity = top += offScaleGap * span
  if (has.minusInfinity) offScale.minusInfinity = bottom -= offScaleGap * span
  if (has.none) offScale.none = bottom -= offScaleGap * span
  const length = top - bottom
  return { range: [bottom - clear[0] * length, top + clear[1] * length], extent: [from, to], knee, offScale }
}

export interface Stacks {
  /** Each customer's height in their bar. */
  heights: Float64Array
  bars: { start: number; width: number; counts: number[] }
}

export const barOf = ({ start, width }: Stacks['bars'], scale: Scale, position: number): number =>
  Math.floor((placed(scale, position) - start) / width)

/** A histogram of the part of an axis that is in view. Those outside it are left at the foot. */
export function stacksOf({ positions }: Positions, scale: Scale): Stacks {
  const barCount = Math.min(80, Math.max(10, Math.round(1.5 * Math.sqrt(positions.length))))
  const [start, end] = scale.range
  const bars = { start, width: (end - start) / barCount, counts: new Array<number>(barCount).fill(0) }
  const heights = new Float64Array(positions.length).fill(0.5)
  for (let i = 0; i < positions.length; i++) {
    const bar = barOf(bars, scale, positions[i])
    if (bar >= 0 && bar < barCount) heights[i] += bars.counts[bar]++
  }
  return { heights, bars }
}
