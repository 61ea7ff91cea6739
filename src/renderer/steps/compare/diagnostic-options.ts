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

/** COVRATIO's two cutoffs are the same, and either of Hadi's can be the larger. */
const unordered: DiagnosticKey[] = ['covratio', 'potential']

/** What a named cutoff does, and then its formula. */
export function levelLabel(measure: DiagnosticKey, level: 'low' | 'high', lopsided = false): string {
  const [name, effect] = level === 'low' ? ['Low', 'flags more'] : ['High', 'flags fewer']
  const formula = cutoffFormula(measure, level, lopsided)
  return name + (unordered.includes(measure) ? '' : `: ${effect}`) + (formula ? ` (${formula})` : '')
}
