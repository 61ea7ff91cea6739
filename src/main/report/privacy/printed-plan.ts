import { planColumns } from '@shared/agreed-plan/plan-columns'
import type { Decision } from '@shared/plan/decision'
import type { Plan } from '@shared/plan/plan'
import type { Scenario } from '@shared/plan/scenario'
import { columnsOf, matchKey, type Variable } from '@shared/plan/variable'
import type { Names } from './names'
import { withheld } from './typed-ids'

type Parts = Record<string, unknown>

/** Their values come from the plan's own vocabulary, even where one happens to be an id, such as HC3. */
const keywords = new Set(['measure', 'cutoff', 'centre', 'estimator', 'errors', 'method', 'kind', 'fuel', 'unit'])

/** In a study from bills, account numbers identify customers even where the plan has no id. */
const isIdColumn = ({ bills, id = bills?.account }: Plan, column: string): boolean =>
  id !== undefined && matchKey(column) === matchKey(id)

/** The bounds of a rule on the id column are ids themselves. */
export const isOnIds = (plan: Plan, rule: object): boolean =>
  'variable' in rule && columnsOf(rule.variable as Variable).some((column) => isIdColumn(plan, column))

export const boundsIds = (plan: Plan, { steps = [] }: Scenario): boolean =>
  steps.some(({ rules }) => rules.some((rule) => isOnIds(plan, rule)))

export function scenarioName(plan: Plan, names: Names, name: string): string {
  const scenario = plan.scenarios?.find((scenario) => scenario.name === name)
  const holdsBounds = !names.identify && scenario && boundsIds(plan, scenario)
  return names.label(holdsBounds ? name.replace(/\d[\d,.]*/g, withheld) : name)
}

/** By date, then by stand-in. A corrected value is shown only if it is a number that the analysis uses. */
function printedDecisions(plan: Plan, names: Names): Decision[] {
  const { decisions = [] } = plan
  if (names.identify) return decisions
  const used = new Set(planColumns(plan).map(matchKey))
  const printed = decisions.map((decision): Decision => {
    const named = { ...decision, id: names.ofId(decision.id), reason: decision.reason && names.reason(decision.reason) }
    if (named.action !== 'correct') return named
    const isShown =
      typeof named.value === 'number' && used.has(matchKey(named.column)) && !isIdColumn(plan, named.column)
    return { ...named, column: names.label(named.column), value: isShown ? named.value : withheld }
  })
  const order = ({ date = '', id }: Decision): string => `${date} ${id}`
  return printed.sort((a, b) => +(order(a) > order(b)) - +(order(a) < order(b)))
}

/** The plan as a report prints it. It goes by what a value is, so a key added to plans later is covered too. */
export function printedPlan(plan: Plan, names: Names): Plan {
  if (names.identify) return plan
  const standIns = (ids: unknown): string[] =>
    [ids]
      .flat()
      .map((id) => names.ofId(String(id)))
      .sort()

  function printed(value: unknown, key: string, holder: Parts): unknown {
    if (key === 'decisions' && holder === plan) return printedDecisions(plan, names)
    if (key === 'ids' || (key === 'among' && isOnIds(plan, holder))) return standIns(value)
    if ((key === 'min' || key === 'max') && isOnIds(plan, holder)) return withheld
    if ((holder === plan.missing || holder === plan.fill) && isIdColumn(plan, key)) {
      return Array.isArray(value) ? [withheld] : withheld
    }
    if (typeof value === 'string' && !keywords.has(key)) {
      if (key === 'reason') return names.reason(value)
      return key === 'name' || key === 'scenario' ? scenarioName(plan, names, value) : names.label(value)
    }
    if (Array.isArray(value)) return value.map((item) => printed(item, '', {}))
    if (typeof value !== 'object' || value === null) return value
    const parts = Object.entries(value).filter(([, part]) => part !== undefined)
    const byColumn = key === 'types' || [plan.missing, plan.fill, plan.agreedNames].some((part) => part === value)
    return Object.fromEntries(
      parts.map(([name, part]) => [byColumn ? names.label(name) : name, printed(part, name, value as Parts)])
    )
  }
  return printed(plan, '', {}) as Plan
}
