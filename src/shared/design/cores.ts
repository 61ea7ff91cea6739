import type { Choices, Options } from '../plan/choices'
import type { Model } from '../plan/model'
import { panelDefaults } from '../plan/panel'
import type { Plan } from '../plan/plan'
import { participantColumn as participant } from '../plan/program'
import type { Variable } from '../plan/variable'
import { allows, designs } from './designs'
import { requiredRoles, type Roles, rolesOf, variableOf } from './roles'

/** A design's own outcome and terms, before the user adds any. */
export type Core = Pick<Model, 'outcome' | 'terms' | 'headline' | 'intercept'>

export const optionsIn = ({ kind, options }: Choices): Options => options?.[designs[kind].family] ?? {}

/** Lets participants have a slope of their own on a variable, and leaves their coefficient as their mean difference. */
export const amongParticipants = (variable: Variable): Variable => ({
  product: [participant, { centred: [variable, participant] }]
})

/** The column of a monthly table's periods. */
export const periodOf = ({ panel }: Plan): string => panel?.period ?? panelDefaults.period

/** Whether a monthly design gives a rate, as against savings per participant. */
export const isMonthlyRate = ({ claimed, choices }: Plan): boolean => claimed !== undefined && !choices?.perParticipant

/**
 * Customers with large claims respond more to weather, before the work too, and so do their savings. With each of those
 * in the model, the headline is for a normal year, or failing a normal, for the mean weather after the work.
 */
function weatherTerms(roles: Roles, dose: Variable, saving: Variable): Variable[] {
  const kinds = [
    { degreeDays: roles.heating, aboveNormal: roles.heatingAboveNormal },
    { degreeDays: roles.cooling, aboveNormal: roles.coolingAboveNormal }
  ].flatMap(({ degreeDays, aboveNormal }) => (degreeDays === undefined ? [] : [{ degreeDays, aboveNormal }]))
  return [
    ...kinds.map(({ degreeDays }) => degreeDays),
    ...kinds.map(({ degreeDays }): Variable => ({ product: [dose, degreeDays] })),
    ...kinds.map(({ degreeDays, aboveNormal }): Variable => ({
      product: [saving, aboveNormal ?? { centred: [degreeDays, saving] }]
    }))
  ]
}

/** The core of the plan's choices, once they have everything that the design needs. */
export function coreOf(plan: Plan): Core | undefined {
  const { choices } = plan
  if (!choices) return undefined
  const [{ kind }, roles, options] = [choices, rolesOf(plan), optionsIn(choices)]
  if (requiredRoles(kind, roles).some((role) => roles[role] === undefined)) return undefined
  if (designs[kind].compares && plan.participant === undefined) return undefined

  const { claimed, pre, post, usage, appliance, monthUsage, after, sameMonthBefore } = roles as Required<Roles>
  const logged = allows(kind, 'log') && options.logged
  const amount = (variable: Variable): Variable => (logged ? { log: variable } : variable)
  const measured: Variable = roles.measured ?? { difference: [pre, post] }
  const dose = isMonthlyRate(plan) ? claimed : participant
  const month = { category: periodOf(plan) }
  const toYear = choices.monthTotals && !plan.bills ? -12 : -365
  switch (kind) {
    case 'comparisonRatio':
      return {
        outcome: post,
        terms: [participant, pre, amongParticipants(pre), amongParticipants(claimed)],
        headline: { term: participant, scale: -1, per: claimed }
      }
    case 'ratioOfSums':
      return { outcome: measured, terms: [claimed], headline: { term: claimed }, intercept: false }
    case 'realization': {
      const term: Variable = logged ? { ratio: [claimed, pre] } : claimed
      return { outcome: amount(post), terms: [amount(pre), term], headline: { term, scale: -1 } }
    }
    case 'measuredOnClaimed':
      return { outcome: measured, terms: [claimed], headline: { term: claimed } }
    case 'comparison': {
      const terms = roles.pre === undefined ? [participant] : [participant, amount(pre)]
      return { outcome: amount(post), terms, headline: { term: participant, scale: -1 } }
    }
    case 'conditionalDemand':
      return { outcome: amount(usage), terms: [appliance], headline: { term: appliance } }
    case 'monthlyEffects': {
      if (!isMonthlyRate(plan) && plan.participant === undefined) return undefined
      const term: Variable = { product: [after, dose] }
      const terms = [term, ...weatherTerms(roles, dose, term), month]
      return { outcome: monthUsage, terms, headline: { term, scale: toYear } }
    }
    case 'monthlyLagged':
      return { outcome: monthUsage, terms: [dose, sameMonthBefore, month], headline: { term: dose, scale: toYear } }
    case 'custom':
    case 'monthlyCustom': {
      const [outcome, term, per] = [options.outcome, options.answer, options.per].map((part) => variableOf(part, roles))
      if (outcome === undefined || term === undefined) return undefined
      const { scale, intercept } = options
      return { outcome: amount(outcome), terms: [term], headline: { term, scale, per }, intercept }
    }
  }
}
