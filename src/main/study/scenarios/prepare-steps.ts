import { scratchFor } from '@main/stats/weighting'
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
import { indicesOf, sampleValues, type Study } from '../study'

function prepare(study: Study, rule: Rule): PreparedRule {
  if ('ids' in rule) return { listed: indicesOf(study.sample, rowsOfIds(study.customers, rule.ids, 'a scenario')) }
  if ('variable' in rule) return { ...rule, values: sampleValues(study, rule.variable) }
  const { measure, cutoff, coefficient } = rule
  if (hasOtherUnits(rule, study.model)) {
    refuse('cutoffUnitsChanged', { diagnostic: diagnosticWords(rule), cutoff: typed(Number(cutoff)) })
  }
  return { measure, cutoff, target: targetOf(study, coefficient), spared: sparedIndices(study, measure, coefficient) }
}

/** A scenario's steps, ready for `runSteps`. Refuses a rule that names a column, id or coefficient that is not there. */
export const prepareSteps = (study: Study, { steps = [] }: Pick<Scenario, 'steps'>): PreparedSteps => ({
  regression: study.regression,
  headline: study.headline,
  kept: study.kept,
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
  const flags = buffers('flags')
  const context = { weighting: fit.weighting, buffers, diagnostics: () => fit.diagnostics }
  const limits = applyRule(prepared, context, flags)
  const flaggedRows = (): Int32Array => {
    const rows: number[] = []
    for (let i = 0; i < flags.length; i++) if (flags[i] === 1) rows.push(sample.rows[i])
    return new Int32Array(rows)
  }
  const flagged = flaggedRows()
  for (const index of study.kept) flags[index] = 0
  if ('spared' in prepared) for (const index of prepared.spared) flags[index] = 0
  return { ...limits, flagged, treatable: flaggedRows() }
}
