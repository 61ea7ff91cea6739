import { withModelChanges } from '@shared/design/derive'
import { askedAbout, isUnsettled } from '@shared/design/questions'
import type { Plan } from '@shared/plan/plan'
import type { DataQuestion } from '@shared/queries/data'
import type { Proposal } from '@shared/queries/model'
import { standardSetFor } from '@shared/scenarios/standard-set'
import { createContext } from 'svelte'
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
  const edit = async (): Promise<void> => {
    const { plan } = study
    const changes = await withSuggestions(changesTo(plan), true)
    if (study.plan === plan) study.edit(label, changes)
    else if (study.id === id) await edit()
  }
  const { id } = study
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

/** What the user must settle before a figure is shown. */
export interface Questions {
  readonly open: DataQuestion[]
  /** Whether there is something to settle. A plan with only a finished model keeps its figure meanwhile. */
  readonly blocking: boolean
  /** Whether that is a large loss of bills or customers, which the Data step asks about. */
  readonly aboutBills: boolean
  /** There is something to settle, or it is not known yet. */
  readonly waiting: boolean
}

const [currentQuestions, setQuestions] = createContext<Questions>()
export { currentQuestions }

export function provideQuestions(): Questions {
  const asked = query(
    'dataQuestions',
    () => (study.plan.model ? askedAbout(study.plan) : undefined),
    () => {
      const { model, design, choices, ratio, include, decisions, confidence, spareGroups, ...reading } = study.fitPlan
      return reading
    }
  )
  // A refusal here is the model's too, and is shown with its results.
  const open = $derived(
    asked.problem ? [] : (asked.value ?? []).filter(({ key }) => !study.plan.answered?.includes(key))
  )
  const billed = query(
    'billsSummary',
    () => (study.plan.bills && !isFinishedOnly(study.plan) ? null : undefined),
    () => {
      const { model, design, choices, ratio, include, confidence, spareGroups, ...reading } = study.fitPlan
      return reading
    }
  )
  const aboutBills = $derived(!billed.problem && (billed.value?.losses.length ?? 0) > 0)
  const blocking = $derived(aboutBills || (Boolean(study.plan.choices) && (open.length > 0 || isUnsettled(study.plan))))
  return setQuestions({
    get open() {
      return open
    },
    get blocking() {
      return blocking
    },
    get aboutBills() {
      return aboutBills
    },
    get waiting() {
      return blocking || (Boolean(study.plan.choices) && (asked.pending || billed.pending))
    }
  })
}
