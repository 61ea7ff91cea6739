import { optionsIn } from '@shared/design/cores'
import { withModelChanges, withOptions } from '@shared/design/derive'
import { rolesOf, termOf } from '@shared/design/roles'
import type { Choices, Options, Term } from '@shared/plan/choices'
import type { Plan } from '@shared/plan/plan'
import type { Variable } from '@shared/plan/variable'
import { editDesign } from '../../state/program.svelte'
import { study } from '../../state/study.svelte'

export const currentOptions = (): Options => (study.plan.choices ? optionsIn(study.plan.choices) : {})

/** A variable as the choices store it, by role. */
export const stored = (variable: Variable | undefined, plan: Plan = study.plan): Term | undefined =>
  variable === undefined ? undefined : termOf(variable, rolesOf(plan), plan.model?.headline.term)

/** The changes to the plan that set some of the design's options. A design that was adjusted is the user's, and stays. */
export const optionChanges = (plan: Plan, changes: Options): Partial<Plan> =>
  withModelChanges(plan, { choices: plan.choices && { ...withOptions(plan.choices, changes), recommended: undefined } })

export function editOptions(label: string, changes: Options): void {
  // A first model brings the standard scenarios with it.
  if (study.plan.scenarios) study.edit(label, optionChanges(study.plan, changes))
  else void editDesign(label, (plan) => optionChanges(plan, changes))
}

export function editChoices(label: string, changes: Partial<Choices>): void {
  const { choices } = study.plan
  if (choices) study.edit(label, withModelChanges(study.plan, { choices: { ...choices, ...changes } }))
}
