import { count, counted } from '../format'
import type { Choices, DesignKind } from '../plan/choices'
import type { Plan } from '../plan/plan'
import type { ColumnInfo } from '../queries/model'
import { coreOf } from './cores'
import { withDerivedModel, withOptions } from './derive'
import { designs, isCustom, isMonthly } from './designs'
import { ownOptions } from './finished-model'
import { fitsRole, headerSays, namesAnOutcome } from './headers'
import { rolesOf } from './roles'
import { roleKeys, suggestRoles } from './suggest'

export interface Recommendation {
  kind: DesignKind
  reason: string
}

/** With fewer, the comparison group's own regression is too unsteady to predict for participants. */
const leastComparison = 10

/** The plan in a design, with columns suggested for the roles that it has not filled. */
function withRoles(plan: Plan, kind: DesignKind, columns: ColumnInfo[]): Plan {
  const chosen: Plan = { ...plan, choices: { ...plan.choices, kind } }
  return { ...chosen, ...roleKeys(chosen, suggestRoles(chosen, kind, columns)) }
}

/** What a family of designs starts with on its first visit: every appliance, or for one's own, the model in use. */
function firstOptions(plan: Plan, choices: Choices, columns: ColumnInfo[]): Choices {
  const { kind } = choices
  if (choices.options?.[designs[kind].family]) return choices
  if (kind === 'conditionalDemand') {
    const appliances = columns.filter((column) => fitsRole(column, 'appliance') && !namesAnOutcome(column.name))
    return withOptions(choices, { terms: appliances.map(({ name }) => name) })
  }
  if (!isCustom(kind) || !plan.model || isMonthly(kind) !== Boolean(plan.panel)) return choices
  const { weights } = plan.model
  const size = typeof weights === 'object' && 'ratio' in weights ? weights.ratio[1] : undefined
  return withOptions(choices, ownOptions(plan, plan.model, size))
}

/** Whether a header says that usage is a month's total or a day's. The answers differ thirtyfold, so it is never guessed. */
function holdsTotals(header = ''): boolean | undefined {
  if (headerSays(header, /\b(day|daily|adc)\b/)) return false
  return headerSays(header, /\b(month(ly)?|total|billed)\b/) || undefined
}

/** The plan under a design, ready to fit if the headers name what it needs. Other designs' choices are kept. */
export function withDesign(plan: Plan, kind: DesignKind, columns: ColumnInfo[]): Plan {
  // A monthly study from bills has their years too, for its share of usage and its cross-checks.
  const filled = withRoles(plan.bills ? withRoles(plan, 'realization', columns) : plan, kind, columns)
  const choices = firstOptions(plan, filled.choices as Choices, columns)
  const monthTotals = choices.monthTotals ?? (plan.bills ? undefined : holdsTotals(choices.columns?.monthUsage))
  return withDerivedModel({ ...filled, choices: { ...choices, monthTotals } })
}

const noComparison =
  'It cannot separate the program from anything else that changed usage in the same year, such as prices or the weather.'

function monthly(plan: Plan, comparison: number, canFit: (kind: DesignKind) => boolean): Recommendation {
  if (plan.startDate && comparison > 0 && canFit('monthlyLagged'))
    return {
      kind: 'monthlyLagged',
      reason:
        'Participants and a comparison group start on one date, as in a randomized trial. Each month after is set against the same month before.'
    }
  const { heating, cooling, calendarMonth } = rolesOf(plan)
  const seasons =
    (heating ?? cooling)
      ? 'Weather terms allow for savings that come in the cold or hot months.'
      : calendarMonth
        ? 'Without weather, each customer has an effect for each calendar month, and the answer is for the weather that happened.'
        : 'With no weather and no calendar month, seasonal savings can bias it: choose either below if the table has them.'
  return { kind: 'monthlyEffects', reason: `Each customer is set against their own months before the work. ${seasons}` }
}

/** The one design that suits what the study has. `comparison` counts the comparison customers with usage. */
export function recommend(plan: Plan, columns: ColumnInfo[], comparison: number, byMonths: boolean): Recommendation {
  const canFit = (kind: DesignKind): boolean => coreOf(withRoles(plan, kind, columns)) !== undefined
  if (byMonths) return monthly(withRoles(plan, 'monthlyEffects', columns), comparison, canFit)
  const group = `a comparison group of ${count(comparison)}`
  if (plan.claimed === undefined) {
    if (comparison > 0)
      return {
        kind: 'comparison',
        reason: `There is ${group} and no claim to check, so the answer is what a participant saved beyond the comparison group’s change.`
      }
    if (plan.participant === undefined && canFit('conditionalDemand'))
      return {
        kind: 'conditionalDemand',
        reason: 'There is usage and a yes or no for each appliance, but no claim and no participants.'
      }
  }
  const isAudited = canFit('ratioOfSums') && !canFit('realization')
  if (comparison >= leastComparison && !isAudited)
    return {
      kind: 'comparisonRatio',
      reason: `There are claims and ${group}. This is the two-stage rate that evaluators file: it takes out what would have changed anyway, and holds even where large claims are realized less well than small ones.`
    }
  if (isAudited)
    return {
      kind: 'ratioOfSums',
      reason:
        'Each customer has measured savings, so their total over the total claimed is the rate that scales to the program. It is only as good as those measurements.'
    }
  const lacking =
    comparison > 0
      ? `A comparison group of ${counted(comparison, 'customer')} is too small to use`
      : 'There is no comparison group'
  return { kind: 'ratioOfSums', reason: `${lacking}, so savings are usage before less usage after. ${noComparison}` }
}
