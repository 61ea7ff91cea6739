import { billsFormOf, type BillsForm } from '@shared/bills-form'
import type { BillsDraft } from '@shared/plan/bills'
import type { Plan } from '@shared/plan/plan'
import type { Problem } from '@shared/problems'
import type { BillsFiles } from '@shared/queries/bills'
import { withSuggestions } from '../../../state/program.svelte'
import { attempt, isWorthRetrying, query } from '../../../state/query.svelte'
import { editInputs } from '../../../state/review.svelte'
import { study } from '../../../state/study.svelte'

export type Part = keyof BillsDraft
export type Answers = { [Name in Part]: [Name, BillsForm[Name]] }[Part]

/**
 * The form that turns bills into customers. Each answer goes into the plan's draft at once, so that it is saved and can
 * be undone. The answers come into use together, once they are complete.
 */
export class LiveForm {
  /** Until the table is built, the unit that the program's card shows may be only a suggestion. */
  private readonly proposal = query(
    'proposal',
    () => (!study.plan.bills && study.files.some(({ role }) => role === 'data') ? null : undefined),
    () => study.fitPlan
  )

  readonly plan: Plan = $derived({
    ...study.fitPlan,
    billsDraft: study.plan.billsDraft,
    unit: study.plan.unit ?? this.proposal.value?.program.unit
  })

  readonly files = query(
    'billsFiles',
    () => null,
    () => this.plan
  )

  readonly known: BillsFiles = $derived(this.files.value ?? {})
  readonly answers: BillsForm = $derived(billsFormOf(this.plan, this.known))
  /** Whether there are answers, or files, that no result uses yet. */
  readonly unapplied: boolean = $derived(this.files.value !== undefined && this.answers.unapplied)

  /** What the answers come to, whether or not they are in use. */
  readonly summary = query(
    'billsSummary',
    () => (this.answers.changes ? null : undefined),
    () => ({ ...this.plan, ...this.answers.changes })
  )

  /** Why they come to nothing. */
  readonly refusal: Problem | undefined = $derived(
    this.summary.pending || isWorthRetrying(this.summary.problem) ? undefined : this.summary.problem
  )

  choose(...[part, answers]: Answers): void {
    const billsDraft = { ...study.plan.billsDraft, [part]: { ...this.answers[part], ...answers } }
    study.edit('Change how the bills are read', { billsDraft })
  }

  /** The answer to a question or a refusal. It comes into use at once, unless other answers are waiting to. */
  async settle(...answers: Answers): Promise<void> {
    const [part, given] = answers
    const billsDraft = { [part]: { ...this.answers[part], ...given } }
    const changes = !this.unapplied && billsFormOf({ ...this.plan, billsDraft }, this.known).changes
    if (!changes) return this.choose(...answers)
    await editInputs('Change how the bills are read', study.plan.choices ? await withSuggestions(changes) : changes)
  }

  async apply(): Promise<boolean> {
    const { changes } = this.answers
    if (!changes) return false
    const { id } = study
    const unit = this.plan.unit ?? (study.plan.bills ? undefined : await this.unitOfBills(changes))
    const whole = await withSuggestions({ ...changes, unit })
    // Reading many bills takes long enough for another study to have been opened.
    return id === study.id && editInputs('Build customers from bills', whole)
  }

  private async unitOfBills(changes: Partial<Plan>): Promise<string | undefined> {
    const summary = await attempt('billsSummary', null, { ...this.plan, ...changes })
    return summary.ok ? summary.value.understood.unit : undefined
  }
}
