import { scenarioFit } from '@main/study/compare/scenario-fit'
import type { ScenarioOutcome } from '@main/study/scenarios/scenario-outcome'
import { awaitOutcome } from '@main/study/scenarios/await-outcome'
import { studyOf, type Study } from '@main/study/study'
import { comparisonRows, entriesOf, planFor, type ComparisonRow, type Entry } from '@shared/compare/rows'
import type { Context } from './context'

/** The comparison's rows without waiting for bootstraps, so a screen's has no interval. Only `wanted` ones are fitted. */
export async function fittedRowsOf(
  context: Context,
  wanted: (entry: Entry) => boolean = () => true
): Promise<ComparisonRow[]> {
  const { plan, files } = context.inputs
  const entries = entriesOf(plan)
  const answers = []
  for (const entry of entries) {
    const isFitted = entry.kind === 'fullSample' || wanted(entry)
    answers.push(isFitted ? { fit: await scenarioFit({ files, plan: planFor(plan, entry) }, entry.scenario) } : {})
  }
  return comparisonRows(plan, entries, answers)
    .filter(wanted)
    .map((row) => context.printedRow(row))
}

/** For a row that has an estimate. */
export async function outcomeOf(
  { inputs }: Context,
  row: ComparisonRow
): Promise<{ study: Study; outcome: ScenarioOutcome }> {
  const study = studyOf({ ...inputs, plan: planFor(inputs.plan, row) })
  return { study, outcome: await awaitOutcome(study, row.scenario) }
}
