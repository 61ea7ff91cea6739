import { standardDiagnosticsOf } from '@shared/scenarios/standard-set'
import type { DiagnosticKey } from '@shared/diagnostics'
import type { Overlap } from '@shared/queries/compare'
import { flagsOf } from '../scenarios/prepare-steps'
import { cacheByFit, type Study } from '../study'

type Level = 'low' | 'high'
const known = cacheByFit<Uint8Array>(2)

/** By index, one bit for each of the standard diagnostics whose rule would treat the customer. */
const patternsOf = (study: Study, cutoff: Level): Uint8Array =>
  known(study, cutoff, () => {
    const patterns = new Uint8Array(study.sample.rows.length)
    standardDiagnosticsOf(study.plan).forEach((diagnostic, bit) => {
      for (const row of flagsOf(study, { measure: diagnostic, cutoff }).treatable)
        patterns[study.sample.indexOf[row]] |= 1 << bit
    })
    return patterns
  })

export function overlapOf(study: Study, cutoff: Level): Overlap {
  const counts = new Int32Array(1 << standardDiagnosticsOf(study.plan).length)
  for (const pattern of patternsOf(study, cutoff)) counts[pattern]++
  return Array.from(counts, (count, pattern) => ({
    diagnostics: standardDiagnosticsOf(study.plan).filter((_, bit) => pattern & (1 << bit)),
    count
  }))
    .filter(({ diagnostics, count }) => diagnostics.length > 0 && count > 0)
    .sort((a, b) => b.diagnostics.length - a.diagnostics.length || b.count - a.count)
}

/** The rows that these diagnostics flag and the others do not. */
export function overlapRows(study: Study, cutoff: Level, diagnostics: DiagnosticKey[]): Int32Array {
  const patterns = patternsOf(study, cutoff)
  const wanted = diagnostics.reduce(
    (pattern, diagnostic) => pattern | (1 << standardDiagnosticsOf(study.plan).indexOf(diagnostic)),
    0
  )
  return study.sample.rows.filter((_, index) => patterns[index] === wanted)
}
