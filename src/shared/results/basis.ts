import { headlineMeaning } from '../headline'
import type { Plan } from '../plan/plan'
import { participantColumn, participantColumnsOf } from '../plan/program'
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

/** A variable and, for a product, each of its factors. */
const withFactors = (variable: Variable): Variable[] =>
  typeof variable === 'object' && 'product' in variable
    ? [variable, ...variable.product.flatMap(withFactors)]
    : [variable]

export const hasFactor = (variable: Variable | undefined, factor: Variable | undefined): boolean =>
  variable !== undefined && factor !== undefined && withFactors(variable).some((part) => sameVariable(part, factor))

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
  const marksSide = [participantColumn, ...participantColumnsOf(participant)].some((column) => hasFactor(term, column))
  return per === undefined && (marksSide || (plan.panel && columnsOf(term).length > 0)) ? 'perParticipant' : undefined
}

/** A slope with a constant gives the savings of one more unit claimed. Only a comparison group ties it to zero. */
export function resultsBasis(plan: Plan, sides: SideCounts): ResultsBasis | undefined {
  const basis = headlineBasis(plan)
  if (basis !== 'rate' || !plan.model) return basis
  const { intercept = true, terms, headline } = plan.model
  const isSlope = !plan.panel && headline.per === undefined && (intercept || terms.some(isCategory))
  return isSlope && !hasComparisonGroup(sides) ? 'ratioOfSums' : 'rate'
}

/** A customer's measured savings, for the ratio of sums. */
export function measuredSavingsOf({ model, ratio, usageBefore, design }: Plan): Variable | undefined {
  if (ratio || !model) return ratio?.measured
  if ((model.headline.scale ?? 1) > 0) return model.outcome
  const before = usageBefore ?? design?.pre
  return before === undefined ? undefined : { difference: [before, model.outcome] }
}
