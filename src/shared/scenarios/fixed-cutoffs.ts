import type { DiagnosticKey } from '../diagnostics'
import type { Model } from '../plan/model'
import type { DiagnosticRule, ScenarioMethod } from '../plan/scenario'
import { sameVariable } from '../plan/variable'

/** These are the outcome's units times √weight, so a number means another thing under another outcome or weights. */
export const inOutcomeUnits: DiagnosticKey[] = ['residual', 'predictedResidual', 'adjustedResidual']

/** The rule, tied to the model's outcome and weights if its cutoff is a number in their units. */
export function tiedToUnits({ setFor, ...rule }: DiagnosticRule, model: Model | undefined): DiagnosticRule {
  if (!model || typeof rule.cutoff !== 'number' || !inOutcomeUnits.includes(rule.measure)) return rule
  const { outcome, weights } = model
  return { ...rule, setFor: weights === undefined ? { outcome } : { outcome, weights } }
}

export const hasOtherUnits = ({ setFor }: DiagnosticRule, { outcome, weights = 1 }: Model): boolean =>
  setFor !== undefined && !(sameVariable(setFor.outcome, outcome) && sameVariable(setFor.weights ?? 1, weights))

export function withCutoffsTied<Method extends ScenarioMethod>(method: Method, model: Model | undefined): Method {
  const steps = method.steps?.map((step) => ({
    ...step,
    rules: step.rules.map((rule) => ('measure' in rule ? tiedToUnits(rule, model) : rule))
  }))
  return steps ? { ...method, steps } : method
}
