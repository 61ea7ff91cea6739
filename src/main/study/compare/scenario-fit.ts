import type { Inputs } from '@main/import/inputs'
import type { ScenarioMethod } from '@shared/plan/scenario'
import { Refusal } from '@shared/problems'
import type { ScenarioDetail, ScenarioFit } from '@shared/queries/compare'
import { hasComparisonGroup } from '@shared/results/basis'
import { summaryOf } from '../estimates'
import { coefficientsOf } from '../scenarios/scenario-outcome'
import { awaitOutcome } from '../scenarios/await-outcome'
import { studyOf } from '../study'
import { countByGroup, excludedRows, groupingsOf, participation } from './groups'
import { highSaversOf } from './high-savers'
import { unfitted } from '@shared/compare/rows'

/** The figures of one row of the comparison. What cannot be fitted, even for want of a column, says why. */
export async function scenarioFit(inputs: Inputs, scenario: ScenarioMethod): Promise<ScenarioFit> {
  try {
    const study = studyOf(inputs)
    const outcome = await awaitOutcome(study, scenario)
    const { headline, passes, removed, claimedRemoved, ratioOfSums } = outcome
    const [grouping, excluded] = [participation(study), excludedRows(study)]
    const groups = grouping ? countByGroup(study, grouping, removed, excluded) : []
    return {
      headline,
      problem: outcome.problem?.message ?? null,
      n: study.sample.rows.length - removed.length,
      passes,
      removed: excluded.length + removed.length,
      removedByGroup: hasComparisonGroup({ participants: groups[0]?.size, comparison: groups[1]?.size }) ? groups : [],
      downweighted: outcome.multipliers.reduce((sum, multiplier) => sum + +(multiplier > 0), 0),
      highSavers: highSaversOf(study, outcome.flagged),
      claimedRemoved,
      ratioOfSums
    }
  } catch (error) {
    if (!(error instanceof Refusal) || error.problem.code === 'cancelled') throw error
    return { ...unfitted, problem: error.problem.message }
  }
}

export async function scenarioDetail(inputs: Inputs, scenario: ScenarioMethod): Promise<ScenarioDetail> {
  const study = studyOf(inputs)
  const outcome = await awaitOutcome(study, scenario)
  const treated = coefficientsOf(study, outcome)
  return {
    coefficients: summaryOf(study).coefficients.map(({ name, estimate, se }, column) => ({
      name,
      isHeadline: column === study.headline.column,
      full: estimate,
      fullSe: se,
      treated: treated?.[column].estimate ?? null,
      treatedSe: treated?.[column].se ?? null
    })),
    groupings: groupingsOf(study).map((grouping) => ({
      name: grouping.name,
      groups: countByGroup(study, grouping, outcome.removed, excludedRows(study))
    }))
  }
}
