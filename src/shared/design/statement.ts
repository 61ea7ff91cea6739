import { count, counted, quoted } from '../format'
import type { SavedModel } from '../plan/model'
import type { Plan } from '../plan/plan'
import { variableLabel } from '../plan/variable'
import type { Proposal } from '../queries/model'
import { isLopsided } from '../results/basis'
import { choicesForModel } from './finished-model'
import { chosenKey, withAnswers } from './suggest'

/** The first step in giving choices to a plan that has only a finished model. Nothing that it lacks is to be suggested. */
export function choiceKeys(plan: Plan): Partial<Plan> {
  if (!plan.model) return {}
  const settled = (['claimed', 'pre', 'measured', 'sampling'] as const).map(chosenKey)
  const stated = choicesForModel(plan, plan.model)
  // Sampling is now a fact of the study, so a saved model that was weighted otherwise stays as it was saved.
  const withOwnChoices = (saved: SavedModel): SavedModel => {
    const { choices, sampling } = choicesForModel({ ...plan, design: saved.design }, saved.model)
    return JSON.stringify(sampling) === JSON.stringify(stated.sampling) ? { choices, ...saved } : saved
  }
  return {
    ...stated,
    answered: withAnswers(plan, ...settled),
    savedModels: plan.savedModels?.map(withOwnChoices)
  }
}

/** What stating the program would change, in sentences. */
export function whatChanges(plan: Plan, { program, facts, design }: Proposal): string[] {
  const changes: string[] = []
  if (plan.participant === undefined && facts) {
    const { participants, comparison } = facts
    const group = comparison > 0 ? `a comparison group of ${count(comparison)}` : 'no comparison group'
    changes.push(
      `It will have ${counted(participants, 'participant')} and ${group}, and Results will give their total savings.`
    )
    if (isLopsided(facts))
      changes.push(
        'One side is under a third of the customers, so screens will judge each side by its own cutoffs. Scenarios may change.'
      )
  }
  if (!plan.sampling && program.sampling && 'weights' in program.sampling)
    changes.push(
      `${quoted(variableLabel(program.sampling.weights))} now acts as a precision weight, so screens flag customers for having a large one. It will become a sampling weight: residuals, screens and robust fits will change.`
    )
  const centrings = (model: Plan['model']): number => JSON.stringify(model?.terms).split('"centred"').length
  if (centrings(design.model) > centrings(plan.model))
    changes.push(
      'Interactions with the answer’s term will be centred, so that it is the effect for the average participant.'
    )
  if (!plan.unit && program.unit) changes.push(`Figures will be labelled in ${program.unit}.`)
  return changes
}
