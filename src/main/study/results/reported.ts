import { splittersOf } from '@shared/compare/subgroups'
import type { ScenarioMethod } from '@shared/plan/scenario'
import type { ProgramResults } from '@shared/queries/program'
import type { GroupResults, MeasureResults } from '@shared/results/figures'
import { shownGroups, shownMeasures, shownResults, type ShownRow } from '@shared/results/shown'
import type { Study } from '../study'
import { groupResultsOf } from './groups'
import { measureResultsOf } from './measures'
import { programResultsOf } from './program'
import { screenedBy } from './refit'

export interface ReportedResults extends ProgramResults {
  /** One for each of the plan's `subgroups`. */
  groups: GroupResults[]
  measures: MeasureResults | null
}

/** A scenario's results as the window shows them, with the row's interval; null where the plan has none. */
export async function reportedResultsOf(
  study: Study,
  row: ShownRow & { scenario: ScenarioMethod }
): Promise<ReportedResults | null> {
  const results = await programResultsOf(study, row.scenario)
  if (!results) return null
  const screened = await screenedBy(study, row.scenario)
  const groups: GroupResults[] = []
  for (const splitter of splittersOf(study.plan)) groups.push(...(await groupResultsOf(study, splitter, [screened])))
  const measures = await measureResultsOf(study, screened)
  return {
    ...shownResults(results, row),
    groups: groups.map((group) => shownGroups(group, row)),
    measures: measures && shownMeasures(measures, row)
  }
}
