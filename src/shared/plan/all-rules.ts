import type { Plan } from './plan'
import type { Rule } from './scenario'

/** Every rule of every step of a plan's scenarios. */
export const allRules = ({ scenarios = [] }: Plan): Rule[] =>
  scenarios.flatMap(({ steps = [] }) => steps.flatMap(({ rules }) => rules))
