import { checkpoint } from '@main/work/job'
import { hasRow, type RowSet } from '@shared/diagnose/row-set'
import type { FlagRule } from '@shared/diagnose/scatter'
import type { Splitter } from '@shared/queries/compare'
import type { Effect, FlagEffect } from '@shared/queries/diagnose'
import { orNull } from '@shared/result'
import { claimedShare } from '../scenarios/claims'
import { countByGroup, groupingOf, participation } from '../compare/groups'
import { headlineWithout } from '../estimates'
import { sparedGroups } from '../scenarios/spared'
import { cacheByFit, rowsAt, type Study } from '../study'
import { flaggedByChance } from './chance'
import { flagged, flagsBy } from './flags'
import { indicesWhere } from './sorting'
import type { Viewed } from './viewed'

function effectOf(study: Study, indices: Int32Array, leaving: Int32Array, groupBy?: Splitter): Effect {
  const rows = rowsAt(study.sample, indices)
  const grouping = groupBy ? groupingOf(study.customers, groupBy) : participation(study)
  return {
    customers: indices.length,
    groups: grouping ? countByGroup(study, grouping, rows) : [],
    claimedShare: claimedShare(study, rows),
    headlineWithout: headlineWithout(study, leaving)
  }
}

export const selectedIndices = ({ sample: { rows } }: Study, selection: RowSet): Int32Array =>
  indicesWhere(rows.length, (i) => hasRow(selection, rows[i]))

export function selectionEffect(study: Study, selection: RowSet): Effect {
  const indices = selectedIndices(study, selection)
  return effectOf(study, indices, indices)
}

const effects = cacheByFit<FlagEffect>(64)

export async function flagEffect(study: Viewed, rule: FlagRule, groupBy?: Splitter): Promise<FlagEffect> {
  checkpoint()
  const { indices, states, limits } = await flagsBy(study, rule)
  const keptRows = [...study.decided].filter(([, all]) => all.some(({ action }) => action === 'keep'))
  const kept = keptRows.map(([row]) => study.sample.indexOf[row])
  return effects(study, [kept, rule, groupBy], () => {
    const spared = 'measure' in rule ? sparedGroups(study, rule.measure, rule.coefficient) : []
    const isKept = new Set(kept)
    const leaves = (index: number): boolean => states[index] === flagged && !isKept.has(index)
    const leaving = spared.length + kept.length > 0 ? indices.filter(leaves) : indices
    return {
      ...effectOf(study, indices, leaving, groupBy),
      limits,
      staying: indices.length - leaving.length,
      sparedGroups: spared
        .filter((group) => group.indices.some((index) => states[index] > 0))
        .map(({ name, level, indices }) => ({ name, level, size: indices.length })),
      byChance: 'measure' in rule ? orNull(flaggedByChance(study, rule)) : null
    }
  })
}
