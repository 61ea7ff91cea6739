import { unstoredBasis } from '@main/stats/basis'
import type { Design } from '@main/stats/design'
import { fullLeverage, influenceOf } from '@main/stats/influence'
import { refit } from '@main/stats/refit'
import { freshBuffers, startingWeighting } from '@main/stats/weighting'

/** The squared errors of predicting each point from the others, so that fitting one giant earns nothing. */
export function predictionError(design: Design): number {
  const buffers = freshBuffers(design.rows.length)
  const { residual, leverage } = influenceOf(
    refit(unstoredBasis({ ...design, category: undefined })),
    startingWeighting(buffers),
    buffers
  )
  return residual.reduce((sum, e, i) => sum + (leverage[i] > fullLeverage ? 0 : (e / (1 - leverage[i])) ** 2), 0)
}
