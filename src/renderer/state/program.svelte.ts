import { withModelChanges } from '@shared/design/derive'
import type { Plan } from '@shared/plan/plan'
import type { Proposal } from '@shared/queries/model'
import { standardSetFor } from '@shared/scenarios/standard-set'
import { billsAreUnbuilt } from '../steps/data/bills/unbuilt'
import { attempt, type Live, query } from './query.svelte'
import { study } from './study.svelte'
import { type StepName, view } from './view.svelte'

/** A model that was written by hand, or saved before plans held choices. Only the user's word changes it. */
export const isFinishedOnly = (plan: Plan): boolean => plan.model !== undefined && !plan.choices

/** Call it while a component initializes. */
export const currentProposal = (): Live<Proposal> =>
  query(
    'proposal',
    () => null,
    () => study.fitPlan
  )

/** These changes, with what is suggested for the rest of the program and, if `designed`, for the model. */
export async function withSuggestions(
  changes: Partial<Plan>,
  designed = Boolean(study.plan.choices)
): Promise<Partial<Plan>> {
  const plan = { ...study.plan, ...changes }
  if (isFinishedOnly(plan)) return changes
  const proposal = await attempt('proposal', null, plan)
  if (!proposal.ok) return withModelChanges(study.plan, changes)
  const { program, design } = proposal.value
  if (!designed) return { ...changes, ...program }
  const next = { ...plan, ...program, ...design }
  return { ...changes, ...program, ...design, scenarios: plan.scenarios ?? (next.model && standardSetFor(next)) }
}

let lastEdit: Promise<void> = Promise.resolve()

/** One step of undo, once the engine has filled in what follows. Edits wait their turn, so that each sees the last. */
function editInTurn(label: string, changesTo: (plan: Plan) => Partial<Plan>): Promise<void> {
  const { id } = study
  const edit = async (): Promise<void> => {
    // An edit that is still waiting when another study is opened must not land on that one.
    if (study.id !== id) return
    const { plan } = study
    const changes = await withSuggestions(changesTo(plan), true)
    if (study.id === id && study.plan === plan) study.edit(label, changes)
    else await edit()
  }
  return (lastEdit = lastEdit.then(edit))
}

/** A change to the program or the choices. Until there is a design, suggestions stay suggestions. */
export function editProgram(label: string, changesTo: (plan: Plan) => Partial<Plan>): void {
  if (study.plan.choices) void editInTurn(label, changesTo)
  else study.edit(label, changesTo(study.plan))
}

/** A change that takes the suggestions with it. */
export const editDesign = editInTurn

/** Going on from Data accepts the program that it shows, and the recommended design. */
export async function goTo(step: StepName): Promise<void> {
  const { model, choices } = study.plan
  const isUnfinished = !model && (!choices || view.step === 'data')
  if (step !== 'data' && isUnfinished && !billsAreUnbuilt()) await editInTurn('Choose a design', () => ({}))
  view.step = step
}
