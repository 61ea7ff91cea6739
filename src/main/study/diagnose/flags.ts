import type { FlagRule, RobustRule } from '@shared/diagnose/scatter'
import { outlierScales } from '@shared/estimators'
import type { RuleLimits } from '@shared/result'
import { cutoffsOf, indicesBeyond } from '../diagnostics'
import { outlierMapOf } from '../robust/outlier-map'
import { flagsOf } from '../scenarios/prepare-steps'
import { limitsOf } from '../scenarios/rules'
import { sparedIndices } from '../scenarios/spared'
import { cacheByFit, indicesOf, type Study } from '../study'
import { quantityOf } from './quantities'
import { indicesWhere } from './sorting'

export const [notFlagged, flagged, flaggedButSpared] = [0, 1, 2]

export interface Flags {
  /** The flagged indices, ascending. */
  indices: Int32Array
  /** For every index, one of the three states above. */
  states: Uint8Array
  limits: RuleLimits
}

const recent = cacheByFit<Flags>(24)

function flagsFrom(study: Study, indices: Int32Array, limits: RuleLimits, spared: Iterable<number> = []): Flags {
  const states = new Uint8Array(study.sample.rows.length)
  for (let k = 0; k < indices.length; k++) states[indices[k]] = flagged
  for (const index of spared) if (states[index] === flagged) states[index] = flaggedButSpared
  return { indices, states, limits }
}

/** The values that a robust rule is about, and the size beyond which it flags them. */
export async function robustScores(study: Study, rule: RobustRule): Promise<[Float64Array, number]> {
  if (rule.robust === 'outlier')
    return [await quantityOf(study, { kind: 'robustStandardized', estimator: rule.estimator }), outlierScales]
  const { distance, distanceCutoff } = await outlierMapOf(study.inputs)
  return [distance, distanceCutoff]
}

/** Whom a rule flags: for a plan's rule, exactly those whom a scenario's first pass would. */
export async function flagsBy(study: Study, rule: FlagRule): Promise<Flags> {
  const remembered = (compute: () => Flags): Flags => recent(study, rule, compute)
  if ('robust' in rule) {
    const [values, cutoff] = await robustScores(study, rule)
    return remembered(() =>
      flagsFrom(
        study,
        indicesWhere(values.length, (i) => Math.abs(values[i]) > cutoff),
        { cutoff }
      )
    )
  }
  return remembered(() => {
    if ('variable' in rule) {
      const { flagged: rows, min, max, comparison } = flagsOf(study, rule)
      return flagsFrom(study, indicesOf(study.sample, rows), { min, max, comparison })
    }
    const spared = sparedIndices(study, rule.measure, rule.coefficient)
    return flagsFrom(study, indicesBeyond(study, rule), limitsOf(cutoffsOf(study, rule)), spared)
  })
}

export const flagsByEach = (study: Study, rules: FlagRule[]): Promise<Flags[]> =>
  Promise.all(rules.map((rule) => flagsBy(study, rule)))

/** For every index, how many of the rules flag it. */
export function votesOf(study: Study, all: Flags[]): Uint8Array {
  const votes = new Uint8Array(study.sample.rows.length)
  for (const { indices } of all) for (let k = 0; k < indices.length; k++) votes[indices[k]]++
  return votes
}
