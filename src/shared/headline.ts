import { figure } from './format'
import type { Model } from './plan/model'
import type { Plan } from './plan/plan'
import { participantColumn } from './plan/program'
import { columnsOf, sameVariable, variableLabel, type Variable } from './plan/variable'
import { inSentence } from './report/column-words'

export type HeadlineKind =
  | 'billingRate'
  | 'slopeRate'
  | 'ratioOfSums'
  | 'comparisonRatio'
  | 'monthlyRate'
  | 'perParticipant'
  | 'applianceUsage'
  | 'logScale'
  | 'coefficient'

/** What the headline is, read from the model itself so that no screen or sheet can call it something it is not. */
export interface HeadlineMeaning {
  kind: HeadlineKind
  /** "Realization rate", or with its unit, "Savings per participant (kWh)" */
  name: string
  /** Which of its definitions this is: "regression slope" */
  method: string
  definition: string
  isRealizationRate: boolean
  /** Of a headline that is an amount of energy, where the plan states it. */
  unit?: string
}

const hasLog = (variable: Variable): boolean => /"log":/.test(JSON.stringify(variable))
const isAmount = (variable: Variable): boolean =>
  typeof variable === 'string' || (typeof variable === 'object' && 'difference' in variable)

function isRatioOfSums({ terms, intercept, weights }: Model): boolean {
  if (intercept !== false || terms.length > 1 || typeof weights !== 'object') return false
  return 'ratio' in weights && sameVariable(weights.ratio[1], terms[0])
}

/** A monthly headline is a year's savings where its term is who took part, or their claim, alone or times "after". */
function monthlyKind({ claimed }: Plan, { headline: { term, scale = 1, per } }: Model): HeadlineKind {
  const factors = typeof term === 'object' && 'product' in term ? term.product : [term]
  const has = (variable: Variable | undefined): boolean =>
    variable !== undefined && factors.some((factor) => sameVariable(factor, variable))
  if (![-12, -365, -365.25].includes(scale)) return 'coefficient'
  if (per !== undefined)
    return has(participantColumn) && claimed !== undefined && sameVariable(per, claimed) ? 'monthlyRate' : 'coefficient'
  return has(claimed) ? 'monthlyRate' : has(participantColumn) ? 'perParticipant' : 'coefficient'
}

function kindOf(plan: Plan, model: Model): HeadlineKind {
  const { claimed, design, participant } = plan
  if (hasLog(model.outcome)) return 'logScale'
  if (!isAmount(model.outcome)) return 'coefficient'
  if (plan.panel) return monthlyKind(plan, model)
  const { term, scale = 1, per } = model.headline
  // The window knows the roles of the user's own columns, and so whether the outcome is savings, or usage after.
  const isOwn = plan.choices?.kind === 'custom'
  const isSavings = !isOwn || plan.ratio !== undefined
  const isUsageAfter = !isOwn || design?.post === undefined || sameVariable(design.post, model.outcome)
  if (isRatioOfSums(model)) return isSavings ? 'ratioOfSums' : 'coefficient'
  const isHeadline = (variable: Variable | undefined): boolean => variable !== undefined && sameVariable(variable, term)
  if (per !== undefined) return claimed !== undefined && sameVariable(per, claimed) ? 'comparisonRatio' : 'coefficient'
  if (isHeadline(claimed) && typeof term === 'string') {
    if (scale < 0) return isUsageAfter ? 'billingRate' : 'coefficient'
    return isSavings ? 'slopeRate' : 'coefficient'
  }
  if (participant !== undefined && isHeadline(participantColumn) && scale < 0) return 'perParticipant'
  if (design?.kind === 'comparison' && isHeadline(design.participant)) return 'perParticipant'
  if (design?.kind === 'conditionalDemand' && isHeadline(design.appliance)) return 'applianceUsage'
  return 'coefficient'
}

/** A label with the plan's unit, where it states one: "Usage after (kWh)". */
export const withUnit = (label: string, { unit }: Pick<Plan, 'unit'>): string => (unit ? `${label} (${unit})` : label)

/** "12,468 MMBtu" */
export const amountWithUnit = (amount: number | null | undefined, { unit }: Pick<Plan, 'unit'>): string =>
  [figure(amount), typeof amount === 'number' && unit].filter(Boolean).join(' ')

function monthlyMethod({ panel }: Plan): string {
  if (typeof panel?.effects === 'object') return 'monthly, with seasons for each customer'
  return panel?.effects === 'none' ? 'monthly, without customer effects' : 'monthly, with customer effects'
}

function weatherWords({ terms }: Model): string {
  const isNormalized = terms.flatMap(columnsOf).some((column) => /above.normal/i.test(column))
  return isNormalized ? 'It is for a year of normal weather.' : 'It is for the weather that happened.'
}

export function headlineMeaning(plan: Plan, model: Model | undefined = plan.model): HeadlineMeaning {
  const rate = { name: 'Realization rate', isRealizationRate: true }
  const other = { isRealizationRate: false, method: 'regression coefficient' }
  if (!model) return { ...other, kind: 'coefficient', name: 'Headline', definition: 'No model has been chosen yet.' }

  const kind = kindOf(plan, model)
  const [term, outcome] = [variableLabel(model.headline.term), inSentence(variableLabel(model.outcome), plan)]
  const scale = model.headline.scale ?? 1
  const movement = scale < 0 ? 'fall' : 'rise'
  const scaled = Math.abs(scale) === 1 ? '' : `, times ${Math.abs(scale)}`
  const heldEqual = model.terms.length > 1 ? ', with the other terms held equal' : ''
  const { per } = model.headline
  const divided = per === undefined ? '' : `, over participants’ mean ${variableLabel(per)}`
  const perUnit = `The ${movement} in ${outcome} for each unit of ${term}${heldEqual}${scaled}${divided}.`
  const byMonths =
    plan.design?.kind === 'monthlyLagged' ? 'months after, on the same month before' : monthlyMethod(plan)

  const meanings: Record<HeadlineKind, Omit<HeadlineMeaning, 'kind'>> = {
    billingRate: {
      ...rate,
      method: 'billing regression',
      definition: `${perUnit} A rate of 1 means that the claimed savings show up in full on the bills.`
    },
    slopeRate: {
      ...rate,
      method: 'regression slope',
      definition: `The extra measured savings for each extra unit of ${term}${heldEqual}${scaled}. A slope does not scale to a program total; the ratio of sums does.`
    },
    ratioOfSums: {
      ...rate,
      method: 'ratio of sums, positive claims',
      definition: `Total measured savings divided by total ${term}, over the customers with a positive claim${scaled}.`
    },
    comparisonRatio: {
      ...rate,
      method: 'ratio of sums against the comparison group',
      definition: `Participants’ total savings divided by their total claims. Savings are what the comparison group’s regression predicts for ${outcome}, less what was used.`
    },
    monthlyRate: {
      ...rate,
      method: byMonths,
      definition: `A year’s fall in usage after the work, for each unit claimed. ${weatherWords(model)}`
    },
    perParticipant: {
      ...other,
      name: withUnit('Savings per participant', plan),
      unit: plan.unit,
      method: plan.panel ? byMonths : 'against the comparison group',
      definition: plan.panel
        ? `A year’s fall in a participant’s usage after the work. ${weatherWords(model)}`
        : `How much lower ${outcome} is for a participant than for a comparison customer${heldEqual}${scaled}.`
    },
    applianceUsage: {
      ...other,
      name: withUnit(`Usage due to ${term}`, plan),
      unit: plan.unit,
      method: 'conditional demand',
      definition: perUnit
    },
    logScale: {
      ...other,
      name: `${scale < 0 ? 'Fall' : 'Rise'} in ${outcome}`,
      method: 'log scale',
      definition: `${perUnit} On a log scale, 0.05 is a change of about 5%; it is not a share of claimed savings.`
    },
    coefficient: { ...other, name: `Effect of ${term}`, definition: perUnit }
  }
  return { kind, ...meanings[kind] }
}

export const confidenceOf = (plan: Plan): number => plan.confidence ?? 0.9

/** "90%", or "97.5%". */
export const confidenceLabel = (plan: Plan): string => `${Number((100 * confidenceOf(plan)).toFixed(4))}%`

/** Half the interval's width, as a share of the estimate. */
export function relativePrecision(interval: {
  estimate: number | null
  lower: number | null
  upper: number | null
}): number | null {
  const { estimate, lower, upper } = interval
  return !estimate || lower === null || upper === null ? null : (upper - lower) / 2 / Math.abs(estimate)
}
