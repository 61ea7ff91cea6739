import type { Estimator, ScenarioMethod } from '@shared/plan/scenario'
import type { Study } from '../study'

/** What each estimator takes, in least-squares fits. */
const fits: Record<Estimator, number> = { ols: 0.5, huber: 10, bisquare: 20, hampel: 20, mm: 80 }

/** Roughly how many milliseconds a scenario takes in one draw. It decides how work is shared out, never a result. */
export function costOf({ regression }: Study, { steps = [], estimator = 'ols' }: ScenarioMethod): number {
  const rounds = steps.reduce((sum, { passes = 1 }) => sum + 3 * Math.min(passes, 5), 0)
  // The first round reads diagnostics that other scenarios share.
  return (0.02 + 2e-7 * regression.work) * (fits[estimator] + Math.max(0, rounds - 2))
}
