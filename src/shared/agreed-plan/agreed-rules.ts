import { defaultSeed } from '../plan/seed'
import { usualTuning } from '../estimators'
import { confidenceOf } from '../headline'
import { matchDefaults, type MatchPlan, matchPlanOf } from '../plan/match'
import type { Plan } from '../plan/plan'
import { panelDefaults } from '../plan/panel'
import { isByValue } from '../plan/program'
import type { Scenario } from '../plan/scenario'
import { matchKey } from '../plan/variable'
import { billsRules } from './bills-keys'
import { keysWhere, partOf } from './keys'
import { agreedName, renamePlanColumns } from './plan-columns'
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

/** Customers picked by hand count only by their number, so that no id can be worked back from a fingerprint. */
const scenarioRules = ({ steps = [], estimator = 'ols', tuning }: Scenario): unknown => ({
  steps: steps.map(({ rules, atLeast = 1, weight = 0, passes = 1 }) => ({
    rules: anyOrder(
      rules.map((rule) => ('ids' in rule ? { picked: rule.ids.length } : { ...rule, setFor: undefined }))
    ),
    atLeast,
    weight,
    passes
  })),
  estimator,
  tuning: estimator === 'ols' ? undefined : (tuning ?? usualTuning(estimator))
})

/** What counts as poor changes no figure until poor matches are left out. */
const matchRules = (match: MatchPlan | undefined): object | undefined =>
  match && {
    neighbours: match.neighbours ?? matchDefaults.neighbours,
    within: anyValueOrder(match.within ?? []),
    poorAbove: match.leaveOutPoor ? (match.poorAbove ?? matchDefaults.poorAbove) : undefined,
    leaveOutUnmatched: match.leaveOutUnmatched ?? false
  }

const agreedKeys = keysWhere(({ travel }) => travel === 'agreed')

/** The model, eligibility and scenarios as one text. Names, order and whether a default is spelled out do not show. */
export function agreedRules(given: Plan): string {
  const plan = renamePlanColumns(given, (column) => matchKey(agreedName(given, column)))
  const { model, panel, bills, participant, missing = {}, fill = {}, include = [], scenarios = [] } = plan
  return canonical({
    ...partOf(plan, agreedKeys),
    panel: panel && { ...panelDefaults, ...JSON.parse(JSON.stringify(panel)) },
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
    missing: anyOrder(Object.entries(missing).flatMap(([column, values]) => values.map((value) => [column, value]))),
    fill,
    include: anyOrder(include.map((rule) => ('among' in rule ? { ...rule, among: anyValueOrder(rule.among) } : rule))),
    bills: bills && {
      ...billsRules(bills),
      blackoutDays: bills.blackoutDays ?? 0,
      match: matchRules(matchPlanOf(plan))
    },
    match: !bills && plan.match ? { ...matchRules(plan.match), on: plan.usageBefore } : undefined,
    confidence: confidenceOf(plan),
    spareGroups: plan.spareGroups ?? true,
    seed: plan.seed ?? defaultSeed,
    // Released fingerprints were made with the scenarios under this name.
    scenarios: undefined,
    treatments: anyOrder(scenarios.filter((scenario) => !isUntreated(scenario)).map(scenarioRules))
  })
}
