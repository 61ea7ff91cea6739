import { type CutoffContext, type DiagnosticKey, diagnosticCatalogue } from '@shared/diagnostics'
import type { Cutoff } from '@shared/plan/scenario'
import { diagnosticValues, type Target } from './formulas'
import type { Influence } from './influence'
import { meanAndSd, medianAndMad } from './quantile'
import { criticalT } from './student'
import { copiesOf } from './weighting'

/** A fit's measures, each worked out once, and their cutoffs. */
export class Diagnostics {
  private readonly known = new Map<DiagnosticKey, { target: Target; values: Float64Array }>()

  constructor(readonly influence: Influence) {}

  /** By index; NaN where undefined, ±Infinity where unbounded. Of `dfbetas`, only the last target's is kept. */
  values(measure: DiagnosticKey, target: Target): Float64Array {
    const known = this.known.get(measure)
    const sameTarget = known?.target.column === target.column && known.target.sign === target.sign
    if (known && (sameTarget || measure !== 'dfbetas')) return known.values
    const values = diagnosticValues(this.influence, measure, target)
    this.known.set(measure, { target, values })
    return values
  }

  /** NaN, which flags nobody, where the measure has no such cutoff or it would rest on rounding noise. */
  cutoff(measure: DiagnosticKey, cutoff: Cutoff, target: Target): number {
    if (typeof cutoff === 'number') return cutoff
    const { n, p, sigma, exact } = this.influence
    const context: CutoffContext = {
      n,
      p,
      sigma: exact ? NaN : sigma,
      criticalT: (alpha) => criticalT(alpha, n - p - 1),
      spread: (centre, c) => this.spread(measure, target, centre, c)
    }
    // With a quarter of the customers in one group, their leverage is 2p/n exactly, and rounding must not decide.
    const margin = measure === 'leverage' ? 1 + 1e-12 : 1
    if (typeof cutoff === 'string')
      return margin * (diagnosticCatalogue[measure].cutoffs?.[cutoff].value(context) ?? NaN)
    if ('alpha' in cutoff) return context.criticalT(cutoff.bonferroni ? cutoff.alpha / n : cutoff.alpha)
    return context.spread(cutoff.centre, cutoff.c)
  }

  /** Writes 1 where a row's score is above the cutoff, and 0 elsewhere. */
  flag(measure: DiagnosticKey, cutoff: number, target: Target, out: Float64Array): Float64Array {
    const values = this.values(measure, target)
    const { neutral } = diagnosticCatalogue[measure]
    for (let i = 0; i < values.length; i++) out[i] = +(Math.abs(values[i] - neutral) > cutoff)
    return out
  }

  private spread(measure: DiagnosticKey, target: Target, centre: 'mean' | 'median', c: number): number {
    const { weighting, buffers } = this.influence
    const { neutral } = diagnosticCatalogue[measure]
    const copies = copiesOf(this.values(measure, target), weighting, buffers('copies'))
    let size = 0
    for (const value of copies) if (Number.isFinite(value)) copies[size++] = Math.abs(value - neutral)
    const scores = copies.subarray(0, size)
    const [middle, spread] = Object.values(centre === 'mean' ? meanAndSd(scores) : medianAndMad(scores))
    // In a balanced design scores are equal, and rounding alone must not put some above the rest.
    return middle + Math.max(c * spread, 1e-12 * middle)
  }
}
