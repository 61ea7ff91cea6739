import { fitOf, observationsOf, withOutcome } from '@main/regression/regression'
import { randomOf } from '@main/stats/random'
import { attempt } from '@main/work/attempt'
import { sharedArray } from '@main/work/shared-array'
import { entriesOf } from '@shared/compare/rows'
import { modelVariants } from '@shared/compare/variants'
import { headlineMeaning } from '@shared/headline'
import type { Plan } from '@shared/plan/plan'
import type { Scenario } from '@shared/plan/scenario'
import { defaultSeed } from '@shared/plan/seed'
import { type Outcome, refuse } from '@shared/problems'
import type { RehearsedRow } from '@shared/queries/rehearsal'
import { fullSample } from '@shared/scenarios/standard-set'
import { prepareSteps } from '../scenarios/prepare-steps'
import { type Study, studyOf } from '../study'
import { plantedVariable, refuseRealOutcome } from './planted-variable'
import { plantedRun, type Planting } from './planting'
import type { Candidate } from './runs'

export interface Entrant extends Pick<RehearsedRow, 'name' | 'kind' | 'scenario'> {
  candidate: Outcome<Candidate>
}

/** Refuses a model that has real usage after on its right-hand side. */
export function checkBlindTerms(study: Study, { model }: Study): void {
  const seeing = [...model.terms, model.weights ?? 1].find((variable) => plantedVariable(study, variable))
  if (seeing !== undefined) refuseRealOutcome(study, seeing)
}

/** Spared groups are settled on a full fit. This one has a planted outcome, so that they owe nothing to the real one. */
function plantedStudy(study: Study, planting: Planting): Study {
  const outcome = plantedRun(planting, randomOf(study.plan.seed ?? defaultSeed))({ unevenness: 0 })
  const regression = withOutcome(study.regression, outcome)
  return { ...study, regression, fit: fitOf(regression) }
}

function ofScenario(study: Study, scenario: Scenario): Candidate {
  const { steps = [], estimator = 'ols', tuning } = scenario
  if (steps.some(({ rules }) => rules.some((rule) => 'ids' in rule))) refuse('listNotRehearsed')
  return {
    plantedRules: steps.map(({ rules }) =>
      rules.map((rule) => ('variable' in rule ? plantedVariable(study, rule.variable) : undefined))
    ),
    prepared: prepareSteps(study, scenario),
    robust: estimator === 'ols' ? undefined : { estimator, tuning, seed: study.plan.seed ?? defaultSeed }
  }
}

function ofSavedModel(study: Study, planting: Planting, plan: Plan): Candidate {
  if (headlineMeaning(plan).name !== headlineMeaning(study.plan).name) refuse('otherAnswerNotRehearsed')
  const saved = studyOf({ ...study.inputs, plan })
  checkBlindTerms(study, saved)
  const outcome = plantedVariable(study, saved.model.outcome) ?? refuse('otherAnswerNotRehearsed')
  const { first } = observationsOf(saved.regression)
  const sourceRows = sharedArray(Int32Array, first[first.length - 1]).fill(-1)
  saved.sample.rows.forEach((row, i) => {
    const index = study.sample.indexOf[row]
    if (index < 0) return
    const [start, length] = [planting.first[index], first[i + 1] - first[i]]
    if (planting.first[index + 1] - start !== length) refuse('otherRowsNotRehearsed')
    for (let k = 0; k < length; k++) sourceRows[first[i] + k] = start + k
  })
  const counts = sharedArray(Float64Array, saved.sample.rows.length)
  for (let i = 0; i < counts.length; i++) counts[i] = Number(sourceRows[first[i]] >= 0)
  const ownModel = { outcome, sourceRows, counts: counts.includes(0) ? counts : undefined }
  return { prepared: prepareSteps(saved, {}), plantedRules: [], ownModel }
}

/** The rows of the comparison, then each other saved model on its full sample. */
export function entrantsOf(study: Study, planting: Planting): Entrant[] {
  const planted = plantedStudy(study, planting)
  const scenarios = entriesOf(study.plan).flatMap(({ kind, scenario }): Entrant[] =>
    kind === 'beforeDecisions'
      ? []
      : [{ name: scenario.name, kind, scenario, candidate: attempt(() => ofScenario(planted, scenario)) }]
  )
  const [, ...saved] = modelVariants(study.plan)
  const models = saved.map(({ label, plan }): Entrant => {
    const candidate = attempt(() => ofSavedModel(study, planting, plan))
    return { name: label, kind: 'savedModel', scenario: fullSample, candidate }
  })
  return [...scenarios, ...models]
}
