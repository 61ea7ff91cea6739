import type { Choices, Options } from '../plan/choices'
import type { Model } from '../plan/model'
import type { Plan } from '../plan/plan'
import { sameVariable, type Variable } from '../plan/variable'
import { type Core, coreOf } from './cores'
import { withOptions } from './derive'
import { allows, isCustom } from './designs'
import { uncentred } from './interactions'
import { rolesOf, termOf } from './roles'

type Stated = Pick<Plan, 'claimed' | 'participant' | 'usageBefore' | 'sampling'> & { choices: Choices }

/** The first release's window kept sampling weights and size weights as one variable, the first over the second. */
export function splitWeights({ weights }: Model, isFromWindow: boolean): { sampling?: Variable; size?: Variable } {
  if (weights === undefined) return {}
  const [above, below] = typeof weights === 'object' && 'ratio' in weights ? weights.ratio : [weights]
  if (above === 1) return { size: below }
  return isFromWindow ? { sampling: above, size: below } : { size: { ratio: [1, weights] } }
}

const accountsFor = (core: Core, model: Model): boolean =>
  sameVariable(core.outcome, model.outcome) &&
  sameVariable(core.headline.term, model.headline.term) &&
  (core.headline.scale ?? 1) === (model.headline.scale ?? 1) &&
  (core.intercept ?? true) === (model.intercept ?? true) &&
  core.terms.every((term) => model.terms.some((other) => sameVariable(other, term)))

/** The options of the user's own model that spell out a finished one. */
export function ownOptions(plan: Plan, model: Model, size: Variable | undefined): Options {
  const { outcome, headline, terms, intercept } = model
  const stored = (variable: Variable): NonNullable<Options['outcome']> => termOf(variable, rolesOf(plan))
  const effects = plan.panel?.effects
  return {
    outcome: stored(outcome),
    answer: stored(headline.term),
    scale: headline.scale,
    per: headline.per === undefined ? undefined : stored(headline.per),
    intercept,
    terms: terms.map((term) => termOf(uncentred(term), rolesOf(plan), headline.term)),
    size: size === undefined ? undefined : stored(size),
    effects: typeof effects === 'object' ? 'calendarMonth' : effects
  }
}

/**
 * The choices that come nearest to a model that was written by hand or saved without them.
 * Nothing applies them but the user, who is first shown what would change.
 */
export function choicesForModel(plan: Plan, model: Model): Stated {
  const { kind = 'custom', claimed = plan.claimed, pre = plan.usageBefore, participant, ...columns } = plan.design ?? {}
  const { sampling, size } = splitWeights(model, plan.design !== undefined && !plan.sampling)
  const effects = plan.panel?.effects
  const calendarMonth = typeof effects === 'object' ? effects.customerBy : undefined
  const choices: Choices = { kind, columns: { ...columns, calendarMonth }, errors: model.errors }
  const { monthsBefore, monthsAfter, leastMonths } = plan.panel ?? {}
  if (plan.bills && plan.panel) choices.months = { monthsBefore, monthsAfter, leastMonths }
  const program = {
    claimed,
    usageBefore: pre,
    participant: plan.participant ?? participant,
    sampling: sampling === undefined ? plan.sampling : { weights: sampling }
  }
  const stated = { ...plan, ...program, choices }

  const logged = typeof model.outcome === 'object' && 'log' in model.outcome
  // The design names the column `participant`, which stating the program gives it.
  const renamed = JSON.parse(
    JSON.stringify(model, (_key, part: unknown) => (participant && part === participant ? 'participant' : part))
  ) as Model
  const core = isCustom(kind) ? undefined : coreOf({ ...stated, choices: withOptions(choices, { logged }) })
  const added = core && renamed.terms.filter((term) => !core.terms.some((other) => sameVariable(other, term)))
  if (!core || !added || !accountsFor(core, renamed) || (added.length > 0 && !allows(kind, 'terms'))) {
    const own: Choices = { ...choices, kind: plan.panel ? 'monthlyCustom' : 'custom' }
    return { ...program, choices: withOptions(own, ownOptions(stated, model, size)) }
  }
  const roles = rolesOf(stated)
  const terms = added.map((term) => termOf(uncentred(term), roles, core.headline.term))
  const weighted = allows(kind, 'size') && size !== undefined
  return {
    ...program,
    choices: withOptions(choices, { terms, logged, size: weighted ? termOf(size, roles) : undefined })
  }
}

/** The plan itself if it has choices, and otherwise as it would be with them. */
export const withChoices = (plan: Plan): Plan =>
  plan.choices || !plan.model ? plan : { ...plan, ...choicesForModel(plan, plan.model) }
