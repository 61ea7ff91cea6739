import { summaryOf } from '@main/study/estimates'
import { count, figure } from '@shared/format'
import { confidenceLabel } from '@shared/headline'
import type { Model } from '@shared/plan/model'
import type { Plan } from '@shared/plan/plan'
import { variableLabel } from '@shared/plan/variable'
import { typed } from '@shared/scenarios/words'
import type { Context } from './context'

const covariances = {
  classical: 'classical, s²(XᵀWX)⁻¹',
  hc1: 'HC1, (XᵀWX)⁻¹(Σ w·e²·xxᵀ)(XᵀWX)⁻¹·n/(n − p)',
  hc3: 'HC3, (XᵀWX)⁻¹(Σ w·e²/(1 − h)²·xxᵀ)(XᵀWX)⁻¹'
}

function ratioWords({ ratio, claimed }: Plan): string[] {
  if (claimed === undefined) return []
  const weight = ratio?.weights === undefined ? '' : `, each weighted by ${variableLabel(ratio.weights)}`
  return [
    'Claimed savings removed are the share of all claims, counted from before any decisions, on the customers that a scenario does not keep.' +
      (ratio
        ? ` The ratio of sums is the total of ${variableLabel(ratio.measured)} over the total of ${variableLabel(claimed)}${weight}, among the customers that it keeps.`
        : '')
  ]
}

export function modelFormulas(context: Context): string[] {
  const [{ study }, { plan }] = [context, context.words]
  const { outcome, weights, headline, errors = 'hc3' } = plan.model as Model
  const { n, p, sigma, rSquared } = summaryOf(study)
  const bracketed = (name: string): string => (name.includes(' ') ? `[${name}]` : name)
  const terms = study.columns.map(
    ({ name, term }, place) => `b${place}${term < 0 ? '' : `·${bracketed(context.inWords(name))}`}`
  )
  const { scale = 1, per } = headline
  const answer = `b${study.headline.column}${scale === 1 ? '' : ` times ${typed(scale)}`}${per === undefined ? '' : `, over participants’ mean ${variableLabel(per)}`}`
  // A monthly model's errors, and those within strata, are described with the methods.
  const isPlain = !plan.panel && !(plan.sampling && 'stratum' in plan.sampling)
  return [
    `The model is ${bracketed(variableLabel(outcome))} = ${terms.join(' + ')}${plan.panel && plan.panel.effects !== 'none' ? ' + customer effects' : ''} + error` +
      `${weights === undefined ? '' : `, with weights w = ${variableLabel(weights)}`}. The answer is ${answer}. ` +
      `In the full sample n = ${count(n)} customers, p = ${p}, s = ${figure(sigma)}${rSquared === null ? '' : ` and R² = ${figure(rSquared)}`}.`,
    `${isPlain ? `The covariance of the coefficients is ${covariances[errors]}. ` : ''}The formula’s ${confidenceLabel(plan)} interval is the estimate ± t·se, ` +
      `with Student’s t on ${count(study.fit.freedom)} degrees of freedom.`,
    ...ratioWords(plan)
  ]
}
