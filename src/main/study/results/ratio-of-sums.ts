import { errorOfTotal } from '@main/stats/sampling'
import { criticalT } from '@main/stats/student'
import { confidenceOf } from '@shared/headline'
import type { Variable } from '@shared/plan/variable'
import type { Figure } from '@shared/results/figures'
import { errorKindOf } from '../estimates'
import { multipliersOf } from '../sample/sample'
import { sampledAmong } from '../sampled'
import { sampleValues, type Study } from '../study'

/**
 * Participants' measured savings over their claims, under the decisions' weights and these, which go by index. The
 * interval is that of the design of the same name, whose leverage is a customer's share of the claims.
 */
export function participantsRatio(
  study: Study,
  measured: Variable,
  screens: Float64Array,
  sampling = study.sample.sampling
): Figure | null {
  const { plan, sample, customers, inputs } = study
  const [savings, claims, weights] = [measured, plan.claimed ?? 0, plan.ratio?.weights ?? 1].map((variable) =>
    sampleValues(study, variable)
  )
  for (const [row, multiplier] of multipliersOf(customers, inputs))
    if (sample.indexOf[row] >= 0) weights[sample.indexOf[row]] *= multiplier
  const sampled = sampledAmong(sampling, screens)
  let [saved, claimed, n] = [0, 0, 0]
  for (let i = 0; i < weights.length; i++) {
    const counts = (sample.sides?.tookPart[i] ?? true) && !Number.isNaN(savings[i] + claims[i] + weights[i])
    weights[i] = counts ? weights[i] * screens[i] * sampled.standsFor[i] : 0
    if (weights[i] === 0) continue
    saved += weights[i] * savings[i]
    claimed += weights[i] * claims[i]
    n++
  }
  const estimate = saved / claimed
  if (!Number.isFinite(estimate)) return null
  const scores = weights.map((weight, i) => weight && (weight * (savings[i] - estimate * claims[i])) / claimed)
  const isJackknife = errorKindOf(study) === 'hc3'
  const square = (score: number, i: number): number =>
    isJackknife ? (score / (1 - (weights[i] * claims[i]) / claimed)) ** 2 : (score ** 2 * n) / (n - 1)
  const { strata } = sampled
  const se = strata
    ? errorOfTotal(scores, sampled)
    : Math.sqrt(scores.reduce((sum, score, i) => sum + (score && square(score, i)), 0))
  const freedom = n - (strata ? new Set(strata.of.filter((_, i) => weights[i] > 0)).size : 1)
  if (freedom < 1 || !Number.isFinite(se)) return { estimate, lower: null, upper: null }
  const margin = se * criticalT(1 - confidenceOf(plan), freedom)
  return { estimate, lower: estimate - margin, upper: estimate + margin }
}
