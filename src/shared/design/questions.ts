import type { Plan } from '../plan/plan'
import { columnsOf, matchKey } from '../plan/variable'
import type { ColumnInfo } from '../queries/model'
import { isCustom, isMonthly } from './designs'
import { fuelsDiffer, unitsDiffer } from './headers'
import { energyRoles, rolesOf } from './roles'
import { suggestStrata, wasChosen } from './suggest'

/** The columns whose zeros and blanks the window asks about. A model with no design gives no column a meaning. */
export function askedAbout({ model, design, bills, panel }: Plan): { usage: string[]; claimed?: string } {
  if (!model || !design) return { usage: [] }
  const before = model.terms.flatMap(columnsOf).filter((name) => name === design.pre)
  return {
    usage: bills && panel ? [] : [...new Set([...columnsOf(model.outcome), ...before])],
    claimed: design.claimed
  }
}

export interface MixedFuels {
  /** What `plan.answered` records if the user says that the headers mislead. */
  key: string
  /** A column, and another column or the study's unit. */
  column: string
  other: string
  isUnit: boolean
}

/** Two parts of the answer that, by their headers, are in different fuels or units. */
export function mixedFuels(plan: Plan): MixedFuels | undefined {
  const { model, choices, unit, bills } = plan
  if (!model || !choices) return undefined
  const used = [model.outcome, ...model.terms, plan.claimed ?? 0].flatMap(columnsOf)
  const roles = rolesOf(plan)
  const columns = energyRoles.flatMap((role) => columnsOf(roles[role] ?? 0)).filter((name) => used.includes(name))
  const pairs = columns.flatMap((column, index) => [
    ...columns
      .slice(index + 1)
      .flatMap((other) => (unitsDiffer(column, other) ? { column, other, isUnit: false } : [])),
    // Bills are converted to the study's unit, so only their fuel can clash.
    ...(bills?.usage && fuelsDiffer(column, bills.usage) ? [{ column, other: bills.usage, isUnit: false }] : []),
    ...(unit && unitsDiffer(column, unit) ? [{ column, other: unit, isUnit: true }] : [])
  ])
  return pairs
    .map((pair) => ({ ...pair, key: `sameUnit:${matchKey(pair.column)}|${matchKey(pair.other)}` }))
    .find(({ key }) => !plan.answered?.includes(key))
}

/** The usage column of a monthly table, while it is not known whether it holds a month's total or a day's. */
export function usageOfUnknownSpan({ model, choices, bills }: Plan): string | undefined {
  const isOpen =
    model &&
    choices &&
    isMonthly(choices.kind) &&
    !isCustom(choices.kind) &&
    !bills &&
    choices.monthTotals === undefined
  return isOpen ? choices.columns?.monthUsage : undefined
}

/** A column that names strata, while nothing says whether the rows are a sample. Bills and months cover everyone. */
export const unusedStrata = (plan: Plan, columns: ColumnInfo[]): string | undefined =>
  plan.sampling || plan.panel || plan.bills || wasChosen(plan, 'sampling') ? undefined : suggestStrata(columns).stratum

/** Whether the plan alone shows that something must be settled before there is a figure. */
export const isUnsettled = (plan: Plan): boolean => (mixedFuels(plan) ?? usageOfUnknownSpan(plan)) !== undefined
