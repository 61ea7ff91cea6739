import { ruleWords, typed } from '../scenarios/words'
import { robustEstimators } from '../estimators'
import { figure } from '../format'
import type { DiagnosticKey } from '../diagnostics'
import type { Decision } from '../plan/decision'
import { variableLabel } from '../plan/variable'
import type { RuleLimits } from '../result'
import type { FlagRule } from './scatter'

const miss = ['far below the model', 'far above the model']

/** What a flag says of a customer whose value is low, and of one whose value is high. */
const meanings: Record<DiagnosticKey, string[]> = {
  leverage: ['unusual characteristics'],
  potential: ['unusual characteristics'],
  residual: miss,
  predictedResidual: miss,
  adjustedResidual: miss,
  studentized: miss,
  rstudent: miss,
  dffits: ['pulls the fit down', 'pulls the fit up'],
  dfbetas: ['lowers the answer', 'raises the answer'],
  dfbetasMax: ['moves a coefficient'],
  cook: ['moves the whole model'],
  covratio: ['harms precision', 'helps precision']
}

/**
 * Why a rule flags a customer, in a few words. `high` is the side that their value lies on, which for the
 * residual of a monthly model's point is no side of the customer's usage.
 */
export function reasonWords(rule: FlagRule, high: boolean, isMonthly: boolean): string {
  if (isMonthly && 'measure' in rule && meanings[rule.measure] === miss) return 'changed unlike the others'
  if (isMonthly && 'measure' in rule && rule.measure === 'leverage') return 'counts for much in the answer'
  if (isMonthly && 'robust' in rule && rule.robust === 'outlier') return 'far from the robust fit'
  if ('variable' in rule) return `${high ? 'high' : 'low'} ${variableLabel(rule.variable)}`
  if ('robust' in rule)
    return rule.robust === 'distant' ? 'far from the other customers' : `far ${high ? 'above' : 'below'} the robust fit`
  if (rule.coefficient !== undefined) return `${high ? 'raises' : 'lowers'} the coefficient of ${rule.coefficient}`
  return meanings[rule.measure].at(high ? -1 : 0) as string
}

/** What is true of everyone whom a rule flags. */
export function flagWords(rule: FlagRule, limits: RuleLimits): string {
  if (!('robust' in rule)) return ruleWords(rule, limits)
  return rule.robust === 'distant'
    ? `robust distance is above ${figure(limits.cutoff)}`
    : `${robustEstimators[rule.estimator].name} residual is beyond ±${limits.cutoff} robust scales`
}

export function decisionWords(decision: Decision): string {
  switch (decision.action) {
    case 'keep':
      return 'Kept'
    case 'exclude':
      return 'Excluded'
    case 'weight':
      return `Weight × ${typed(decision.weight)}`
    case 'correct':
      return `${decision.column} corrected to ${decision.value === '' ? 'no data' : decision.value}`
  }
}
