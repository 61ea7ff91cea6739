import { type DiagnosticKey, diagnosticKeys } from '../diagnostics'
import type { Plan } from '../plan/plan'
import type { Rule, Scenario, ScenarioMethod } from '../plan/scenario'
import { usualScreens } from './usual-screens'
import { suggestedName } from './words'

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

/** The diagnostic that a new rule or curve starts with. */
export const firstDiagnosticOf = ({ panel }: Plan): DiagnosticKey => (panel ? 'dfbetas' : 'dffits')

const lowRules = (diagnostics: readonly DiagnosticKey[]): Rule[] =>
  diagnostics.map((diagnostic) => ({ measure: diagnostic, cutoff: 'low' }))

/** Their Example B: a customer goes if any of the four flags them at its low cutoff. */
export const batteryRules = lowRules(standardDiagnostics)

const named = (scenario: ScenarioMethod): Scenario => ({ name: suggestedName(scenario), ...scenario })

const setOf = (diagnostics: readonly DiagnosticKey[], usual: Scenario[]): Scenario[] => [
  fullSample,
  ...diagnostics.flatMap((diagnostic) =>
    (['low', 'high'] as const).map((cutoff) => named({ steps: [{ rules: [{ measure: diagnostic, cutoff }] }] }))
  ),
  named({ steps: [{ rules: lowRules(diagnostics) }] }),
  ...usual,
  named({ estimator: 'huber' }),
  named({ estimator: 'mm' })
]

/** The scenarios that suit any yearly model. */
export const standardSet = setOf(standardDiagnostics, [])

/** The scenarios that a study starts with: the screens, and then the robust fits. */
export const standardSetFor = (plan: Plan): Scenario[] => setOf(standardDiagnosticsOf(plan), usualScreens(plan))

/** The plan's scenarios once it turns from years to months, or back: a standard set that nothing rests on turns with it. */
export function scenariosFollowingPeriod(before: Plan, after: Plan): Plan['scenarios'] {
  const hasTurned = Boolean(before.panel) !== Boolean(after.panel) && after.scenarios === before.scenarios
  const isUntouched =
    !after.reported && !after.bootstraps && JSON.stringify(before.scenarios) === JSON.stringify(standardSetFor(before))
  return hasTurned && isUntouched ? standardSetFor(after) : after.scenarios
}
