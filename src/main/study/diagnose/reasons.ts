import type { FlagRule } from '@shared/diagnose/scatter'
import { reasonWords } from '@shared/diagnose/words'
import { diagnosticCatalogue } from '@shared/diagnostics'
import type { Study } from '../study'
import { flaggedButSpared, flagsBy, notFlagged, robustScores, type Flags } from './flags'
import { quantityOf } from './quantities'

/** The values that a rule is about, and one that parts the low of them from the high. */
async function sidesOf(study: Study, rule: FlagRule, { limits }: Flags): Promise<[Float64Array, number]> {
  if ('robust' in rule) return [(await robustScores(study, rule))[0], 0]
  const highestLowerBound = Math.max(limits.min ?? -Infinity, limits.comparison?.min ?? -Infinity)
  if ('variable' in rule)
    return [await quantityOf(study, { kind: 'variable', variable: rule.variable }), highestLowerBound]
  const { measure, coefficient } = rule
  return [await quantityOf(study, { kind: 'diagnostic', measure, coefficient }), diagnosticCatalogue[measure].neutral]
}

/** Gives, for an index, each different reason why these rules flag it. */
export async function reasonsBy(study: Study, rules: FlagRule[]): Promise<(index: number) => string[]> {
  const tests = await Promise.all(
    rules.map(async (rule) => {
      const flags = await flagsBy(study, rule)
      const [values, middle] = await sidesOf(study, rule, flags)
      return {
        states: flags.states,
        values,
        middle,
        words: [false, true].map((high) => reasonWords(rule, high, study.plan.panel !== undefined))
      }
    })
  )
  return (index) => {
    const onlySpared = new Map<string, boolean>()
    for (const { states, values, middle, words } of tests) {
      if (states[index] === notFlagged) continue
      const reason = words[+(values[index] > middle)]
      onlySpared.set(reason, (onlySpared.get(reason) ?? true) && states[index] === flaggedButSpared)
    }
    return [...onlySpared].map(([reason, spared]) => (spared ? `${reason} (spared)` : reason))
  }
}
