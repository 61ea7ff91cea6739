import type { ScenarioMethod } from '@shared/plan/scenario'
import { refuse, Refusal } from '@shared/problems'
import type { ScenarioOutcome } from '../scenarios/scenario-outcome'
import { awaitOutcome } from '../scenarios/await-outcome'
import type { Study } from '../study'

export type RobustOutcome = ScenarioOutcome & { robust: NonNullable<ScenarioOutcome['robust']> }

/** The outcome of a robust scenario, worked out in the pool. Refuses, with the reason, one that cannot be fitted. */
export async function robustOutcome(study: Study, scenario: ScenarioMethod): Promise<RobustOutcome> {
  const outcome = await awaitOutcome(study, scenario)
  if (outcome.problem) throw new Refusal(outcome.problem)
  return { ...outcome, robust: outcome.robust ?? refuse('notRobust') }
}
