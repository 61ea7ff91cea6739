import { setImmediate } from 'node:timers/promises'
import type { Inputs } from '@main/import/inputs'
import { checkpoint } from '@main/work/job'
import { entriesOf, unfitted } from '@shared/compare/rows'
import type { ScenarioMethod } from '@shared/plan/scenario'
import type { ScenarioFit, Splitter, Subgroups } from '@shared/queries/compare'
import { type Levels, levelsOf } from '../results/levels'
import { orElse, refit, screenedBy } from '../results/refit'
import { type Study, studyOf } from '../study'

async function fitWithin(
  study: Study,
  part: () => Study,
  levels: Levels,
  place: number,
  scenario: ScenarioMethod
): Promise<ScenarioFit> {
  const screened = await screenedBy(study, scenario)
  const { passes, flagged, multipliers } = screened.outcome
  const isOwn = (row: number): boolean => levels.placeOf[row] === place
  const removed = screened.outcome.removed.filter(isOwn).length
  const downweighted = flagged.filter((row, k) => multipliers[k] > 0 && isOwn(row)).length
  const counts = { ...unfitted, passes, n: levels.levels[place].size - removed, removed, downweighted }
  return orElse<ScenarioFit>(
    async () => ({ ...counts, headline: (await refit(part(), screened))() }),
    (problem) => ({ ...counts, problem })
  )
}

/** The plan's scenarios within each subgroup, after the evaluator's decisions. Screens are decided once, on everyone. */
export async function subgroupsIn(inputs: Inputs, splitter: Splitter): Promise<Subgroups> {
  const study = studyOf(inputs)
  const levels = levelsOf(study, splitter)
  const entries = entriesOf({ ...inputs.plan, decisions: undefined })
  const subgroups: Subgroups = { levels: [], shared: levels.shared }
  for (const [place, { name, size, gathers }] of levels.levels.entries()) {
    if (size === 0) continue
    let own: Study | undefined
    const part = (): Study => (own ??= levels.studyAt(place))
    const fits: ScenarioFit[] = []
    for (const { scenario } of entries) {
      // Other queries come in between fits.
      await setImmediate()
      checkpoint('Comparing subgroups', place / levels.levels.length)
      const failed = (problem: string): ScenarioFit => ({ ...unfitted, problem })
      fits.push(await orElse(() => fitWithin(study, part, levels, place, scenario), failed))
    }
    subgroups.levels.push({ name, gathers, fits })
  }
  return subgroups
}
