import { criticalT } from '@main/stats/student'
import { confidenceOf } from '@shared/headline'
import type { Variable } from '@shared/plan/variable'
import type { Figure } from '@shared/results/figures'
import { errorKindOf } from '../estimates'
import { multipliersOf } from '../sample/sample'
import { sampleValues, type Study } from '../study'

/**
 * Participants' measured savings over their claims, under the decisions' weights and these, which go by index. The
 * interval is that of the design of the same name, whose leverage is a customer's share of the claims.
 */
export function participantsRatio(study: Study, measured: Variable, screens: Float64Array): Figure | null {
  const { plan, sample, customers, inputs } = study
  const [savings, claims, weights] = [measured, plan.claimed ?? 0, plan.ratio?.weights ?? 1].map((variable) =>
    sampleValues(study, variable)
  )
  for (const [row, multiplier] of multipliersOf(customers, inputs))
    if (sample.indexOf[row] >= 0) weights[sample.indexOf[row]] *= multiplier
  let [saved, claimed, n] = [0, 0, 0]
  for (let i = 0; i < weights.length; i++) {
    const counts = sample.sides?.tookPart[i] && !Number.isNaN(savings[i] + claims[i] + weights[i])
    weights[i] = counts ? weights[i] * screens[i] : 0
    if (weights[i] === 0) continue
    saved += weights[i] * savings[i]
    claimed += weights[i] * claims[i]
    n++
  }
  const estimate = saved / claimed
  if (!Number.isFinite(estimate)) return null
  const isJackknife = errorKindOf(study) === 'hc3'
  let squares = 0
  for (let i = 0; i < weights.length; i++) {
    if (weights[i] === 0) continue
    const score = (weights[i] * (savings[i] - estimate * claims[i])) / claimed
    squares += isJackknife ? (score / (1 - (weights[i] * claims[i]) / claimed)) ** 2 : (score ** 2 * n) / (n - 1)
  }
  if (n < 2 || !Number.isFinite(squares)) return { estimate, lower: null, upper: null }
  const margin = Math.sqrt(squares) * criticalT(1 - confidenceOf(plan), n - 1)
  return { estimate, lower: estimate - margin, upper: estimate + margin }
}
