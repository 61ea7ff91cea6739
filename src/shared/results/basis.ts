import { headlineMeaning } from '../headline'
import type { Plan } from '../plan/plan'
import { participantColumn, participantColumnsOf } from '../plan/program'
import { usageBeforeOf } from '../plan/usage-before'
import { columnsOf, isCategory, sameVariable, type Variable } from '../plan/variable'

/** What a program's figures are scaled from: a headline of either kind, or the ratio of sums in place of a slope. */
export type ResultsBasis = 'rate' | 'perParticipant' | 'ratioOfSums'

export interface SideCounts {
  participants: number
  comparison: number
}

/** A few stray customers without a claim cannot tell a slope where zero lies. */
export const hasComparisonGroup = ({ participants, comparison }: SideCounts): boolean =>
  comparison > 0 && comparison >= 0.05 * participants

/** Whether one side, though not empty, is under a third of the customers. */
export function isLopsided({ participants, comparison }: SideCounts): boolean {
  const smaller = Math.min(participants, comparison)
  return smaller > 0 && 3 * smaller < participants + comparison
}

/** A variable that is in proportion to `factor`, with another in that factor's place; undefined if it is not. */
export function withFactor(variable: Variable, factor: Variable, replacement: Variable): Variable | undefined {
  if (sameVariable(variable, factor)) return replacement
  if (typeof variable !== 'object') return undefined
  if ('ratio' in variable) {
    const above = withFactor(variable.ratio[0], factor, replacement)
    return above === undefined ? undefined : { ratio: [above, variable.ratio[1]] }
  }
  if (!('product' in variable)) return undefined
  const [a, b] = variable.product
  const [first, second] = [a, b].map((part) => withFactor(part, factor, replacement))
  if (first !== undefined) return { product: [first, b] }
  return second === undefined ? undefined : { product: [a, second] }
}

export const hasFactor = (variable: Variable | undefined, factor: Variable | undefined): boolean =>
  variable !== undefined && factor !== undefined && withFactor(variable, factor, 1) !== undefined

/** Undefined where the headline is neither a rate nor savings per participant, as on a log scale. */
export function headlineBasis(plan: Plan): 'rate' | 'perParticipant' | undefined {
  const { model, participant, claimed } = plan
  if (!model || participant === undefined) return undefined
  const { kind, isRealizationRate } = headlineMeaning(plan)
  if (isRealizationRate) return 'rate'
  if (kind === 'perParticipant') return kind
  // The window names every headline that it makes. A plan written by hand is taken at its word.
  if (kind !== 'coefficient' || plan.choices) return undefined
  const { term, per } = model.headline
  if (hasFactor(term, claimed) || hasFactor(per, claimed)) return 'rate'
  // Any other formula of the claim, such as its logarithm, is no amount for each participant either.
  if (columnsOf(term).some((column) => hasFactor(claimed, column))) return undefined
  const marksSide = [participantColumn, ...participantColumnsOf(participant)].some((column) => hasFactor(term, column))
  return per === undefined && (marksSide || (plan.panel && columnsOf(term).length > 0)) ? 'perParticipant' : undefined
}

/** A slope with a constant gives the savings of one more unit claimed. Only a comparison group ties it to zero. */
export function resultsBasis(plan: Plan, sides: SideCounts): ResultsBasis | undefined {
  const basis = headlineBasis(plan)
  if (basis !== 'rate' || !plan.model) return basis
  const { intercept = true, terms, headline } = plan.model
  // By months, a claim times "after" is zero before the work, which ties it down as a comparison group does.
  const isAcrossCustomers =
    !plan.panel || (plan.panel.effects === 'none' && sameVariable(headline.term, plan.claimed ?? 0))
  const isSlope = isAcrossCustomers && headline.per === undefined && (intercept || terms.some(isCategory))
  return isSlope && !hasComparisonGroup(sides) ? 'ratioOfSums' : 'rate'
}

/** A customer's measured savings, for the ratio of sums. Without `ratio`, only a yearly slope on the claim tells them. */
export function measuredSavingsOf(plan: Plan): Variable | undefined {
  const { model, ratio, claimed, panel } = plan
  if (ratio) return ratio.measured
  if (!model || panel || claimed === undefined || !sameVariable(model.headline.term, claimed)) return undefined
  const { outcome } = model
  const { scale = 1 } = model.headline
  const scaled = (variable: Variable, by: number): Variable => (by === 1 ? variable : { product: [by, variable] })
  // The outcome is savings, or a rise in usage, or else usage after.
  if (scale > 0 || (typeof outcome === 'object' && 'difference' in outcome)) return scaled(outcome, scale)
  const before = usageBeforeOf(plan)
  return before === undefined || typeof outcome !== 'string'
    ? undefined
    : scaled({ difference: [before, outcome] }, -scale)
}
