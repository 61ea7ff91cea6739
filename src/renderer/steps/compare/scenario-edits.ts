import { quoted } from '@shared/format'
import type { Scenario, ScenarioMethod } from '@shared/plan/scenario'
import { addScenario, replaceScenario, sameMethod } from '@shared/scenarios/edits'
import { withCutoffsTied } from '@shared/scenarios/fixed-cutoffs'
import { study } from '../../state/study.svelte'
import { toasts } from '../../state/toasts.svelte'

/** Puts a scenario in the comparison, unless one that does the same is there, and says so. */
export function compareToo(method: ScenarioMethod): void {
  const twin = study.plan.scenarios?.find((other) => sameMethod(other, withCutoffsTied(method, study.plan.model)))
  if (twin) return toasts.done(`${quoted(twin.name)} is already among the scenarios.`)
  const { name, changes } = addScenario(study.plan, method)
  study.edit('Add a scenario', changes)
  toasts.done(`Added ${quoted(name)} to the scenarios.`)
}

/** Changes a scenario, and gives its new name. */
export function editScenario(label: string, old: Scenario, edited: Scenario): string {
  const { name, changes } = replaceScenario(study.plan, old, edited)
  if (study.plan.reported && !changes.reported) {
    toasts.done(`${quoted(name)} has changed, so it is no longer reported. Select it to report it with a new reason.`)
  }
  study.edit(label, changes)
  return name
}
