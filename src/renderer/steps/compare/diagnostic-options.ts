import { cutoffFormula, type DiagnosticKey, diagnosticCatalogue } from '@shared/diagnostics'
import type { Plan } from '@shared/plan/plan'
import { diagnosticsOf } from '@shared/scenarios/standard-set'
import type { Option } from '../../components/options'

/** Those that suit the plan's model, and the one in use, which may have been chosen for another. */
export const diagnosticOptions = (plan: Plan, inUse: DiagnosticKey): Option<DiagnosticKey>[] =>
  [...new Set([...diagnosticsOf(plan), inUse])].map((value) => ({
    value,
    label: diagnosticCatalogue[value].statisticalName
  }))

export function levelLabel(diagnostic: DiagnosticKey, level: 'low' | 'high', lopsided = false): string {
  const formula = cutoffFormula(diagnostic, level, lopsided)
  return (level === 'low' ? 'Low' : 'High') + (formula ? `: ${formula}` : '')
}
