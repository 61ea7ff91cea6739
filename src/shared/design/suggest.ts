import type { Choices, DesignKind, Role } from '../plan/choices'
import type { Plan } from '../plan/plan'
import { type Participant, participantColumn, type Sampling } from '../plan/program'
import type { Combine } from '../plan/source'
import { columnsOf, sameVariable, type Variable } from '../plan/variable'
import type { ColumnInfo } from '../queries/model'
import { unitIn } from '../units'
import { optionsIn } from './cores'
import { withOptions } from './derive'
import { designs } from './designs'
import { fitsRole, headerSays, namesRole, unitsDiffer } from './headers'
import { energyRoles, type Roles, rolesOf } from './roles'

/** What `plan.answered` records of a choice that may be "none", so that no suggestion takes its place. */
export const chosenKey = (what: Role | 'participant' | 'unit' | 'sampling'): string => `chose:${what}`
export const wasChosen = (plan: Plan, what: Parameters<typeof chosenKey>[0]): boolean =>
  Boolean(plan.answered?.includes(chosenKey(what)))
export const withAnswers = ({ answered = [] }: Plan, ...keys: string[]): string[] => [
  ...new Set([...answered, ...keys])
]

const candidatesFor = (role: Role, columns: ColumnInfo[]): string[] =>
  columns.filter((column) => fitsRole(column, role) && namesRole(column.name, role)).map(({ name }) => name)

const energyColumns = (roles: Roles): string[] => energyRoles.flatMap((role) => columnsOf(roles[role] ?? 0))
const agreesWith = (name: string, others: (string | undefined)[]): boolean =>
  !others.some((other) => other !== undefined && unitsDiffer(other, name))

/** The changes that put columns in roles. */
export function roleKeys(plan: Plan, roles: Roles): Partial<Plan> {
  const { claimed, pre, ...columns } = roles
  const { choices } = plan
  return {
    ...('claimed' in roles && { claimed }),
    ...('pre' in roles && { usageBefore: pre }),
    ...(choices && { choices: { ...choices, columns: { ...choices.columns, ...(columns as Choices['columns']) } } })
  }
}

/** For each of a design's empty roles, the first free column whose header fits it and the fuel of the rest. */
export function suggestRoles(plan: Plan, kind: DesignKind, columns: ColumnInfo[]): Roles {
  const { required, optional } = designs[kind]
  const roles = rolesOf(plan)
  const suggested: Roles = {}
  for (const role of [...required, ...optional]) {
    const all = { ...roles, ...suggested }
    const standsIn = role === 'measured' ? all.pre && all.post : optional.includes('measured') && all.measured
    if (all[role] !== undefined || role === 'claimed' || standsIn || wasChosen(plan, role)) continue
    const taken = [...required, ...optional, 'claimed' as const].map((other) => all[other])
    const fuel = energyRoles.includes(role) ? [plan.unit, ...energyColumns(all)] : []
    const billed = plan.bills && { pre: 'pre_usage', post: 'post_usage' }[role as string]
    const match = billed || candidatesFor(role, columns).find((name) => !taken.includes(name) && agreesWith(name, fuel))
    if (match) suggested[role] = match
  }
  return suggested
}

/** A claim in the study's fuel; among several, one that the table has usage for. Demand, in kW, is not on the bills. */
export function suggestClaim(plan: Plan, columns: ColumnInfo[]): string | undefined {
  const fuel = [plan.unit, ...energyColumns(rolesOf(plan))]
  const claims = candidatesFor('claimed', columns).filter((name) => agreesWith(name, fuel))
  const usage = (['post', 'measured', 'monthUsage'] as const).flatMap((role) => candidatesFor(role, columns))
  const hasUsage = (claim: string): boolean => usage.some((name) => name !== claim && !unitsDiffer(name, claim))
  return claims.find(hasUsage) ?? claims.find((name) => unitIn(name)?.name !== 'kW') ?? claims[0]
}

/** The unit that the headers in the plan's roles name. */
export const suggestUnit = (plan: Plan): string | undefined =>
  energyColumns(rolesOf(plan)).flatMap((name) => unitIn(name)?.name ?? [])[0]

const tookPart = /^(treat\w*|participa\w*|recipient|program|test|enrolled|t)\b/
const didNot = /\b(control|comparison|non ?(participa\w*|part)|untreated|holdout)\b|^c$/

/** The levels of a column that mean "took part", where the rest mean the comparison group. */
export function participantLevels({ levels = [] }: ColumnInfo): string[] {
  const others = levels.filter((level) => !headerSays(level, didNot))
  const isSplit = others.length < levels.length && others.every((level) => headerSays(level, tookPart))
  return isSplit ? others : []
}

/** A column that says who took part: Treatment and Control, or a yes or no. */
export function suggestParticipant(plan: Plan, columns: ColumnInfo[]): Participant | undefined {
  const byValue = columns.find((column) => participantLevels(column).length > 0)
  if (byValue) return { column: byValue.name, among: participantLevels(byValue) }
  const named = /^(is |in )?(program )?(participa\w*|treat\w*|enrolled|joined|program)( (flag|group|indicator|y n))?$/
  const flags = columns.filter(({ name, isDummy }) => isDummy && headerSays(name, named))
  // Bills add a column of their own, last, which the evaluator's outranks.
  return flags[0]?.name ?? (plan.bills && participantColumn)
}

const isAmount = ({ type, isDummy, isId }: ColumnInfo): boolean => type === 'number' && !isDummy && !isId

export function suggestStrata(columns: ColumnInfo[]): { stratum?: string; population?: string } {
  const counts = /\b(population|pop)\b|\b(in|per) (the )?strat(um|a)\b|^strat(um|a) (n|count|total)$|^n h$/
  const isOther = /\b(sampled?|weights?|savings|claim\w*|kwh|kw|therms?|mmbtu|county|city)\b/
  const population = columns.find(
    (column) => isAmount(column) && headerSays(column.name, counts) && !headerSays(column.name, isOther)
  )?.name
  const named = /\b(stratum|strata)( (id|name|no|number|code|label))? ?$/
  const stratum = columns.find(({ name, levels }) => levels && headerSays(name, named) && !headerSays(name, counts))
  return { stratum: stratum?.name, population }
}

/** Strata say more than weights do, so they come first. */
export function suggestSampling(columns: ColumnInfo[]): Sampling | undefined {
  const { stratum, population } = suggestStrata(columns)
  if (stratum && population) return { stratum, population }
  const named = /^((sampl\w+|case|survey|expansion|design|stratum|strata|site) ?)?(weights?|wt|wgt)$/
  const weights = columns.find((column) => isAmount(column) && headerSays(column.name, named))?.name
  return weights === undefined ? undefined : { weights }
}

/** Every claim is added up, whatever its fuel, and split by the column that names the fewest kinds of measure. */
export function suggestCombine(columns: ColumnInfo[]): Combine {
  const named = /\b(measures?|end ?use|technology|equipment)\b/
  const groups = columns.filter(({ name, type, levels }) => type === 'text' && levels && headerSays(name, named))
  const [by] = groups.toSorted((a, b) => (a.levels?.length ?? 0) - (b.levels?.length ?? 0))
  const isSum = (column: ColumnInfo): boolean =>
    isAmount(column) &&
    (namesRole(column.name, 'claimed') ||
      namesRole(column.name, 'measured') ||
      (!namesRole(column.name, 'pre') &&
        !namesRole(column.name, 'post') &&
        headerSays(column.name, /^(gross |net )?(kwh|therms?|mmbtu)$/)))
  return { sum: columns.filter(isSum).map(({ name }) => name), by: by?.name }
}

export const suggestPeriod = (columns: ColumnInfo[]): string | undefined =>
  (
    columns.find(({ name }) => headerSays(name, /^((bill(ing)?|year) ?)?(month|period)$|^(yyyymm|ym)$/)) ??
    columns.find(({ type }) => type === 'date')
  )?.name

/** The changes that move every role in another fuel or unit to a column that agrees with `header`, where there is one. */
function followingFuel(plan: Plan, columns: ColumnInfo[], header: string): Partial<Plan> {
  const roles = rolesOf(plan)
  const moved = energyRoles.flatMap((role) => {
    const column = roles[role]
    if (typeof column !== 'string' || !unitsDiffer(column, header)) return []
    const match = candidatesFor(role, columns).find((name) => !unitsDiffer(name, header))
    return match ? [[role, match]] : []
  })
  return roleKeys(plan, Object.fromEntries(moved))
}

/** A claim that is not added up is missing for everyone who had several measures. */
function addingUp({ combine }: Plan, columns: ColumnInfo[], claimed: Variable | undefined): Partial<Plan> {
  const claim = columns.find(({ name, needsAddingUp }) => needsAddingUp && name === claimed)
  return combine && claim ? { combine: { ...combine, sum: [...(combine.sum ?? []), claim.name] } } : {}
}

/** The claim in use is added up, and where having a claim is what marks a participant, it is the one that does. */
function followingClaim(plan: Plan, columns: ColumnInfo[], chosen: Partial<Plan>): Partial<Plan> {
  const changes = { ...chosen, ...addingUp(plan, columns, chosen.claimed) }
  const { claimed } = { ...plan, ...changes }
  const isByClaim = typeof plan.participant === 'string' && sameVariable(plan.participant, plan.claimed ?? 0)
  if (plan.claimed === undefined || sameVariable(claimed ?? 0, plan.claimed)) return changes
  // What was said of those without one claim does not hold for another.
  const answered = (changes.answered ?? plan.answered)?.filter((key) => !/^(blank|zero)Claims:/.test(key))
  return { ...changes, answered, ...(isByClaim && { participant: claimed }) }
}

/** The changes that turn the study to another fuel or unit. */
export const withFuel = (plan: Plan, columns: ColumnInfo[], unit: string | undefined): Partial<Plan> =>
  followingClaim(plan, columns, {
    ...(unit && followingFuel(plan, columns, unit)),
    unit,
    answered: withAnswers(plan, chosenKey('unit'))
  })

/** What was said of one column of usage may not hold for another, and an appliance of interest stays in the model. */
function beforeChanging(plan: Plan, role: Role): Plan {
  const { choices } = plan
  if (choices && role === 'monthUsage') return { ...plan, choices: { ...choices, monthTotals: undefined } }
  const appliance = role === 'appliance' ? choices?.columns?.appliance : undefined
  if (!choices || appliance === undefined) return plan
  return {
    ...plan,
    choices: withOptions(choices, { terms: [...new Set([...(optionsIn(choices).terms ?? []), appliance])] })
  }
}

/** The changes that give a role a column. The other roles, and the unit, follow its fuel, and no column plays two. */
export function withRole(plan: Plan, columns: ColumnInfo[], role: Role, column: Variable | undefined): Partial<Plan> {
  const { required = [], optional = [] } = plan.choices ? designs[plan.choices.kind] : {}
  const rivals = [...required, ...optional].filter((other) => column !== undefined && rolesOf(plan)[other] === column)
  const given = roleKeys(beforeChanging(plan, role), {
    ...Object.fromEntries(rivals.map((other) => [other, undefined])),
    [role]: column
  })
  const answered = withAnswers(plan, chosenKey(role))
  // The fuel of bills is that of the file, whatever claim is set against it.
  if (typeof column !== 'string' || !energyRoles.includes(role) || plan.bills)
    return followingClaim(plan, columns, { ...given, answered })
  const followed = followingFuel({ ...plan, ...given }, columns, column)
  return followingClaim(plan, columns, { ...given, ...followed, unit: unitIn(column)?.name ?? plan.unit, answered })
}
