import type { Cutoffs } from '@main/stats/diagnostics'
import type { Target } from '@main/stats/formulas'
import { scratchFor } from '@main/stats/weighting'
import { diagnosticCatalogue, type DiagnosticKey, scoreOf } from '@shared/diagnostics'
import type { DiagnosticRule } from '@shared/plan/scenario'
import { matchKey } from '@shared/plan/variable'
import { refuse } from '@shared/problems'
import type { Study } from './study'

/** The headline's coefficient, signed as the headline is, or another by its name. */
export function targetOf({ columns, headline, regression }: Study, coefficient?: string): Target {
  const names = columns.map(({ name }) => name)
  const column =
    coefficient === undefined ? headline.column : names.findIndex((name) => matchKey(name) === matchKey(coefficient))
  if (column < 0) refuse('unknownCoefficient', { name: coefficient ?? '', known: names })
  if (regression.kind === 'monthly' && column !== headline.column) refuse('dfbetasOfOtherCoefficient', columns[column])
  return { column, sign: column === headline.column ? Math.sign(headline.scale) : 1 }
}

/** A diagnostic in the full fit: NaN where it is undefined, ±Infinity where unbounded. `coefficient` is for `dfbetas`. */
export const diagnosticOf = (study: Study, diagnostic: DiagnosticKey, coefficient?: string): Float64Array =>
  study.fit.diagnostics.values(diagnostic, targetOf(study, coefficient))

/** Each customer's score on a diagnostic, in a new array. */
export function scoresOf(study: Study, diagnostic: DiagnosticKey, coefficient?: string): Float64Array {
  const values = diagnosticOf(study, diagnostic, coefficient)
  const { neutral } = diagnosticCatalogue[diagnostic]
  const scores = new Float64Array(values.length)
  for (let i = 0; i < values.length; i++) scores[i] = scoreOf(values[i], neutral)
  return scores
}

/** What a rule's cutoff comes to in the full fit; NaN where the diagnostic has no such cutoff. */
export const cutoffsOf = (study: Study, { measure, cutoff, coefficient }: DiagnosticRule): Cutoffs =>
  study.fit.diagnostics.cutoffs(measure, cutoff, targetOf(study, coefficient))

/** The indices that a rule flags in the full fit, spared or not. */
export function indicesBeyond(study: Study, rule: DiagnosticRule): Int32Array {
  const [target, out] = [targetOf(study, rule.coefficient), scratchFor(study.sample.rows.length)('treated')]
  return new Int32Array(study.fit.diagnostics.beyond(rule.measure, cutoffsOf(study, rule), target, out))
}
