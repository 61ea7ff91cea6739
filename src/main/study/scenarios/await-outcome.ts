import type { Regression } from '@main/regression/regression'
import { Cache } from '@main/work/cache'
import { checkpoint } from '@main/work/job'
import { oncePer } from '@main/work/once-per'
import { inPool } from '@main/work/pool'
import type { ScenarioMethod } from '@shared/plan/scenario'
import { isRobust, isScreened } from '@shared/scenarios/words'
import { figuresKeyOf, type Study } from '../study'
import { costOf } from './cost'
import { fitScenario, scenarioTask, type FittedScenario } from './fit-scenario'
import { jobOf, outcomeFrom, scenarioKey, type ScenarioOutcome } from './scenario-outcome'

const fitsOf = oncePer((_: Regression) => new Cache<FittedScenario>(64))
const outcomesOf = oncePer((_: FittedScenario) => new Cache<ScenarioOutcome>(1))

/** A robust fit holds two numbers for each customer. */
const robustNumbersKept = 20e6

/**
 * The milliseconds for which a fit may keep other queries waiting. Least squares gets longer, since here it starts
 * from the full fit's diagnostics, which another thread would have to work out again.
 */
const longestHere = { robust: 20, leastSquares: 200 }

/** What a scenario gives. A long fit runs in the pool, so that other queries are answered meanwhile. */
export async function awaitOutcome(study: Study, scenario: ScenarioMethod): Promise<ScenarioOutcome> {
  const [fits, key, cost] = [fitsOf(study.regression), scenarioKey(study, scenario), costOf(study, scenario)]
  const portion = isRobust(scenario) ? (2 * study.regression.customers) / robustNumbersKept : 0
  const isQuick = isRobust(scenario)
    ? scenario.estimator !== 'mm' && cost < longestHere.robust
    : !isScreened(scenario) || cost < longestHere.leastSquares
  const label = isRobust(scenario) ? 'Fitting robustly' : 'Comparing scenarios'
  checkpoint(label)
  const fit = isQuick
    ? fits.get(key, () => fitScenario(jobOf(study, scenario), study.fit), portion)
    : await fits.share(
        key,
        async () => (await inPool(scenarioTask, [jobOf(study, scenario)], { label, cost }))[0],
        portion
      )
  return outcomesOf(fit).get(figuresKeyOf(study.plan), () => outcomeFrom(study, fit))
}
