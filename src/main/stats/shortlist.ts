import type { Drift, DeletionTerms } from './downdate'
import { select } from './quantile'

/** A shortlist holds this share of the list that it is drawn from. */
const share = 1 / 8

/** Picks the rows that could be the best to remove within some drift, and learns how much drift a list lasts for. */
export class Shortlister {
  private allowed: Drift = { residual: 0, sensitivity: 0, leverage: 0 }

  constructor(
    private readonly direction: number,
    /** Two arrays as long as any list, to work in. */
    private readonly bounds: Float64Array,
    private readonly sorted: Float64Array
  ) {}

  /** The positions chosen among the first `length`, and the most that any other could gain. NaN is never chosen. */
  draw({ residual: e, sensitivity, leverage: h }: DeletionTerms, length: number): { chosen: number[]; others: number } {
    const { allowed, bounds, sorted, direction } = this
    let hopeful = 0
    for (let i = 0; i < length; i++) {
      const cross =
        Math.sqrt(h[i]) * (Math.abs(sensitivity[i]) * allowed.residual + Math.abs(e[i]) * allowed.sensitivity)
      const most = -direction * sensitivity[i] * e[i] + cross + h[i] * allowed.residual * allowed.sensitivity
      sorted[hopeful] = bounds[i] = most / Math.max(0, 1 - h[i] * (1 + allowed.leverage))
      hopeful += +(most > 0)
    }
    const rank = hopeful - 1 - Math.ceil(share * length)
    const others = rank < 0 ? 0 : select(sorted.subarray(0, hopeful), rank)
    return { chosen: positionsAbove(bounds, length, others), others }
  }

  allows({ residual, sensitivity, leverage }: Drift): boolean {
    const { allowed } = this
    return residual <= allowed.residual && sensitivity <= allowed.sensitivity && leverage < allowed.leverage
  }

  /**
   * The next list is allowed more drift than the last one outran, or as much as the last one lasted for.
   * Past a doubled leverage the updates lose digits, so that is never allowed.
   */
  learn(drift: Drift): void {
    const times = this.allows(drift) ? 1 : 4
    const { residual, sensitivity, leverage } = drift
    this.allowed = {
      residual: times * residual,
      sensitivity: times * sensitivity,
      leverage: Math.min(1, times * leverage)
    }
  }
}

function positionsAbove(values: Float64Array, length: number, bar: number): number[] {
  const positions: number[] = []
  for (let i = 0; i < length; i++) if (values[i] > bar) positions.push(i)
  return positions
}
