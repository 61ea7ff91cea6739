import { headlineMeaning } from '../headline'
import type { DesignKind, Model } from '../plan/model'
import type { Eligibility, Plan } from '../plan/plan'
import { sameVariable, type Variable } from '../plan/variable'
import { designs, requiredRoles, roles as allRoles, type Roles } from './catalogue'
import { centredOn, uncentred } from './interactions'

/** A model as the user puts it together. It may be unfinished; a finished one becomes part of the plan. */
export interface Recipe {
  kind: DesignKind
  roles: Roles
  /** The outcome and headline of the user's own model. */
  own: { outcome?: Variable; term?: Variable; scale?: number; intercept?: boolean }
  /** Terms added to the design's. */
  extras: Variable[]
  logged: boolean
  samplingWeights?: Variable
  /** What the noise's variance grows with; the weights are divided by it. */
  size?: Variable
  errors?: Model['errors']
}

type Core = Pick<Model, 'outcome' | 'terms' | 'headline' | 'intercept'>
export type ModelKeys = Pick<Plan, 'model' | 'design' | 'claimed' | 'ratio' | 'include'>

export const newRecipe = (kind: DesignKind, roles: Roles): Recipe => ({
  kind,
  roles,
  own: {},
  extras: [],
  logged: false
})

/** Measured savings can be negative, and a ratio of sums stays one only with its single term and its own weights. */
export const canLog = (kind: DesignKind): boolean => kind !== 'measuredOnClaimed' && kind !== 'ratioOfSums'
export const canExtend = (kind: DesignKind): boolean => kind !== 'ratioOfSums'

/** The design's own outcome and terms, once every role that it needs has a column. */
export function coreOf({ kind, roles, own, logged }: Recipe): Core | undefined {
  if (!requiredRoles(kind, roles).every((role) => roles[role])) return undefined
  const { claimed, pre, post, participant, usage, appliance } = roles as Required<Roles>
  const amount = (variable: Variable): Variable => (logged ? { log: variable } : variable)
  const measured: Variable = roles.measured ?? { difference: [pre, post] }
  switch (kind) {
    case 'realization': {
      const term: Variable = logged ? { ratio: [claimed, pre] } : claimed
      return { outcome: amount(post), terms: [amount(pre), term], headline: { term, scale: -1 } }
    }
    case 'measuredOnClaimed':
      return { outcome: measured, terms: [claimed], headline: { term: claimed } }
    case 'ratioOfSums':
      return { outcome: measured, terms: [claimed], headline: { term: claimed }, intercept: false }
    case 'comparison': {
      const terms = roles.pre ? [participant, amount(pre)] : [participant]
      return { outcome: amount(post), terms, headline: { term: participant, scale: -1 } }
    }
    case 'conditionalDemand':
      return { outcome: amount(usage), terms: [appliance], headline: { term: appliance } }
    case 'custom': {
      const { outcome, term, scale, intercept } = own
      if (outcome === undefined || term === undefined) return undefined
      return { outcome: amount(outcome), terms: [term], headline: { term, scale }, intercept }
    }
    default:
      return undefined
  }
}

const includes = (variables: Variable[], variable: Variable): boolean =>
  variables.some((other) => sameVariable(other, variable))

const claimsNotNegative = (claimed: string): Eligibility => ({ variable: claimed, min: 0 })

/** The keys of the plan that a finished recipe sets. */
export function modelKeysOf(recipe: Recipe, plan: Plan): ModelKeys | undefined {
  const core = coreOf(recipe)
  if (!core) return undefined
  const { kind, roles, samplingWeights, errors } = recipe
  const extras = canExtend(kind) ? recipe.extras.filter((term) => !includes([core.outcome, ...core.terms], term)) : []
  const size = canExtend(kind) ? recipe.size : roles.claimed
  const model: Model = {
    ...core,
    terms: [...core.terms, ...extras.map((term) => centredOn(core.headline.term, term))],
    weights: size === undefined ? samplingWeights : { ratio: [samplingWeights ?? 1, size] },
    errors
  }
  const { required, optional } = designs[kind]
  const design = { kind, ...Object.fromEntries([...required, ...optional].map((role) => [role, roles[role]])) }
  const claimed = kind === 'conditionalDemand' ? undefined : roles.claimed
  const meaning = headlineMeaning({ ...plan, model, design, claimed }).kind
  const hasRatio = claimed !== undefined && (meaning === 'slopeRate' || meaning === 'ratioOfSums')

  const formerRule = plan.design?.kind === 'ratioOfSums' && JSON.stringify(claimsNotNegative(plan.design.claimed ?? ''))
  const include = (plan.include ?? []).filter((rule) => JSON.stringify(rule) !== formerRule)
  if (kind === 'ratioOfSums') include.push(claimsNotNegative(roles.claimed as string))
  return {
    model,
    design,
    claimed,
    ratio: hasRatio ? { measured: model.outcome, weights: samplingWeights } : undefined,
    include: include.length > 0 ? include : undefined
  }
}

function weightsOf({ weights }: Model): Pick<Recipe, 'samplingWeights' | 'size'> {
  if (typeof weights !== 'object' || !('ratio' in weights)) return { samplingWeights: weights }
  const [sampling, size] = weights.ratio
  return { samplingWeights: sampling === 1 ? undefined : sampling, size }
}

/** The recipe that gives a plan's model. A model that its design does not account for is the user's own. */
export function recipeOf({ model, design, claimed }: Plan): Recipe | undefined {
  if (!model) return undefined
  const bare = typeof model.outcome === 'object' && 'log' in model.outcome ? model.outcome.log : undefined
  const own = { outcome: bare ?? model.outcome, ...model.headline, intercept: model.intercept }
  const common = { own, extras: [], logged: bare !== undefined, errors: model.errors, ...weightsOf(model) }
  const roles: Roles = Object.fromEntries(allRoles.flatMap((role) => (design?.[role] ? [[role, design[role]]] : [])))
  const designed: Recipe = { ...common, kind: design?.kind ?? 'custom', roles }
  const core = designed.kind === 'custom' ? undefined : coreOf(designed)
  const accountedFor =
    core !== undefined &&
    sameVariable(core.outcome, model.outcome) &&
    sameVariable(core.headline.term, model.headline.term) &&
    core.terms.every((term) => includes(model.terms, term))

  const recipe: Recipe = accountedFor
    ? designed
    : { ...common, kind: 'custom', roles: typeof claimed === 'string' ? { claimed } : {} }
  const coreTerms = accountedFor ? core.terms : [model.headline.term]
  return {
    ...recipe,
    extras: model.terms.filter((term) => !includes(coreTerms, term)).map(uncentred),
    size: canExtend(recipe.kind) ? recipe.size : undefined
  }
}
