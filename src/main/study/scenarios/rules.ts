import type { Cutoffs, Diagnostics } from '@main/stats/diagnostics'
import type { Target } from '@main/stats/formulas'
import { meanAndSd, quantile } from '@main/stats/quantile'
import { type Buffers, copiesOf, type Side, type Weighting } from '@main/stats/weighting'
import type { DiagnosticKey } from '@shared/diagnostics'
import type { Cutoff } from '@shared/plan/scenario'
import { orNull, type RuleLimits } from '@shared/result'

interface VariableTest {
  values: Float64Array
  min?: number
  max?: number
  sd?: number
  percentile?: number
  /** Where each side has its own bounds, 1 for a participant. */
  sides?: Uint8Array
}

/** A plan's rule with its names looked up: plain data, by index in the sample. */
export type PreparedRule = (
  { measure: DiagnosticKey; cutoff: Cutoff; target: Target } | { listed: Int32Array } | VariableTest
) & {
  /** 1 for each customer whom it may flag but never treats: spared, or kept by a decision. */
  exempt?: Uint8Array
}

/** The customers who are in, and the fit to them, which only a rule on a diagnostic asks for. */
export interface RuleContext {
  weighting: Weighting
  buffers: Buffers
  diagnostics(): Diagnostics
}

export interface Applied {
  /** Ascending, at the front of `out`. It has those who are exempt, and may have some who are out of the fit. */
  flagged: Float64Array
  limits: RuleLimits
}

export const limitsOf = ({ values: [comparison, participants], bySide }: Cutoffs): RuleLimits => ({
  cutoff: orNull(participants),
  ...(bySide && { comparison: { cutoff: orNull(comparison) } })
})

/** The limits that hold for a participant (1) or for one of the comparison group (0). */
export const limitsOnSide = (limits: RuleLimits, side = 1): RuleLimits =>
  side ? limits : (limits.comparison ?? limits)

export function applyRule(rule: PreparedRule, context: RuleContext, out: Float64Array): Applied {
  if ('measure' in rule) {
    const diagnostics = context.diagnostics()
    const cutoffs = diagnostics.cutoffs(rule.measure, rule.cutoff, rule.target)
    return { flagged: diagnostics.beyond(rule.measure, cutoffs, rule.target, out), limits: limitsOf(cutoffs) }
  }
  if ('listed' in rule) {
    out.set(rule.listed)
    return { flagged: out.subarray(0, rule.listed.length), limits: {} }
  }
  const { values, sides } = rule
  const bounds = sides ? [0, 1].map((side) => boundsOf(rule, context, { sides, side })) : [boundsOf(rule, context)]
  let size = 0
  for (let i = 0; i < values.length; i++) {
    const { min, max } = bounds[sides ? sides[i] : 0]
    if (values[i] < min || values[i] > max) out[size++] = i
  }
  const [own, comparison] = bounds.map(({ min, max }) => ({ min: orNull(min), max: orNull(max) })).reverse()
  return { flagged: out.subarray(0, size), limits: comparison ? { ...own, comparison } : own }
}

function boundsOf(
  { values, min = -Infinity, max = Infinity, sd, percentile }: VariableTest,
  { weighting, buffers }: RuleContext,
  among?: Side
): { min: number; max: number } {
  const copies = (): Float64Array => copiesOf(values, weighting, buffers, among)
  if (sd !== undefined) {
    const spread = meanAndSd(copies())
    return { min: spread.mean - sd * spread.sd, max: spread.mean + sd * spread.sd }
  }
  if (percentile === undefined) return { min, max }
  const present = copies()
  return { min: quantile(present, percentile / 100), max: quantile(present, 1 - percentile / 100) }
}
