import type { Diagnostics } from '@main/stats/diagnostics'
import type { Target } from '@main/stats/formulas'
import { meanAndSd, quantile } from '@main/stats/quantile'
import { type Buffers, copiesOf, type Weighting } from '@main/stats/weighting'
import type { DiagnosticKey } from '@shared/diagnostics'
import type { Cutoff } from '@shared/plan/scenario'
import { orNull, type RuleLimits } from '@shared/result'

/** A plan's rule with its names looked up: plain data, by index in the sample. */
export type PreparedRule =
  | { measure: DiagnosticKey; cutoff: Cutoff; target: Target; spared: Int32Array }
  | { listed: Int32Array }
  | { values: Float64Array; min?: number; max?: number; sd?: number; percentile?: number }

/** The rows that are in, and the fit to them, which only a rule on a measure asks for. */
export interface RuleContext {
  weighting: Weighting
  buffers: Buffers
  diagnostics(): Diagnostics
}

/** Writes 1 where the rule flags a row, spared or not, and 0 elsewhere. It says nothing true of rows that are out. */
export function applyRule(rule: PreparedRule, context: RuleContext, flags: Float64Array): RuleLimits {
  if ('measure' in rule) {
    const diagnostics = context.diagnostics()
    const cutoff = diagnostics.cutoff(rule.measure, rule.cutoff, rule.target)
    diagnostics.flag(rule.measure, cutoff, rule.target, flags)
    return { cutoff: orNull(cutoff) }
  }
  if ('listed' in rule) {
    flags.fill(0)
    for (const index of rule.listed) flags[index] = 1
    return {}
  }
  const { values } = rule
  const [min, max] = boundsOf(rule, context)
  for (let i = 0; i < values.length; i++) flags[i] = +(values[i] < min) | +(values[i] > max)
  return { min: orNull(min), max: orNull(max) }
}

function boundsOf(
  { values, min = -Infinity, max = Infinity, sd, percentile }: Extract<PreparedRule, { values: unknown }>,
  { weighting, buffers }: RuleContext
): [number, number] {
  const copies = (): Float64Array => copiesOf(values, weighting, buffers('copies'))
  if (sd !== undefined) {
    const spread = meanAndSd(copies())
    return [spread.mean - sd * spread.sd, spread.mean + sd * spread.sd]
  }
  if (percentile === undefined) return [min, max]
  const present = copies()
  return [quantile(present, percentile / 100), quantile(present, 1 - percentile / 100)]
}
