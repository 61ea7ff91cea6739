import { confidenceOf } from './headline'
import { type Bootstrap, mostDraws } from './plan/bootstrap'
import type { Plan } from './plan/plan'
import type { Scenario } from './plan/scenario'
import { isUntreated } from './scenarios/words'

export type BootstrapMethod = NonNullable<Bootstrap['method']>

export const bootstrapDefaults = { method: 'cases', replicates: 2000, fraction: 0.8 } as const

export const methodOf = ({ method }: Bootstrap): BootstrapMethod => method ?? bootstrapDefaults.method

/** The fewest draws that give an interval: a hundred, and two beyond each of its ends. */
export const leastDraws = (plan: Plan): number => Math.max(100, Math.round(4 / (1 - confidenceOf(plan))))

/** The draws that the window asks for: fewer where each is slow, because the sample is large or the estimator is MM. */
function usualDraws({ estimator }: Scenario, n: number): number {
  if (n > 250_000) return 200
  return n > 50_000 || estimator === 'mm' ? 500 : bootstrapDefaults.replicates
}

export const usualBootstrap = (
  plan: Plan,
  scenario: Scenario,
  n: number,
  method: BootstrapMethod = 'cases'
): Bootstrap => ({
  scenario: scenario.name,
  method,
  replicates: Math.min(mostDraws, Math.max(usualDraws(scenario, n), 2 * leastDraws(plan)))
})

export const plannedBootstrap = (
  { bootstraps }: Plan,
  { name }: Scenario,
  method: BootstrapMethod
): Bootstrap | undefined =>
  bootstraps?.find((bootstrap) => bootstrap.scenario === name && methodOf(bootstrap) === method)

/**
 * The bootstrap whose interval is shown for a scenario; nothing where the formula's is. A formula ignores that the
 * data chose a screen or the robust weights, so every such scenario has one. `n` is the size of the sample.
 */
export const intervalBootstrap = (plan: Plan, scenario: Scenario, n: number): Bootstrap | undefined =>
  isUntreated(scenario) ? undefined : (plannedBootstrap(plan, scenario, 'cases') ?? usualBootstrap(plan, scenario, n))

/** What the plan's `bootstraps` lack for a replay to give the intervals that are shown. */
export const missingBootstraps = (plan: Plan, n: number): Bootstrap[] =>
  (plan.scenarios ?? []).flatMap((scenario) => {
    const bootstrap = intervalBootstrap(plan, scenario, n)
    return bootstrap && !plan.bootstraps?.includes(bootstrap) ? [bootstrap] : []
  })
