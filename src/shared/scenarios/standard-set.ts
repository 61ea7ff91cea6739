import { type DiagnosticKey, diagnosticKeys } from '../diagnostics'
import type { Plan } from '../plan/plan'
import type { Rule, Scenario, ScenarioMethod } from '../plan/scenario'
import { usualScreens } from './usual-screens'
import { isRobust, suggestedName } from './words'

export const fullSample: Scenario = { name: 'Full sample' }

/** The four diagnostics in Table 1 of Schutte and Violette. */
export const standardDiagnostics: readonly DiagnosticKey[] = ['leverage', 'rstudent', 'dffits', 'dfbetas']

/**
 * In a monthly model each customer is a point about a line through the origin. DFFITS is then DFBETAS over again, and
 * the other diagnostics only reword these.
 */
const monthlyDiagnostics: readonly DiagnosticKey[] = ['leverage', 'rstudent', 'dfbetas']

/** The diagnostics that are worth offering for a plan's model, and those of them that are shown first. */
export const diagnosticsOf = ({ panel }: Plan): readonly DiagnosticKey[] =>
  panel ? monthlyDiagnostics : diagnosticKeys
export const standardDiagnosticsOf = ({ panel }: Plan): readonly DiagnosticKey[] =>
  panel ? monthlyDiagnostics : standardDiagnostics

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
export function standardSetFor(plan: Plan): Scenario[] {
  const isOffered = (rule: Rule): boolean => !('measure' in rule) || diagnosticsOf(plan).includes(rule.measure)
  const distinct = standardSet.filter(({ steps = [] }) => steps.every(({ rules }) => rules.some(isOffered)))
  return distinct.toSpliced(distinct.findIndex(isRobust), 0, ...usualScreens(plan))
}

/** The plan's scenarios once it turns from years to months, or back: a standard set that nothing rests on turns with it. */
export function scenariosFollowingPeriod(before: Plan, after: Plan): Plan['scenarios'] {
  const hasTurned = Boolean(before.panel) !== Boolean(after.panel) && after.scenarios === before.scenarios
  const isUntouched =
    !after.reported && !after.bootstraps && JSON.stringify(before.scenarios) === JSON.stringify(standardSetFor(before))
  return hasTurned && isUntouched ? standardSetFor(after) : after.scenarios
}
