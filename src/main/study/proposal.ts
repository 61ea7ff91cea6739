import { unitOfBills } from '@main/bills/suggest/other-fuel'
import type { Inputs } from '@main/import/inputs'
import { claimlessOf } from '@main/import/questions'
import { attempt } from '@main/work/attempt'
import { isMonthly } from '@shared/design/designs'
import { recommend, withDesign } from '@shared/design/recommend'
import { rolesOf } from '@shared/design/roles'
import * as suggest from '@shared/design/suggest'
import type { Plan } from '@shared/plan/plan'
import type { Participant } from '@shared/plan/program'
import type { ColumnInfo, Proposal } from '@shared/queries/model'
import { unitIn } from '@shared/units'
import { programFactsOf } from './results/facts'
import { columnInfoOf } from './sample/column-info'
import { type Customers, customersOf } from './sample/customers'
import { valuesOf } from './sample/variables'

/** Many claims of zero are a comparison group. Blanks might be one too, and the window asks. */
function byClaims(customers: Customers, { claimed }: Plan): Participant | undefined {
  if (claimed === undefined) return undefined
  const { blanks, areGroup } = claimlessOf(valuesOf(customers, claimed))
  return blanks === 0 && areGroup ? claimed : 1
}

/** Bills that have yet to be built say which fuel the claim should be in. They are converted to the claim's unit. */
function unitWithBills(inputs: Inputs, columns: ColumnInfo[]): string | undefined {
  const { fuel, unit } = unitOfBills(inputs)
  const claim = inputs.plan.claimed ?? suggest.suggestClaim({ ...inputs.plan, unit: fuel }, columns)
  return fuel && typeof claim === 'string' ? (unitIn(claim)?.name ?? unit) : unit
}

function withProgram(given: Plan, customers: Customers, columns: ColumnInfo[]): Plan {
  const plan = { ...given }
  const isOpen = (what: Parameters<typeof suggest.wasChosen>[1]): boolean => !suggest.wasChosen(given, what)
  if (isOpen('claimed')) plan.claimed ??= suggest.suggestClaim(plan, columns)
  plan.participant ??= suggest.suggestParticipant(plan, columns) ?? byClaims(customers, plan)
  // A model in use is never reweighted by a column that turns up later.
  if (isOpen('sampling') && !plan.model) plan.sampling ??= suggest.suggestSampling(columns)
  return plan
}

/** The comparison customers who have usage after, where a column for it is known. */
function usableComparison(customers: Customers, plan: Plan): number {
  const { tookPart } = customers
  const usage = attempt(() => valuesOf(customers, rolesOf(plan).post ?? 1))
  const isUsable = (row: number): boolean => !usage.ok || !Number.isNaN(usage.value[row])
  return tookPart?.reduce((count, took, row) => count + Number(!took && isUsable(row)), 0) ?? 0
}

export function proposalOf(inputs: Inputs): Proposal {
  const given = { ...inputs.plan }
  // Months made from bills have the same customers as years do.
  const read = (plan: Plan): Customers =>
    customersOf({ ...inputs, plan: plan.bills ? { ...plan, panel: undefined } : plan })
  // Bills that are refused must not hide the tracking table's columns, from which the way out may be chosen.
  const whole = attempt(() => read({ ...given, participant: undefined }))
  const customers = whole.ok
    ? whole.value
    : read({
        version: given.version,
        id: given.id,
        source: given.source,
        combine: given.combine,
        panel: given.bills ? undefined : given.panel
      })
  const columns = columnInfoOf(customers, given.id)
  if (!suggest.wasChosen(given, 'unit')) given.unit ??= unitWithBills(inputs, columns)

  const proposed = attempt(() => withProgram(given, customers, columns))
  const plan = proposed.ok ? proposed.value : given
  const stated = attempt(() => read(plan))
  const facts = attempt(() => (stated.ok ? programFactsOf(stated.value, plan) : null))
  const comparison = stated.ok ? usableComparison(stated.value, withDesign(plan, 'comparison', columns)) : 0

  const { choices, bills, panel, startDate } = plan
  const byMonths = bills ? (choices ? isMonthly(choices.kind) : startDate !== undefined) : panel !== undefined
  const recommendation = recommend(plan, columns, comparison, byMonths)
  const isPicked = choices && !choices.recommended && isMonthly(choices.kind) === byMonths
  // While the customers cannot be read, nobody knows that there is no comparison group.
  const isKept = isPicked || (choices && !stated.ok && isMonthly(choices.kind) === byMonths)
  const designed = withDesign(plan, isKept ? choices.kind : recommendation.kind, columns)
  const { claimed, participant, sampling, usageBefore, model, design, ratio, include } = designed
  const unit = suggest.wasChosen(given, 'unit') ? given.unit : (given.unit ?? suggest.suggestUnit(designed))
  const chosen = designed.choices && { ...designed.choices, recommended: isPicked ? undefined : true }
  return {
    columns,
    program: { claimed, participant, unit, sampling },
    facts: facts.ok ? facts.value : null,
    recommendation,
    design: { usageBefore, choices: chosen, model, design, ratio, include, panel: designed.panel }
  }
}
