import type { Plan } from '../plan/plan'
import type { Rule, Scenario } from '../plan/scenario'
import { sameVariable, type Variable } from '../plan/variable'

/** A customer's usage after over their usage before, less one; undefined where the study lacks either. */
export function usageChangeOf({ usageBefore, choices, design }: Plan): Variable | undefined {
  const [before, after] = [usageBefore ?? design?.pre, choices?.columns?.post ?? design?.post]
  return before === undefined || after === undefined ? undefined : { change: [before, after] }
}

const names = { far: 'Usage change beyond ±50%', outer: 'Usage change, outer 1%' }

/** The screens that evaluators use most, which look at usage and not at the model. */
export function usualScreens(plan: Plan): Scenario[] {
  const variable = usageChangeOf(plan)
  if (variable === undefined) return []
  // Participants' changes lie lower by their savings, so one pair of percentiles would trim the largest savers.
  return [
    { name: names.far, steps: [{ rules: [{ variable, min: -0.5, max: 0.5 }] }] },
    { name: names.outer, steps: [{ rules: [{ variable, percentile: 1, bySide: true }] }] }
  ]
}

/** The plan's scenarios once its columns of usage have changed, as for another fuel: screens on the change follow them. */
export function scenariosFollowingUsage(before: Plan, after: Plan): Plan['scenarios'] {
  const [former, variable] = [before, after].map(usageChangeOf)
  if (variable === undefined || (former !== undefined && sameVariable(former, variable))) return after.scenarios
  return after.scenarios?.map((scenario) => {
    // While a column was unchosen there is no former change to go by, and only its name tells a usual screen.
    const isUsual = Object.values(names).includes(scenario.name)
    const follows = (other: Variable): boolean =>
      former === undefined ? isUsual && typeof other === 'object' && 'change' in other : sameVariable(other, former)
    const follow = (rule: Rule): Rule => ('variable' in rule && follows(rule.variable) ? { ...rule, variable } : rule)
    return { ...scenario, steps: scenario.steps?.map((step) => ({ ...step, rules: step.rules.map(follow) })) }
  })
}
