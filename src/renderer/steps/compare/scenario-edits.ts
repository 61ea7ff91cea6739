import { addScenario } from '@shared/scenarios/edits'
import { quoted } from '@shared/format'
import type { ScenarioMethod } from '@shared/plan/scenario'
import { study } from '../../state/study.svelte'
import { toasts } from '../../state/toasts.svelte'

/** Puts a scenario in the comparison, unless one that does the same is there, and says so. */
export function compareToo(scenario: ScenarioMethod): void {
  const twin = study.plan.scenarios?.find(({ name, ...other }) => JSON.stringify(other) === JSON.stringify(scenario))
  if (twin) return toasts.done(`${quoted(twin.name)} is already among the scenarios.`)
  const { name, changes } = addScenario(study.plan, scenario)
  study.edit('Add a scenario', changes)
  toasts.done(`Added ${quoted(name)} to the scenarios.`)
}
