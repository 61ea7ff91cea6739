import type { Plan } from '../plan/plan'
import type { Scenario } from '../plan/scenario'
import { columnsOf, matchKey, type Variable } from '../plan/variable'
import { keepScenarios } from '../scenarios/edits'
import { keysWhere, partOf } from './keys'

const savedKeys = keysWhere(({ travel }) => travel !== 'own')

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
      ...partOf(plan, savedKeys),
      join: plan.join && { ...plan.join, source: undefined },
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
