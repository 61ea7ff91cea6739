import { diagnosticOf } from '@main/study/diagnostics'
import { flagsOf } from '@main/study/scenarios/prepare-steps'
import { sparedIndices } from '@main/study/scenarios/spared'
import type { Study } from '@main/study/study'
import { checkpoint } from '@main/work/job'
import { diagnosticsOf, standardDiagnosticsOf } from '@shared/scenarios/standard-set'
import { diagnosticKeys, diagnosticCatalogue, type DiagnosticKey } from '@shared/diagnostics'
import { allRules } from '@shared/plan/all-rules'

export const levels = ['low', 'high'] as const
export type Level = (typeof levels)[number]

export interface DiagnosticFlags {
  measure: DiagnosticKey
  name: string
  /** One of the four standard diagnostics, or one that a scenario uses. */
  isKey: boolean
  values: Float64Array
  /** The cutoff and the rows beyond it, where the diagnostic has named cutoffs. */
  at: Partial<Record<Level, { cutoff: number | null; comparison?: number | null; rows: Int32Array }>>
  spared: Int32Array
}

/** Every diagnostic in the full fit, the key ones first. */
export function diagnosticFlagsOf(study: Study): DiagnosticFlags[] {
  const rules = allRules(study.plan)
  const key = new Set([
    ...standardDiagnosticsOf(study.plan),
    ...rules.flatMap((rule) => ('measure' in rule ? [rule.measure] : []))
  ])
  return [...new Set([...key, ...diagnosticsOf(study.plan)])].map((diagnostic, place) => {
    checkpoint('Working out the diagnostics', place / diagnosticKeys.length)
    const flagged = (diagnosticCatalogue[diagnostic].cutoffs ? levels : []).map((level) => {
      const { cutoff = null, comparison, flagged } = flagsOf(study, { measure: diagnostic, cutoff: level })
      return [level, { cutoff, comparison: comparison?.cutoff, rows: flagged }]
    })
    return {
      measure: diagnostic,
      name: diagnosticCatalogue[diagnostic].statisticalName,
      isKey: key.has(diagnostic),
      values: diagnosticOf(study, diagnostic),
      at: Object.fromEntries(flagged),
      spared: sparedIndices(study, diagnostic)
    }
  })
}
