import type { Plan } from '../plan/plan'
import type { Scenario } from '../plan/scenario'
import { columnsOf, matchKey, type Variable } from '../plan/variable'
import { agreedName } from './agreed-rules'
import { keepScenarios } from '../scenarios/edits'
import { planColumns, renamePlanColumns } from './plan-columns'

/** The keys that are rules, which hold for any file, as opposed to facts and decisions about this one. */
const ruleKeys = [
  'missing',
  'fill',
  'include',
  'participant',
  'claimed',
  'unit',
  'usageBefore',
  'sampling',
  'ratio',
  'confidence',
  'spareGroups',
  'design',
  'choices',
  'model',
  'savedModels',
  'scenarios',
  'curves',
  'fragility',
  'bootstraps',
  'seed',
  'outlierMap',
  'subgroups',
  'reported',
  'agreedNames'
] as const satisfies (keyof Plan)[]

const rulesOf = (plan: Plan): Partial<Plan> => Object.fromEntries(ruleKeys.map((key) => [key, plan[key]]))

/** The rules alone: no decision, and nothing else that names a customer. `leftOut` says what else had to go. */
export function portablePlan(plan: Plan): { plan: Plan; leftOut: string[] } {
  const { version, id, scenarios = [], include = [] } = plan
  const idColumn = id ?? plan.bills?.account
  const readsId = (variable: Variable): boolean =>
    idColumn !== undefined && columnsOf(variable).some((column) => matchKey(column) === matchKey(idColumn))
  const namesCustomers = ({ steps = [] }: Scenario): boolean =>
    steps.some(({ rules }) => rules.some((rule) => 'ids' in rule || ('variable' in rule && readsId(rule.variable))))
  const lessId = <Value>(byColumn?: Record<string, Value>): Record<string, Value> | undefined =>
    byColumn && Object.fromEntries(Object.entries(byColumn).filter(([column]) => !readsId(column)))
  const eligibility = include.filter(({ variable }) => !readsId(variable))
  const portable = keepScenarios(
    plan,
    scenarios.filter((scenario) => !namesCustomers(scenario))
  )
  return {
    plan: {
      version,
      id,
      bills: plan.bills,
      join: plan.join && { id: plan.join.id },
      ...rulesOf(plan),
      ...portable,
      // A reason is free text, and may name a customer.
      reported: portable.reported && { ...portable.reported, reason: 'Named in the saved plan.' },
      include: eligibility.length > 0 ? eligibility : undefined,
      missing: lessId(plan.missing),
      fill: lessId(plan.fill)
    },
    leftOut: [
      ...scenarios.filter(namesCustomers).map(({ name }) => name),
      ...(eligibility.length < include.length ? ['Eligibility by id'] : [])
    ]
  }
}

function withBillsRules(bills: Plan['bills'], saved: Plan['bills']): Plan['bills'] {
  if (!bills || !saved) return bills
  const bases = { heatingBase: saved.weather?.heatingBase, coolingBase: saved.weather?.coolingBase }
  return { ...bills, blackoutDays: saved.blackoutDays, weather: bills.weather && { ...bills.weather, ...bases } }
}

/**
 * The changes that put a portable plan's rules in place of the study's. Its files, ids and decisions stay.
 * `matches` gives the data's name for each of the saved plan's columns.
 */
export function appliedPlan(current: Plan, saved: Plan, matches: ReadonlyMap<string, string>): Partial<Plan> {
  const byKey = new Map([...matches].map(([wanted, column]) => [matchKey(wanted), column]))
  const rename = (column: string): string => byKey.get(matchKey(column)) ?? column
  const agreedNames = planColumns(saved)
    .map((column) => [rename(column), agreedName(saved, column)])
    .filter(([column, agreed]) => matchKey(column) !== matchKey(agreed))
  return {
    ...rulesOf(renamePlanColumns(saved, rename)),
    bills: withBillsRules(current.bills, saved.bills),
    agreedNames: agreedNames.length > 0 ? Object.fromEntries(agreedNames) : undefined
  }
}
