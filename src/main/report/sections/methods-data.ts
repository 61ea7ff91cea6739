import { farthestAnchor, fewestDaysWithout, fewestDaysWithWeather } from '@main/bills/years'
import { summaryOf } from '@main/study/estimates'
import { programScaling } from '@shared/compare/rows'
import { typed } from '@shared/scenarios/words'
import { count, counted, figure, listed } from '@shared/format'
import { confidenceLabel } from '@shared/headline'
import type { BillsPlan } from '@shared/plan/bills'
import type { Eligibility, Plan } from '@shared/plan/plan'
import { variableLabel } from '@shared/plan/variable'
import type { Context } from './context'

const valueWords = (values: unknown): string => listed([values].flat().map(String), 12)

function eligibilityWords(rule: Eligibility): string {
  const label = variableLabel(rule.variable)
  if ('among' in rule) return `${label} is ${rule.among.length > 1 ? 'one of ' : ''}${valueWords(rule.among)}`
  const sides = [
    rule.min !== undefined && `at least ${typed(rule.min)}`,
    rule.max !== undefined && `at most ${typed(rule.max)}`
  ]
  return `${label} is ${sides.filter(Boolean).join(' and ') || 'known'}`
}

export function billWords({ blackoutDays = 0, weather, estimated, fuel }: BillsPlan): string[] {
  const cleaning =
    'Duplicate and cancelled bills were dropped, and the meters of an account were joined or added.' +
    (estimated ? ' Each estimated bill was merged into the next actual read.' : '') +
    (fuel === 'gas' ? '' : ' Bills with zero usage were dropped.') +
    ` A year of bills was taken before the installation and a year after its completion${blackoutDays ? `, leaving out ${counted(blackoutDays, 'day')} on each side` : ''}.` +
    ` Each year needed ${weather ? fewestDaysWithWeather : fewestDaysWithout} days of bills, beginning within ${farthestAnchor} days of that gap. Comparison customers took the participants’ dates in turn.`
  if (!weather) return [cleaning, 'A year’s usage is 365 times the usage per day. It is not adjusted for weather.']
  const base = (kind: string, fixed?: number): string =>
    `The ${kind} base was ${fixed === undefined ? 'searched from 30 to 90 °F' : `fixed at ${fixed} °F`}.`
  return [
    cleaning,
    `For each customer and year, usage per day was regressed on heating${fuel === 'gas' ? '' : ' and cooling'} degree days per day, weighted by days: ` +
      `usage = a + b·HDD${fuel === 'gas' ? '' : ' + c·CDD'}. ${base('heating', weather.heatingBase)}${fuel === 'gas' ? '' : ` ${base('cooling', weather.coolingBase)}`} ` +
      'Of the candidates with positive coefficients, the one with the best adjusted R² was kept. A year’s usage is that model’s total for ' +
      `${weather.typicalYear ? 'the typical year supplied' : 'a normal year, each calendar day averaged over the weather record'}.`
  ]
}

export function sampleWords({ printedPlan: plan, study }: Context): string[] {
  const { missing = {}, fill = {}, include = [], decisions = [] } = plan
  const sentences = [
    `Of ${counted(study.customers.table.rowCount, 'customer')} read, ${count(study.sample.rows.length)} form the full sample: those who are eligible, are not excluded, and have the outcome, every term and a positive weight.`,
    ...(include.length ? [`A customer is eligible if ${include.map(eligibilityWords).join(', and ')}.`] : []),
    ...Object.entries(missing).map(
      ([column, values]) => `In ${column}, ${valueWords(values)} is taken to mean no data.`
    ),
    ...Object.entries(fill).map(([column, value]) => `A missing value of ${column} is taken as ${value}.`),
    ...(decisions.length
      ? [
          `The evaluator made ${counted(decisions.length, 'decision')} about single customers, and the fit before them is shown too.`
        ]
      : [])
  ]
  return [sentences.join(' ')]
}

const errorWords = {
  classical: 'classical, s²(XᵀWX)⁻¹',
  hc1: 'HC1, which allows for unequal noise: (XᵀWX)⁻¹(Σ w·e²·xxᵀ)(XᵀWX)⁻¹·n/(n − p)',
  hc3: 'HC3, which allows for unequal noise: (XᵀWX)⁻¹(Σ w·e²/(1 − h)²·xxᵀ)(XᵀWX)⁻¹'
}

function ratioWords({ ratio, claimed }: Plan): string[] {
  if (claimed === undefined) return []
  const claim = variableLabel(claimed)
  const weight = ratio?.weights === undefined ? '' : `, each weighted by ${variableLabel(ratio.weights)}`
  return [
    `Claimed savings removed are the share of ${claim}, unweighted and counted from before any decisions, on the customers that a scenario does not keep.` +
      (ratio
        ? ` The ratio of sums is the total of ${variableLabel(ratio.measured)} over the total of ${claim}${weight}, among the customers that it keeps.`
        : '')
  ]
}

function programWords(plan: Plan): string[] {
  const scaling = programScaling(plan)
  const size = scaling && plan.program?.[scaling.size]
  if (!scaling || size === undefined) return []
  const rate = scaling.rate === 'ratioOfSums' ? 'the ratio of sums' : 'the answer'
  const whole = scaling.size === 'participants' ? counted(size, 'participant') : `claimed total of ${figure(size)}`
  return [`Program savings are ${rate} times the program’s ${whole}.`]
}

export function modelWords({ printedPlan: plan, study, meaning }: Context): string[] {
  const { outcome, weights, errors = 'hc3' } = plan.model ?? study.model
  const { n, p, sigma, rSquared } = summaryOf(study)
  const terms = study.columns.map(
    ({ name, term }, place) => `b${place}${term < 0 ? '' : `·${name.includes(' ') ? `[${name}]` : name}`}`
  )
  const { column, scale } = study.headline
  return [
    `The model is ${variableLabel(outcome)} = ${terms.join(' + ')} + error. It is fitted by least squares` +
      `${weights === undefined ? '' : `, with weights w = ${variableLabel(weights)}`}. In the full sample n = ${count(n)}, p = ${p}, ` +
      `s = √(Σe² / (n − p)) = ${figure(sigma)}${rSquared === null ? '' : ` and R² = ${figure(rSquared)}`}.`,
    `The answer, ${meaning.name.replace(/^./, (initial) => initial.toLowerCase())} (${meaning.method}), is b${column}${scale === 1 ? '' : ` times ${typed(scale)}`}. ${meaning.definition}`,
    `The covariance of the coefficients is ${errorWords[errors]}. The formula’s ${confidenceLabel(plan)} interval is the estimate ± t·se, with Student’s t on n − p degrees of freedom. ` +
      'Relative precision is half the interval’s width divided by the size of the estimate.',
    ...ratioWords(plan),
    ...programWords(plan)
  ]
}
