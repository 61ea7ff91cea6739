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
    standardDiagnosticsOf(study.plan).forEach((measure, bit) => {
      for (const row of flagsOf(study, { measure, cutoff }).treatable) patterns[study.sample.indexOf[row]] |= 1 << bit
    })
    return patterns
  })

export function overlapOf(study: Study, cutoff: Level): Overlap {
  const counts = new Int32Array(1 << standardDiagnosticsOf(study.plan).length)
  for (const pattern of patternsOf(study, cutoff)) counts[pattern]++
  return Array.from(counts, (count, pattern) => ({
    measures: standardDiagnosticsOf(study.plan).filter((_, bit) => pattern & (1 << bit)),
    count
  }))
    .filter(({ measures, count }) => measures.length > 0 && count > 0)
    .sort((a, b) => b.measures.length - a.measures.length || b.count - a.count)
}

/** The rows that these diagnostics flag and the others do not. */
export function overlapRows(study: Study, cutoff: Level, measures: DiagnosticKey[]): Int32Array {
  const patterns = patternsOf(study, cutoff)
  const wanted = measures.reduce(
    (pattern, measure) => pattern | (1 << standardDiagnosticsOf(study.plan).indexOf(measure)),
    0
  )
  return study.sample.rows.filter((_, index) => patterns[index] === wanted)
}
