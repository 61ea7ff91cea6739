import type { Plan } from '@shared/plan/plan'
import type { Rule, Step, ScenarioMethod } from '@shared/plan/scenario'
import { firstDiagnosticOf } from '@shared/scenarios/standard-set'

/** A rule's variable until one is chosen. */
export const unchosen = ''

export const firstRuleFor = (plan: Plan): Rule => ({ measure: firstDiagnosticOf(plan), cutoff: 'low' })

export const ruleKinds = {
  measure: { label: 'A diagnostic', start: undefined },
  bounds: { label: 'Outside a range', start: { variable: unchosen } },
  sd: { label: 'Far from the mean', start: { variable: unchosen, sd: 3 } },
  percentile: { label: 'In the outer percentiles', start: { variable: unchosen, percentile: 1 } },
  ids: { label: 'Picked by hand', start: { ids: [] } }
} satisfies Record<string, { label: string; start?: Rule }>
export type RuleKind = keyof typeof ruleKinds

export const kindOf = (rule: Rule): RuleKind =>
  (['measure', 'sd', 'percentile', 'ids'] as const).find((key) => key in rule) ?? 'bounds'

/** What a rule still needs, if anything. */
function lackOf(rule: Rule): string | undefined {
  if ('measure' in rule) return undefined
  if ('ids' in rule) return rule.ids.length === 0 ? 'List at least one customer.' : undefined
  if (rule.variable === unchosen) return 'Choose what the rule looks at.'
  if ('sd' in rule || 'percentile' in rule) return undefined
  const { min, max } = rule
  if (min === undefined && max === undefined) return 'Give a lowest value, a highest, or both.'
  return (min ?? -Infinity) > (max ?? Infinity) ? 'The lowest value must not be above the highest.' : undefined
}

export function draftLacks({ steps = [], estimator = 'ols' }: ScenarioMethod): string | undefined {
  if (steps.length === 0 && estimator === 'ols')
    return 'Add a screen or choose a robust fit. Without either, this is the full sample.'
  return steps.flatMap(({ rules }) => rules.map(lackOf)).find(Boolean)
}

const tidyStep = ({ rules, atLeast = 1, weight = 0, passes = 1 }: Step): Step => ({
  rules,
  ...(Math.min(atLeast, rules.length) > 1 && { atLeast: Math.min(atLeast, rules.length) }),
  ...(weight > 0 && { weight }),
  ...(passes > 1 && { passes })
})

/** As a plan has it: with the defaults left out. */
export const tidy = ({ steps = [], estimator = 'ols', tuning }: ScenarioMethod): ScenarioMethod => ({
  ...(steps.length > 0 && { steps: steps.map(tidyStep) }),
  ...(estimator !== 'ols' && { estimator, ...(tuning && { tuning }) })
})
