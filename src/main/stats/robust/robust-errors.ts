import { coefficientMap, coefficientRow, sandwich, standardErrors } from '../covariance'
import { rowPass } from '../passes'
import type { Fit } from '../refit'
import { errorOfTotal } from '../sampling'
import { times, transposedTimes } from '../square'
import type { Weighting } from '../weighting'
import { breadOf } from './bread'

/**
 * A robust fit's sandwich errors, from its last weighted fit. For each row, `slopes` has copies·ψ′(u) and `scores`
 * copies·ψ(u)·scale. However many a sampled customer stands for, they are one observation. Overwrites `scores`.
 */
export function robustErrors(fit: Fit, weighting: Weighting, slopes: Float64Array, scores: Float64Array): Float64Array {
  const { counts, sampled } = weighting
  const { inverse, flat } = breadOf(fit, slopes)
  let errors: Float64Array
  if (sampled?.strata) {
    errors = fit.coefficients.map((coefficient, j) => {
      const factors = transposedTimes(fit.whitener, times(inverse, coefficientRow(fit, j)))
      const shares = rowPass('combine', fit.basis, [...factors, 0]).map((entry, i) => entry * scores[i])
      return Number.isNaN(coefficient) ? NaN : errorOfTotal(shares, sampled)
    })
  } else {
    for (let i = 0; i < scores.length; i++) scores[i] = (scores[i] * scores[i]) / (counts ? counts[i] || 1 : 1)
    errors = standardErrors(fit, sandwich(fit, scores, inverse))
  }
  for (const j of movedBy(fit, flat)) errors[j] = NaN
  return errors
}

/** The coefficients that change along any of some directions in a fit's orthonormal coordinates. */
function movedBy(fit: Fit, directions: number[][]): number[] {
  if (directions.length === 0) return []
  const size = fit.coefficients.length
  const map = coefficientMap(fit)
  return [...fit.coefficients.keys()].filter((j) => {
    const row = map.subarray(j * size, (j + 1) * size)
    const change = (direction: number[]): number => row.reduce((sum, entry, k) => sum + entry * direction[k], 0)
    return directions.some((direction) => Math.abs(change(direction)) > 1e-6 * Math.hypot(...row))
  })
}
