import type { Plan } from '../plan/plan'
import type { Scenario, ScenarioMethod } from '../plan/scenario'
import { withCutoffsTied } from './fixed-cutoffs'
import { fullSample } from './standard-set'
import { isUntreated, suggestedName } from './words'

/** The keys of a plan that name scenarios. Each edit gives them all, so that they stay consistent. */
type ScenarioKeys = Pick<Plan, 'scenarios' | 'bootstraps' | 'reported'>

export const beforeDecisionsName = 'Before decisions'

function uniqueName(wanted: string, taken: readonly string[]): string {
  let name = wanted
  for (let copy = 2; taken.includes(name); copy++) name = `${wanted} (${copy})`
  return name
}

/** The name given, or else one for what it does. No scenario may pass for the full sample by its name. */
function freeName(method: ScenarioMethod & { name?: string }, others: readonly Scenario[]): string {
  const reserved = [beforeDecisionsName, ...(isUntreated(method) ? [] : [fullSample.name])]
  const wanted = method.name?.trim() || suggestedName(method)
  return uniqueName(wanted, [...reserved, ...others.map(({ name }) => name)])
}

/** Adds a scenario at the end. Without a name, it is named for what it does. */
export function addScenario(
  { scenarios = [], model }: Plan,
  { name, ...method }: ScenarioMethod & { name?: string }
): { name: string; changes: ScenarioKeys } {
  const added = { name: freeName({ name, ...method }, scenarios), ...withCutoffsTied(method, model) }
  return { name: added.name, changes: { scenarios: [...scenarios, added] } }
}

/** Whether two scenarios do the same, whatever their names. */
export const sameMethod = (a: ScenarioMethod, b: ScenarioMethod): boolean => methodText(a) === methodText(b)

const methodText = ({ steps = [], estimator = 'ols', tuning }: ScenarioMethod): string =>
  JSON.stringify([
    steps.map(({ rules, atLeast = 1, weight = 0, passes = 1 }) => [rules, atLeast, weight, passes]),
    estimator,
    tuning
  ])

/**
 * Its bootstraps follow a scenario to its new name. So does the mark of being reported, unless it now does something
 * else: the reason was given for what it did.
 */
export function replaceScenario(
  { scenarios = [], bootstraps, reported, model }: Plan,
  old: Scenario,
  edited: Scenario
): { name: string; changes: ScenarioKeys } {
  const method = withCutoffsTied(edited, model)
  const others = scenarios.filter(({ name }) => name !== old.name)
  const name = freeName(method, others)
  const follow = <Entry extends { scenario: string }>(entry: Entry): Entry =>
    entry.scenario === old.name ? { ...entry, scenario: name } : entry
  const changes = {
    scenarios: scenarios.map((scenario) => (scenario.name === old.name ? { ...method, name } : scenario)),
    // Another estimator takes another number of draws, so its bootstraps start afresh.
    bootstraps: bootstraps
      ?.filter(({ scenario }) => scenario !== old.name || method.estimator === old.estimator)
      .map(follow),
    reported: reported?.scenario === old.name && !sameMethod(old, method) ? undefined : reported && follow(reported)
  }
  return { name, changes }
}

/** Keeps only these scenarios, and what refers to them. */
export function keepScenarios({ bootstraps, reported }: Plan, scenarios: Scenario[]): ScenarioKeys {
  const isKept = ({ scenario }: { scenario: string }): boolean => scenarios.some(({ name }) => name === scenario)
  const kept = bootstraps?.filter(isKept)
  return {
    scenarios,
    bootstraps: kept?.length ? kept : undefined,
    reported: reported && isKept(reported) ? reported : undefined
  }
}
