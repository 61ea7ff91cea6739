import { keyOf } from '@main/work/key'
import { inPool } from '@main/work/pool'
import type { Plan } from '@shared/plan/plan'
import type { ScenarioMethod } from '@shared/plan/scenario'
import { defaultSeed } from '@shared/plan/seed'
import { Refusal } from '@shared/problems'
import type { Headline } from '@shared/result'
import { errorKindOf, headlineFrom } from '../estimates'
import { samplingAfter } from '../sampled'
import { awaitOutcome } from '../scenarios/await-outcome'
import { type ScenarioOutcome, screenWeights } from '../scenarios/scenario-outcome'
import { type Study, studyOf } from '../study'
import { refitTask } from './refit-task'

/** A scenario whose screens were decided once, on everyone, so that any part or other model can take them over. */
export interface Screened {
  scenario: ScenarioMethod
  outcome: ScenarioOutcome
}

export const screenedBy = async (study: Study, scenario: ScenarioMethod): Promise<Screened> => ({
  scenario,
  outcome: await awaitOutcome(study, scenario)
})

/** The study of those of its customers for whom `holds`, with any changes to its plan. `name` tells it from others. */
export function partOf(study: Study, name: unknown, holds: (row: number) => boolean, changes?: Partial<Plan>): Study {
  const has = new Uint8Array(study.sample.indexOf.length)
  for (const row of study.sample.rows) has[row] = Number(holds(row))
  const plan = { ...study.plan, ...changes }
  return studyOf({ ...study.inputs, plan, part: { key: keyOf(study.sample.key, name), has } })
}

/** The rows that the screens removed, whatever a robust estimator then does. */
const screenedOut = ({ flagged, multipliers }: ScenarioOutcome): Int32Array =>
  flagged.filter((_, k) => multipliers[k] === 0)

/** Fits the scenario's estimator to what its screens leave of this study. Gives any column's figure, scaled as the headline is. */
export async function refit(
  study: Study,
  { scenario, outcome }: Screened
): Promise<(column?: number) => Headline | null> {
  const { headline, plan } = study
  const regression = { ...study.regression, sampling: samplingAfter(study, screenedOut(outcome)) }
  const { estimator = 'ols', tuning } = scenario
  const weights = screenWeights(study, outcome)
  const job = {
    regression,
    headline,
    weights,
    errors: errorKindOf(study),
    estimator,
    tuning,
    seed: plan.seed ?? defaultSeed
  }
  const small = estimator === 'ols' || (estimator !== 'mm' && regression.work < 1e6)
  const [fitted] = await inPool(refitTask, [job], { label: 'Working out results', small })
  if (!fitted.ok) throw new Refusal(fitted.problem)
  const { coefficients, se, freedom } = fitted.value
  return (column = headline.column) =>
    Number.isNaN(coefficients[column]) ? null : headlineFrom(study, coefficients[column], se[column], freedom)
}

/** What the work gives, or else what stands in for it, given why it was refused. Cancel goes through. */
export async function orElse<Value>(work: () => Promise<Value>, instead: (why: string) => Value): Promise<Value> {
  try {
    return await work()
  } catch (error) {
    if (!(error instanceof Refusal) || error.problem.code === 'cancelled') throw error
    return instead(error.problem.message)
  }
}
