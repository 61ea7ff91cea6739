export type Range = [from: number, to: number]

/** One axis. Points are drawn at *positions*, which are their values unless the axis is stretched. */
export interface Scale {
  range: Range
  /** Makes the axis logarithmic beyond this size and straight within it, so that zero and negatives keep a place. */
  knee?: number
  /** The positions that ordinary values and cutoffs take up. */
  extent: Range
  /** Where values that have no position are drawn: outside the extent, each under a tick of its own. */
  offScale: { none?: number; minusInfinity?: number; infinity?: number }
}

export const positionOf = ({ knee }: Pick<Scale, 'knee'>, value: number): number =>
  knee ? Math.asinh(value / knee) : value

export const valueAt = ({ knee }: Pick<Scale, 'knee'>, position: number): number =>
  knee ? Math.sinh(position) * knee : position

/** The position itself, or its place off the scale. */
export const placed = ({ offScale }: Scale, position: number): number =>
  Number.isFinite(position)
    ? position
    : ((Number.isNaN(position) ? offScale.none : position > 0 ? offScale.infinity : offScale.minusInfinity) ?? NaN)

/** From 0 at the start of the axis to 1 at its end. */
export const shareOf = ({ range: [from, to] }: Scale, position: number): number => (position - from) / (to - from)
