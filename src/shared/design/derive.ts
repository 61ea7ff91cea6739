import { type Choices, type DesignKind, designKinds, type Options, type Term } from '../plan/choices'
import type { Design, Model } from '../plan/model'
import type { Eligibility, Plan } from '../plan/plan'
import { participantColumn } from '../plan/program'
import { columnsOf, sameVariable, type Variable } from '../plan/variable'
import { amongParticipants, type Core, coreOf, optionsIn } from './cores'
import { allows, designs, isCustom, isMonthly } from './designs'
import { centredOn } from './interactions'
import { type Roles, rolesOf, variableOf } from './roles'

export type ModelKeys = Pick<Plan, 'model' | 'design' | 'ratio' | 'include' | 'panel'>

const isAmong = (variables: Variable[], variable: Variable): boolean =>
  variables.some((other) => sameVariable(other, variable))
const distinct = (variables: Variable[]): Variable[] =>
  variables.filter((variable, index) => !isAmong(variables.slice(0, index), variable))
const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

/** One of the user's added terms, in this design's columns. In logs, the billing regression's claim is a share. */
export function addedTerm(plan: Plan, { headline }: Core, term: Term): Variable | undefined {
  const share = plan.choices?.kind === 'realization' && { claimed: headline.term }
  return variableOf(term, { ...rolesOf(plan), ...share, answer: headline.term })
}

function termsOf(plan: Plan, choices: Choices, core: Core): Variable[] {
  const stored = allows(choices.kind, 'terms') ? (optionsIn(choices).terms ?? []) : []
  const added = stored.flatMap((term) => addedTerm(plan, core, term) ?? [])
  const centred = (term: Variable): Variable => centredOn(core.headline.term, term)
  // The rate sets participants against what the comparison group's own regression predicts, so each side needs its own slopes.
  const forEachSide = (term: Variable): Variable[] => {
    if (centred(term) !== term) return [centred(term)]
    const isOfClaim = columnsOf(term).some((column) => isAmong(columnsOf(plan.claimed ?? 0), column))
    return isOfClaim ? [amongParticipants(term)] : [term, amongParticipants(term)]
  }
  const terms = choices.kind === 'comparisonRatio' ? added.flatMap(forEachSide) : added.map(centred)
  // The user's own model keeps its order, wherever the answer's term stands in it.
  const first = isCustom(choices.kind) && isAmong(terms, core.headline.term) ? [] : core.terms
  return distinct([...first, ...terms.filter((term) => !sameVariable(term, core.outcome))])
}

const oneOver = (size: Variable): Variable =>
  typeof size === 'object' && 'ratio' in size && size.ratio[0] === 1 ? size.ratio[1] : { ratio: [1, size] }

function weightsOf(choices: Choices, roles: Roles): Variable | undefined {
  const chosen = allows(choices.kind, 'size') ? variableOf(optionsIn(choices).size, roles) : undefined
  const size = choices.kind === 'ratioOfSums' ? roles.claimed : chosen
  return size === undefined ? undefined : oneOver(size)
}

function designOf(plan: Plan, kind: DesignKind, roles: Roles): Design {
  const named = (role: keyof Roles): string | undefined => (typeof roles[role] === 'string' ? roles[role] : undefined)
  if (kind === 'conditionalDemand') return { kind, usage: named('usage'), appliance: named('appliance') }
  const participant = plan.participant === undefined || plan.participant === 1 ? undefined : participantColumn
  const program = { kind, claimed: named('claimed'), participant }
  if (isMonthly(kind)) return { ...program, usage: named('monthUsage'), after: named('after') }
  const measured = isCustom(kind) || designs[kind].optional.includes('measured') ? named('measured') : undefined
  return { ...program, pre: named('pre'), post: named('post'), measured }
}

/** The eligibility rules that come with a design, and go with it. */
export function rulesOfDesign(design: Design | undefined): Eligibility[] {
  const from = (variable: string | undefined, min: number): Eligibility[] => (variable ? [{ variable, min }] : [])
  if (design?.kind === 'ratioOfSums') return [...from(design.participant, 1), ...from(design.claimed, 0)]
  return design?.kind === 'monthlyLagged' ? from(design.after, 1) : []
}

/** The rules that the user made. */
export const ownRules = ({ include = [], design }: Plan): Eligibility[] =>
  include.filter((rule) => !rulesOfDesign(design).some((other) => same(other, rule)))

export function includeUnder(design: Design | undefined, rules: Eligibility[]): Plan['include'] {
  const include = [...rules, ...rulesOfDesign(design)]
  return include.length > 0 ? include : undefined
}

/** A slope of savings on claims has its ratio of sums beside it. Usage over claims is no such ratio. */
function ratioOf({ outcome, headline }: Model, { claimed, measured, pre, post }: Roles): Plan['ratio'] {
  const savings: Variable[] = [
    measured ?? [],
    pre && post ? { difference: [pre, post] as [Variable, Variable] } : []
  ].flat()
  const isSlope = claimed !== undefined && sameVariable(headline.term, claimed) && (headline.scale ?? 1) > 0
  return isSlope && isAmong(savings, outcome) ? { measured: outcome } : undefined
}

/** Without weather, only a customer's own calendar months can stand in for the seasons. */
export function effectsOf(choices: Choices, roles: Roles): NonNullable<Options['effects']> {
  if (choices.kind === 'monthlyLagged') return 'none'
  const hasWeather = roles.heating !== undefined || roles.cooling !== undefined
  const wanted = isCustom(choices.kind) ? optionsIn(choices).effects : hasWeather ? 'customer' : 'calendarMonth'
  return wanted === undefined || (wanted === 'calendarMonth' && !roles.calendarMonth) ? 'customer' : wanted
}

function panelOf({ panel, bills }: Plan, choices: Choices, roles: Roles): Plan['panel'] {
  if (!isMonthly(choices.kind)) return bills ? undefined : panel
  const effects = effectsOf(choices, roles)
  return {
    ...(bills ? (choices.months ?? panel) : panel),
    effects: effects === 'calendarMonth' ? { customerBy: roles.calendarMonth as string } : effects
  }
}

/** The keys that follow from the plan's program and choices; undefined until the design has all that it needs. */
export function modelKeysOf(plan: Plan): ModelKeys | undefined {
  const [{ choices }, core, roles] = [plan, coreOf(plan), rolesOf(plan)]
  if (!choices || !core) return undefined
  const panel = panelOf(plan, choices, roles)
  // Monthly errors are clustered by customer, which the classical formula cannot be.
  const errors = panel && choices.errors === 'classical' ? undefined : choices.errors
  const model = { ...core, terms: termsOf(plan, choices, core), weights: weightsOf(choices, roles), errors }
  const design = designOf(plan, choices.kind, roles)
  return { model, design, ratio: ratioOf(model, roles), include: includeUnder(design, ownRules(plan)), panel }
}

/** The same, where unfinished choices leave the plan with no model, so that no earlier figure passes for theirs. */
const keysOrNone = (plan: Plan): ModelKeys =>
  modelKeysOf(plan) ?? {
    model: undefined,
    design: undefined,
    ratio: undefined,
    include: includeUnder(undefined, ownRules(plan)),
    panel: plan.bills ? undefined : plan.panel
  }

/** The plan with the model that its choices give. */
export const withDerivedModel = (plan: Plan): Plan => ({ ...plan, ...keysOrNone(plan) })

/** Changes to a plan, and those that follow for its model. Changes that bring a model of their own are left alone. */
export function withModelChanges(plan: Plan, changes: Partial<Plan>): Partial<Plan> {
  const next = { ...plan, ...changes }
  if (!next.choices || 'model' in changes) return changes
  const keys = keysOrNone(next)
  return plan.choices && same(keys, keysOrNone(plan)) ? changes : { ...changes, ...keys }
}

/** Choices with some of their design's options replaced. */
export const withOptions = (choices: Choices, changes: Options): Choices => ({
  ...choices,
  options: { ...choices.options, [designs[choices.kind].family]: { ...optionsIn(choices), ...changes } }
})

/** The plan under another design, with the same program and columns; undefined if it lacks what that design needs. */
export function planUnder(plan: Plan, kind: DesignKind): Plan | undefined {
  if (!plan.choices || (isMonthly(kind) ? !plan.bills && !plan.panel : plan.panel && !plan.bills)) return undefined
  const next = withDerivedModel({ ...plan, choices: { ...plan.choices, kind } })
  return next.model && next
}

/** The plan under each other ready-made design of savings that it can have. With bills, some are monthly. */
export function designVariants(plan: Plan, hasComparison: boolean): { kind: DesignKind; name: string; plan: Plan }[] {
  return designKinds.flatMap((kind) => {
    const { title, compares } = designs[kind]
    const suits = !isCustom(kind) && kind !== 'conditionalDemand' && (hasComparison || !compares)
    const variant = suits && kind !== plan.choices?.kind && planUnder(plan, kind)
    return variant ? [{ kind, name: title, plan: variant }] : []
  })
}
