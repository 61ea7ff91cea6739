import { defaultSeed } from '../plan/seed'
import { usualTuning } from '../estimators'
import { confidenceOf } from '../headline'
import type { Plan } from '../plan/plan'
import { isByValue } from '../plan/program'
import type { Scenario } from '../plan/scenario'
import { matchKey } from '../plan/variable'
import { renamePlanColumns } from './plan-columns'
import { isUntreated } from '../scenarios/words'

const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1)

/** JSON with its keys in order. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_key, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(byKey))
      : part
  )

const anyOrder = (items: readonly unknown[]): string[] => items.map(canonical).sort()
const anyValueOrder = (values: readonly unknown[]): string[] => anyOrder(values.map((value) => matchKey(String(value))))

/** A column's name in the plan that the parties agreed on, before it was matched to this file. */
export function agreedName({ agreedNames = {} }: Plan, column: string): string {
  const matched = Object.entries(agreedNames).find(([name]) => matchKey(name) === matchKey(column))
  if (matched) return matched[1]
  const isTaken = Object.values(agreedNames).some((agreed) => matchKey(agreed) === matchKey(column))
  return isTaken ? `${column} (unmatched)` : column
}

/** Customers picked by hand count only by their number, so that no id can be worked back from a fingerprint. */
const scenarioRules = ({ steps = [], estimator = 'ols', tuning }: Scenario): unknown => ({
  steps: steps.map(({ rules, atLeast = 1, weight = 0, passes = 1 }) => ({
    rules: anyOrder(rules.map((rule) => ('ids' in rule ? { picked: rule.ids.length } : rule))),
    atLeast,
    weight,
    passes
  })),
  estimator,
  tuning: estimator === 'ols' ? undefined : (tuning ?? usualTuning(estimator))
})

/** The model, eligibility and scenarios as one text. Names, order and whether a default is spelled out do not show. */
export function agreedRules(given: Plan): string {
  const plan = renamePlanColumns(given, (column) => matchKey(agreedName(given, column)))
  const {
    model,
    bills,
    participant,
    sampling,
    claimed,
    ratio,
    missing = {},
    fill = {},
    include = [],
    scenarios = []
  } = plan
  return canonical({
    model: model && {
      ...model,
      headline: { ...model.headline, scale: model.headline.scale ?? 1 },
      intercept: model.intercept ?? true,
      errors: model.errors ?? 'hc3'
    },
    participant:
      participant !== undefined && isByValue(participant)
        ? { ...participant, among: anyValueOrder(participant.among) }
        : participant,
    claimed,
    sampling,
    ratio,
    missing: anyOrder(Object.entries(missing).flatMap(([column, values]) => values.map((value) => [column, value]))),
    fill,
    include: anyOrder(include.map((rule) => ('among' in rule ? { ...rule, among: anyValueOrder(rule.among) } : rule))),
    bills: bills && {
      blackoutDays: bills.blackoutDays ?? 0,
      weather: bills.weather && { heatingBase: bills.weather.heatingBase, coolingBase: bills.weather.coolingBase }
    },
    confidence: confidenceOf(plan),
    spareGroups: plan.spareGroups ?? true,
    seed: plan.seed ?? defaultSeed,
    scenarios: anyOrder(scenarios.filter((scenario) => !isUntreated(scenario)).map(scenarioRules))
  })
}
