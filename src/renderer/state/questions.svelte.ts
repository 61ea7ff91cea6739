import { fitPlanOf } from '@shared/agreed-plan/keys'
import { askedAbout, isUnsettled, unusedStrata } from '@shared/design/questions'
import type { DataQuestion } from '@shared/queries/data'
import type { StudyRecord } from '@shared/workspace'
import { createContext } from 'svelte'
import { isFinishedOnly } from './program.svelte'
import { query } from './query.svelte'
import { study } from './study.svelte'

/** What the user must settle before a figure is shown. */
export interface Questions {
  readonly open: DataQuestion[]
  /** A column of strata that may make the rows a sample. */
  readonly strata: string | undefined
  /** Whether there is something to settle. A plan with only a finished model keeps its figure meanwhile. */
  readonly blocking: boolean
  /** Whether that is a large loss of bills or customers, which the Data step asks about. */
  readonly aboutBills: boolean
  /** There is something to settle, or it is not known yet. */
  readonly waiting: boolean
}

/** Call it while a component initializes. */
export function questionsAbout(studyOf: () => StudyRecord): Questions {
  const { plan, files } = $derived(studyOf())
  // The queries' plans leave out what their answers do not rest on, so that other edits ask nothing again.
  const asked = query(
    'dataQuestions',
    () => (plan.model ? askedAbout(plan) : undefined),
    () => {
      const { model, design, choices, ratio, include, decisions, confidence, spareGroups, ...reading } = fitPlanOf(plan)
      return reading
    },
    () => files
  )
  // A refusal here is the model's too, and is shown with its results.
  const open = $derived(asked.problem ? [] : (asked.value ?? []).filter(({ key }) => !plan.answered?.includes(key)))
  const billed = query(
    'billsSummary',
    () => (plan.bills && !isFinishedOnly(plan) ? null : undefined),
    () => {
      const { model, design, choices, ratio, include, confidence, spareGroups, ...reading } = fitPlanOf(plan)
      return reading
    },
    () => files
  )
  const aboutBills = $derived(!billed.problem && (billed.value?.losses.length ?? 0) > 0)
  const columns = query(
    'columns',
    () => (plan.choices && !plan.sampling && !plan.bills ? null : undefined),
    () => {
      const { model, design, choices, ratio, include, decisions, confidence, spareGroups, answered, ...reading } =
        fitPlanOf(plan)
      return reading
    },
    () => files
  )
  const strata = $derived(plan.choices && unusedStrata(plan, columns.value ?? []))
  const blocking = $derived(
    aboutBills || (Boolean(plan.choices) && (open.length > 0 || strata !== undefined || isUnsettled(plan)))
  )
  return {
    get open() {
      return open
    },
    get strata() {
      return strata
    },
    get blocking() {
      return blocking
    },
    get aboutBills() {
      return aboutBills
    },
    get waiting() {
      return blocking || (Boolean(plan.choices) && (asked.pending || billed.pending || columns.pending))
    }
  }
}

const [currentQuestions, setQuestions] = createContext<Questions>()
export { currentQuestions }

export const provideQuestions = (): Questions => setQuestions(questionsAbout(() => study))
