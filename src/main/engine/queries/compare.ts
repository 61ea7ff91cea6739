import { setImmediate } from 'node:timers/promises'
import type { Inputs } from '@main/import/inputs'
import { customerListCsv, customerPage } from '@main/study/compare/customer-list'
import { cutoffCurve } from '@main/study/compare/cutoff-curve'
import { driversOf } from '@main/study/compare/drivers'
import { fingerprintOf } from '@main/study/compare/fingerprint'
import { fragilityFinding } from '@main/study/compare/fragility-finding'
import { overlapOf } from '@main/study/compare/overlap'
import { subgroupsIn } from '@main/study/compare/subgroups'
import { scenarioDetail, scenarioFit } from '@main/study/compare/scenario-fit'
import { studyOf } from '@main/study/study'
import { checkpoint } from '@main/work/job'
import { entriesOf, planFor } from '@shared/compare/rows'
import type { ScenarioMethod } from '@shared/plan/scenario'
import type { CompareQueries, ScenarioFit } from '@shared/queries/compare'
import type { Handlers } from '../handlers'

let lastTurn: Promise<void> = Promise.resolve()

/** A comparison asks for many rows at once. Each takes its own turn, so that any other query can come in between. */
async function fitInTurn(inputs: Inputs, scenario: ScenarioMethod): Promise<ScenarioFit> {
  await (lastTurn = lastTurn.then(() => setImmediate()))
  checkpoint()
  return scenarioFit(inputs, scenario)
}

export const compareHandlers: Handlers<CompareQueries> = {
  scenarioFit: fitInTurn,
  comparisonFits: ({ plan, ...inputs }) =>
    Promise.all(entriesOf(plan).map((entry) => fitInTurn({ ...inputs, plan: planFor(plan, entry) }, entry.scenario))),
  scenarioDetail,
  drivers: (inputs) => driversOf(studyOf(inputs)),
  customerList: (inputs, { list, span }) => customerPage(studyOf(inputs), list, span),
  customerListCsv: (inputs, list) => customerListCsv(studyOf(inputs), list),
  cutoffCurve: (inputs, diagnostic) => cutoffCurve(studyOf(inputs), diagnostic),
  fragility: (inputs, target) => fragilityFinding(studyOf(inputs), target),
  overlap: (inputs, cutoff) => overlapOf(studyOf(inputs), cutoff),
  subgroups: subgroupsIn,
  fingerprint: ({ plan }) => fingerprintOf(plan)
}
