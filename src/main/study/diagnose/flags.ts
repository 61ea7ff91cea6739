import type { FlagRule, RobustRule } from '@shared/diagnose/scatter'
import { outlierScales } from '@shared/estimators'
import { diagnosticCatalogue } from '@shared/diagnostics'
import { orNull, type RuleLimits } from '@shared/result'
import { cutoffOf, diagnosticOf } from '../diagnostics'
import { outlierMapOf } from '../robust/outlier-map'
import { flagsOf } from '../scenarios/prepare-steps'
import { sparedIndices } from '../scenarios/spared'
import { cacheByFit, indicesOf, type Study } from '../study'
import { quantityOf } from './quantities'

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

/** A loop of its own, since it runs at every step of a dragged cutoff. */
function indicesBeyond(values: Float64Array, neutral: number, cutoff: number): Int32Array {
  const indices = new Int32Array(values.length)
  let found = 0
  for (let i = 0; i < values.length; i++) if (Math.abs(values[i] - neutral) > cutoff) indices[found++] = i
  return indices.slice(0, found)
}

/** Whom a rule flags: for a plan's rule, exactly those whom a scenario's first pass would. */
export async function flagsBy(study: Study, rule: FlagRule): Promise<Flags> {
  const remembered = (compute: () => Flags): Flags => recent(study, [study.key, rule], compute)
  if ('robust' in rule) {
    const [values, cutoff] = await robustScores(study, rule)
    return remembered(() => flagsFrom(study, indicesBeyond(values, 0, cutoff), { cutoff }))
  }
  return remembered(() => {
    if ('variable' in rule) {
      const { flagged: rows, min, max } = flagsOf(study, rule)
      return flagsFrom(study, indicesOf(study.sample, rows), { min, max })
    }
    const { measure, coefficient } = rule
    const cutoff = cutoffOf(study, rule)
    const indices = indicesBeyond(
      diagnosticOf(study, measure, coefficient),
      diagnosticCatalogue[measure].neutral,
      cutoff
    )
    return flagsFrom(study, indices, { cutoff: orNull(cutoff) }, sparedIndices(study, measure, coefficient))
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
