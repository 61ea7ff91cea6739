import { cutoffFormula, type DiagnosticKey, diagnosticKeys, diagnosticCatalogue } from '@shared/diagnostics'

export const diagnosticOptions = diagnosticKeys.map((value) => ({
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
