import type { FlagRule } from '@shared/diagnose/scatter'
import { capitalized, count, counted } from '@shared/format'
import { variableLabel } from '@shared/plan/variable'
import type { Effect, FlagEffect } from '@shared/queries/diagnose'
import { diagnosticName } from '../plots/plot'

export function ruleTitle(rule: FlagRule): string {
  if ('robust' in rule) return rule.robust === 'distant' ? 'Robust distance' : 'Robust residual'
  return 'measure' in rule ? diagnosticName(rule) : capitalized(variableLabel(rule.variable))
}

export const byChanceText = (expected: number): string =>
  expected < 0.5 ? 'under 1' : `about ${count(Number(expected.toPrecision(2)))}`

export const groupsText = ({ groups }: Effect): string =>
  groups.flatMap((group) => (group.count > 0 ? `${group.label}\u00a0${count(group.count)}` : [])).join(' · ')

/** The spared groups that flagged customers belong to, as "pool = 1 (81 customers)". */
export function sparedNames(effects: FlagEffect[]): string[] {
  const groups = effects.flatMap(({ sparedGroups }) => sparedGroups)
  return [...new Set(groups.map(({ name, level, size }) => `${name} = ${level} (${counted(size, 'customer')})`))]
}
