import { planColumns } from '@shared/agreed-plan/plan-columns'
import type { Decision } from '@shared/plan/decision'
import type { Plan } from '@shared/plan/plan'
import type { Scenario } from '@shared/plan/scenario'
import { columnsOf, matchKey, type Variable } from '@shared/plan/variable'
import { withheld } from './typed-ids'

export interface Masks {
  ofId(id: string): string
  label(text: string): string
  reason(text: string): string
}

type Parts = Record<string, unknown>

/** Their values come from the plan's own vocabulary, even where one happens to be an id, such as HC3. */
const keywords = new Set(['measure', 'cutoff', 'centre', 'estimator', 'errors', 'method', 'kind', 'fuel', 'unit'])

/** In a study from bills, account numbers identify customers even where the plan has no id. */
const isIdColumn = ({ bills, id = bills?.account }: Plan, column: string): boolean =>
  id !== undefined && matchKey(column) === matchKey(id)

/** The bounds of a rule on the id column are ids themselves. */
const isOnIds = (plan: Plan, rule: object): boolean =>
  'variable' in rule && columnsOf(rule.variable as Variable).some((column) => isIdColumn(plan, column))

const boundsIds = (plan: Plan, { steps = [] }: Scenario): boolean =>
  steps.some(({ rules }) => rules.some((rule) => isOnIds(plan, rule)))

function maskedName(plan: Plan, masks: Masks, name: string): string {
  const scenario = plan.scenarios?.find((scenario) => scenario.name === name)
  const holdsBounds = scenario && boundsIds(plan, scenario)
  return masks.label(holdsBounds ? name.replace(/\d[\d,.]*/g, withheld) : name)
}

/** By date, then by mask. A corrected value counts only if it is a number that the analysis uses. */
function maskedDecisions(plan: Plan, masks: Masks): Decision[] {
  const { decisions = [] } = plan
  const used = new Set(planColumns(plan).map(matchKey))
  const masked = decisions.map((decision): Decision => {
    const named = { ...decision, id: masks.ofId(decision.id), reason: decision.reason && masks.reason(decision.reason) }
    if (named.action !== 'correct') return named
    const isShown =
      typeof named.value === 'number' && used.has(matchKey(named.column)) && !isIdColumn(plan, named.column)
    return { ...named, column: masks.label(named.column), value: isShown ? named.value : withheld }
  })
  const order = ({ date = '', id }: Decision): string => `${date} ${id}`
  return masked.sort((a, b) => +(order(a) > order(b)) - +(order(a) < order(b)))
}

/** The plan with no real id in it. It goes by what a value is, so a key added to plans later is covered too. */
export function maskedPlan(plan: Plan, masks: Masks): Plan {
  const maskedIds = (ids: unknown): string[] =>
    [ids]
      .flat()
      .map((id) => masks.ofId(String(id)))
      .sort()

  function masked(value: unknown, key: string, holder: Parts): unknown {
    if (key === 'decisions' && holder === plan) return maskedDecisions(plan, masks)
    if (key === 'ids' || (key === 'among' && isOnIds(plan, holder))) return maskedIds(value)
    if ((key === 'min' || key === 'max') && isOnIds(plan, holder)) return withheld
    if ((holder === plan.missing || holder === plan.fill) && isIdColumn(plan, key)) {
      return Array.isArray(value) ? [withheld] : withheld
    }
    if (typeof value === 'string' && !keywords.has(key)) {
      if (key === 'reason') return masks.reason(value)
      return key === 'name' || key === 'scenario' ? maskedName(plan, masks, value) : masks.label(value)
    }
    if (Array.isArray(value)) return value.map((item) => masked(item, '', {}))
    if (typeof value !== 'object' || value === null) return value
    const parts = Object.entries(value).filter(([, part]) => part !== undefined)
    const byColumn = key === 'types' || [plan.missing, plan.fill, plan.agreedNames].some((part) => part === value)
    return Object.fromEntries(
      parts.map(([name, part]) => [byColumn ? masks.label(name) : name, masked(part, name, value as Parts)])
    )
  }
  return masked(plan, '', {}) as Plan
}
