import type { Scenario } from '@shared/plan/scenario'
import type { GroupResults, ScenarioResults } from '@shared/results/figures'
import type { Study } from '../study'
import { groupResultsOf } from './groups'
import { measureResultsOf } from './measures'
import { basisOf, programResultsOf } from './program'
import { type Screened, screenedBy } from './refit'

/** Beyond this many levels, the small ones are gathered as they are in the window. */
const mostListedLevels = 200

/** Each scenario's results, whole; undefined where the plan has none. */
export async function scenarioResultsOf(study: Study, scenarios: Scenario[]): Promise<ScenarioResults[] | undefined> {
  if (!basisOf(study)) return undefined
  const screened: Screened[] = []
  for (const scenario of scenarios) screened.push(await screenedBy(study, scenario))
  const groups: GroupResults[][] = []
  for (const variable of study.plan.subgroups ?? [])
    groups.push(await groupResultsOf(study, variable, screened, mostListedLevels))
  const results: ScenarioResults[] = []
  for (const [k, scenario] of scenarios.entries()) {
    const program = await programResultsOf(study, scenario)
    const measures = (await measureResultsOf(study, screened[k]))?.measures ?? []
    if (program)
      results.push({ ...program.figures, ...program.sample, groups: groups.map((group) => group[k]), measures })
  }
  return results
}
