import { scratchFor } from '@main/stats/weighting'
import { sharedArray } from '@main/work/shared-array'
import type { Rule, Scenario } from '@shared/plan/scenario'
import { refuse } from '@shared/problems'
import type { RuleLimits } from '@shared/result'
import { hasOtherUnits } from '@shared/scenarios/fixed-cutoffs'
import { diagnosticWords, typed } from '@shared/scenarios/words'
import { rowsOfIds } from '../sample/customers'
import { targetOf } from '../diagnostics'
import { applyRule, type PreparedRule } from './rules'
import type { PreparedSteps } from './run-steps'
import { sparedIndices } from './spared'
import { indicesOf, rowsAt, sampleValues, type Study } from '../study'

/** 1 at each of these indices; nothing where there are none. */
function maskOf({ sample }: Study, ...lists: Int32Array[]): Uint8Array | undefined {
  if (lists.every(({ length }) => length === 0)) return undefined
  const mask = sharedArray(Uint8Array, sample.rows.length)
  for (const list of lists) for (const index of list) mask[index] = 1
  return mask
}

function prepare(study: Study, rule: Rule): PreparedRule {
  const { sample, customers, kept } = study
  if ('ids' in rule) {
    const rows = [...new Set(rowsOfIds(customers, rule.ids, 'a scenario'))]
    return { listed: indicesOf(sample, rows).sort(), exempt: maskOf(study, kept) }
  }
  if ('variable' in rule) {
    const sides = 'bySide' in rule && rule.bySide && sample.sides?.comparison ? sample.sides.tookPart : undefined
    return { ...rule, values: sampleValues(study, rule.variable), sides, exempt: maskOf(study, kept) }
  }
  const { measure, cutoff, coefficient } = rule
  if (hasOtherUnits(rule, study.model)) {
    refuse('cutoffUnitsChanged', { diagnostic: diagnosticWords(rule), cutoff: typed(Number(cutoff)) })
  }
  const exempt = maskOf(study, kept, sparedIndices(study, measure, coefficient))
  return { measure, cutoff, target: targetOf(study, coefficient), exempt }
}

/** A scenario's steps, ready for `runSteps`. Refuses a rule that names a column, id or coefficient that is not there. */
export const prepareSteps = (study: Study, { steps = [] }: Pick<Scenario, 'steps'>): PreparedSteps => ({
  regression: study.regression,
  headline: study.headline,
  steps: steps.map(({ rules, atLeast = 1, weight = 0, passes = 1 }) => ({
    rules: rules.map((rule) => prepare(study, rule)),
    atLeast,
    weight,
    passes
  }))
})

export interface RuleFlags extends RuleLimits {
  /** The rows that the rule flags in the full fit, in data order. */
  flagged: Int32Array
  /** Those of them that a step would treat: neither spared nor kept by a decision. */
  treatable: Int32Array
}

export function flagsOf(study: Study, rule: Rule): RuleFlags {
  const { fit, sample } = study
  const prepared = prepare(study, rule)
  const buffers = scratchFor(sample.rows.length)
  const context = { weighting: fit.weighting, buffers, diagnostics: () => fit.diagnostics }
  const { flagged, limits } = applyRule(prepared, context, buffers('treated'))
  const indices = new Int32Array(flagged)
  const treatable = indices.filter((index) => !prepared.exempt?.[index])
  return { ...limits, flagged: rowsAt(sample, indices), treatable: rowsAt(sample, treatable) }
}
