import { inPool } from '@main/work/pool'
import { SharedWork } from '@main/work/shared-work'
import type { ScenarioMethod } from '@shared/plan/scenario'
import { jobOf, scenarioOutcome, type ScenarioOutcome, scenarioKey } from './scenario-outcome'
import type { Study } from '../study'
import { type TreatedFit, scenarioTask } from './fit-scenario'

const running = new SharedWork<TreatedFit>(4)

/** `scenarioOutcome` for the window: a robust fit runs in the pool, so that other queries are answered meanwhile. */
export async function awaitOutcome(study: Study, scenario: ScenarioMethod): Promise<ScenarioOutcome> {
  if ((scenario.estimator ?? 'ols') === 'ols') return scenarioOutcome(study, scenario)
  const treatedFit = await running.get(scenarioKey(study, scenario), async () => {
    const small = scenario.estimator !== 'mm' && study.sample.rows.length * study.columns.length < 200_000
    const [only] = await inPool(scenarioTask, [jobOf(study, scenario)], { label: 'Fitting robustly', small })
    return only
  })
  return scenarioOutcome(study, scenario, treatedFit)
}
