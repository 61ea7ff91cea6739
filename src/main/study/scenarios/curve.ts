import { deletionPathOf } from '@main/regression/regression'
import { descendingOrder, settleTies } from '@main/stats/order'
import type { DiagnosticKey } from '@shared/diagnostics'
import { cutoffsOf, scoresOf } from '../diagnostics'
import { sparedIndices } from './spared'
import { cacheByFit, rowsAt, type Study } from '../study'

/** The headline at every cutoff of one diagnostic. Entry k of `cutoff` and `estimate` is without the first k `rows`. */
export interface Curve {
  measure: DiagnosticKey
  /** In a lopsided sample, a score is taken as a multiple of the low cutoff of the customer's own side. */
  bySide: boolean
  /** The treatable rows, worst first. */
  rows: Int32Array
  /** The score of the worst treatable row still in: Infinity if it is unbounded, NaN if there is none. */
  cutoff: Float64Array
  /** NaN where the headline is not identified. */
  estimate: Float64Array
}

const curves = cacheByFit<Curve>(4)

export function curveOf(study: Study, diagnostic: DiagnosticKey, coefficient?: string): Curve {
  return curves(study, [diagnostic, coefficient], () => {
    const n = study.regression.customers
    const scores = scoresOf(study, diagnostic, coefficient)
    const { values: lows, bySide } = cutoffsOf(study, { measure: diagnostic, cutoff: 'low', coefficient })
    const { lopsided } = study.regression
    if (lopsided && bySide) for (let i = 0; i < n; i++) scores[i] /= lows[lopsided[i]]
    for (const index of study.kept) scores[index] = NaN
    for (const index of sparedIndices(study, diagnostic, coefficient)) scores[index] = NaN
    const treatable = new Int32Array(n)
    let size = 0
    for (let i = 0; i < n; i++) if (!Number.isNaN(scores[i])) treatable[size++] = i
    const last = Math.max(0, Math.min(Math.floor(n / 2), size - 1, study.fit.freedom - 2))
    const ranked = settleTies(scores, descendingOrder(scores, treatable.subarray(0, size)), last).subarray(0, last + 1)
    const estimate = deletionPathOf(study.regression, ranked.subarray(0, last))
    const cutoff = new Float64Array(last + 1)
    for (let k = 0; k <= last; k++) {
      cutoff[k] = scores[ranked[k]] ?? NaN
      estimate[k] *= study.headline.scale
    }
    return { measure: diagnostic, bySide, rows: rowsAt(study.sample, ranked), cutoff, estimate }
  })
}
