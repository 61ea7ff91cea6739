import type { DiagnosticKey } from '../diagnostics'
import type { Plan } from '../plan/plan'
import type { Rule, Scenario, ScenarioMethod } from '../plan/scenario'
import { usualScreens } from './usual-screens'
import { isRobust, suggestedName } from './words'

export const fullSample: Scenario = { name: 'Full sample' }

/** The four diagnostics in Table 1 of Schutte and Violette. */
export const standardDiagnostics: readonly DiagnosticKey[] = ['leverage', 'rstudent', 'dffits', 'dfbetas']

/** Their Example B: a customer goes if any of the four flags them at its low cutoff. */
export const batteryRules: Rule[] = standardDiagnostics.map((measure) => ({ measure, cutoff: 'low' }))

const named = (scenario: ScenarioMethod): Scenario => ({ name: suggestedName(scenario), ...scenario })

/** The scenarios that suit any model. */
export const standardSet: Scenario[] = [
  fullSample,
  ...standardDiagnostics.flatMap((measure) =>
    (['low', 'high'] as const).map((cutoff) => named({ steps: [{ rules: [{ measure, cutoff }] }] }))
  ),
  named({ steps: [{ rules: batteryRules }] }),
  named({ estimator: 'huber' }),
  named({ estimator: 'mm' })
]

/** The scenarios that a study starts with: the screens, and then the robust fits. */
export const standardSetFor = (plan: Plan): Scenario[] =>
  standardSet.toSpliced(standardSet.findIndex(isRobust), 0, ...usualScreens(plan))
