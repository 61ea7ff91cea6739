import { typed } from '@shared/scenarios/words'
import type { VariableRule } from '@shared/diagnose/scatter'
import type { DiagnosticKey } from '@shared/diagnostics'
import type { Cutoff, DiagnosticRule } from '@shared/plan/scenario'
import type { Variable } from '@shared/plan/variable'
import { indexOfValue, type Option } from '../../../components/options'
import { levelLabel } from '../../compare/diagnostic-options'
import { changeOf, isChange } from '../plots/data-plots'
import { cutoffAt, type Setting } from '../plots/plot'

export type AdjustableRule = DiagnosticRule | VariableRule

const hadi = (['median', 'mean'] as const).flatMap((centre) => [2, 3].map((c) => ({ centre, c })))

/** The rules of thumb that Das and Gogoi, and Schutte and Violette, give beside the low and high cutoffs. */
const otherCutoffs: Partial<Record<DiagnosticKey, Cutoff[]>> = {
  leverage: [0.2, 0.5],
  cook: [0.5],
  dffits: [1, 2],
  rstudent: [{ alpha: 0.1 }, { alpha: 0.01 }, { alpha: 0.001 }],
  potential: hadi.filter(({ c }) => c === 2)
}

function cutoffLabel(diagnostic: DiagnosticKey, cutoff: Cutoff): string {
  if (typeof cutoff === 'number') return `Fixed at ${typed(cutoff)}`
  if (typeof cutoff === 'string') return levelLabel(diagnostic, cutoff)
  if ('timesLow' in cutoff) return `${typed(cutoff.timesLow)} × low`
  if ('alpha' in cutoff) return `t test at α = ${typed(cutoff.alpha)}${cutoff.bonferroni ? '/n' : ''}`
  return `Hadi: ${cutoff.centre} + ${typed(cutoff.c)}·${cutoff.centre === 'mean' ? 'sd' : 'MAD'}`
}

function screenLabel(rule: VariableRule): string {
  if ('sd' in rule) return `Mean ± ${typed(rule.sd)} sd`
  if ('percentile' in rule) return `Outer ${typed(rule.percentile)}% at each end${rule.bySide ? ', by side' : ''}`
  if (!isChange(rule.variable)) return 'Fixed range'
  return rule.max && rule.min === -rule.max ? `Change limit ±${typed(100 * rule.max)}%` : 'Fixed change limits'
}

export const ruleLabel = (rule: AdjustableRule): string =>
  'measure' in rule ? cutoffLabel(rule.measure, rule.cutoff) : screenLabel(rule)

function diagnosticOptions(rule: DiagnosticRule, { outline }: Setting): Option<AdjustableRule>[] {
  const { measure } = rule
  const levels = (['low', 'high'] as const).map((level) => {
    const cutoff = cutoffAt(level, measure, outline)
    return { value: { ...rule, cutoff }, label: levelLabel(measure, level, outline.lopsided) }
  })
  const others = (otherCutoffs[measure] ?? []).map((cutoff) => ({ ...rule, cutoff }))
  return [...levels, ...others.map((value) => ({ value, label: ruleLabel(value) }))]
}

function screenOptions(variable: Variable, { plan }: Setting): Option<AdjustableRule>[] {
  const change = isChange(variable) ? variable : changeOf(plan)
  const rules = [
    ...[2, 3, 4].map((sd) => ({ variable, sd })),
    ...[0.5, 1, 5].map((percentile) => ({ variable, percentile })),
    ...(change === undefined ? [] : [0.25, 0.5, 0.75].map((max) => ({ variable: change, min: -max, max })))
  ]
  return rules.map((value) => ({ value, label: ruleLabel(value) }))
}

/** The usual alternatives to a rule, and the rule itself. `screened` is the variable that the plot's screens are on. */
export function ruleOptions(rule: AdjustableRule, setting: Setting, screened?: Variable): Option<AdjustableRule>[] {
  const usual = 'measure' in rule ? diagnosticOptions(rule, setting) : screenOptions(screened ?? rule.variable, setting)
  return indexOfValue(usual, rule) < 0 ? [...usual, { value: rule, label: ruleLabel(rule) }] : usual
}
