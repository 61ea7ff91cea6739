import type { Basis } from '@main/stats/basis'
import { type Cutoffs, Diagnostics } from '@main/stats/diagnostics'
import type { Target } from '@main/stats/formulas'
import { influenceOf } from '@main/stats/influence'
import { refit } from '@main/stats/refit'
import type { Buffers, Weighting } from '@main/stats/weighting'
import { oncePer } from '@main/work/once-per'
import type { DiagnosticKey } from '@shared/diagnostics'
import type { Cutoff } from '@shared/plan/scenario'

/** The diagnostics of the line through the origin and the customers' points. One whose x is zero has none. */
export class PointDiagnostics extends Diagnostics {
  private readonly pointless: number[] = []
  private readonly blanked = oncePer((values: Float64Array) => {
    const copy = values.slice()
    for (const index of this.pointless) copy[index] = NaN
    return copy
  })

  constructor(points: Basis, weighting: Weighting, buffers: Buffers, sides?: Uint8Array) {
    super(influenceOf(refit(points, weighting.totals), weighting, buffers), sides)
    const [x] = points.design.columns
    for (let i = 0; i < x.length; i++) if (x[i] === 0 && weighting.weights[i] > 0) this.pointless.push(i)
  }

  // The points have one column, which stands for the headline's wherever that is in the model.
  override values(diagnostic: DiagnosticKey, { sign }: Target): Float64Array {
    const values = super.values(diagnostic, { column: 0, sign })
    return this.pointless.length > 0 ? this.blanked(values) : values
  }

  override cutoffs(diagnostic: DiagnosticKey, cutoff: Cutoff, { sign }: Target): Cutoffs {
    return super.cutoffs(diagnostic, cutoff, { column: 0, sign })
  }
}

/** The same without the customers whose x is zero. Their residuals of 0 would shrink a robust fit's scale. */
export function withoutPointless(weighting: Weighting, x: Float64Array): Weighting {
  const { weights, counts, totals } = weighting
  let lost = 0
  for (let i = 0; i < x.length; i++) if (x[i] === 0 && weights[i] > 0) lost += counts?.[i] ?? 1
  if (lost === 0) return weighting
  const pointed = (values: Float64Array): Float64Array => values.map((value, i) => (x[i] === 0 ? 0 : value))
  return { ...weighting, weights: pointed(weights), totals: pointed(totals), n: weighting.n - lost }
}
