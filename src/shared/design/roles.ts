import { type Choices, type DesignKind, type Options, type Role, roles as allRoles, type Term } from '../plan/choices'
import type { Plan } from '../plan/plan'
import { sameVariable, type Variable } from '../plan/variable'
import { designs } from './designs'

export type Roles = Partial<Record<Role, Variable>>

export const roleLabels: Record<Role, string> = {
  claimed: 'Claimed savings',
  pre: 'Usage before',
  post: 'Usage after',
  measured: 'Measured savings',
  usage: 'Usage',
  appliance: 'Appliance of interest',
  monthUsage: 'Usage',
  after: 'After the work (yes or no)',
  calendarMonth: 'Calendar month (1 to 12)',
  sameMonthBefore: 'Usage in the same month before',
  heating: 'Heating degree days',
  cooling: 'Cooling degree days',
  heatingAboveNormal: 'Heating degree days above normal',
  coolingAboveNormal: 'Cooling degree days above normal'
}

/** The roles whose columns hold energy, and so must be in one fuel and unit. */
export const energyRoles: Role[] = ['claimed', 'pre', 'post', 'measured', 'usage', 'monthUsage', 'sameMonthBefore']

const billedMonths: Roles = {
  monthUsage: 'usage_per_day',
  after: 'after',
  calendarMonth: 'calendar_month',
  sameMonthBefore: 'usage_before'
}
const billedWeather: Roles = {
  heating: 'heating',
  cooling: 'cooling',
  heatingAboveNormal: 'heating_above_normal',
  coolingAboveNormal: 'cooling_above_normal'
}

/** The roles that the months made from bills fill, which leave nothing to choose. */
export const rolesFromBills = ({ bills }: Plan): Roles => ({
  ...(bills && billedMonths),
  ...(bills?.weather && billedWeather)
})

export const rolesOf = (plan: Plan): Roles => ({
  ...plan.choices?.columns,
  ...rolesFromBills(plan),
  claimed: plan.claimed,
  pre: plan.usageBefore
})

/** The roles that must be filled. A column of measured savings stands in for usage before and after. */
export function requiredRoles(kind: DesignKind, roles: Roles): Role[] {
  const { required, optional } = designs[kind]
  return optional.includes('measured') && roles.measured !== undefined ? ['claimed', 'measured'] : required
}

/** A term rebuilt from the top down. Where `replace` gives nothing, its operands are tried. */
export function mapTerm(term: Term, replace: (part: Term) => Term | undefined): Term {
  const replaced = replace(term)
  if (replaced !== undefined) return replaced
  if (typeof term !== 'object' || 'role' in term || 'category' in term || 'year' in term) return term
  const [[operation, operands]] = Object.entries(term) as [string, Term | Term[]][]
  const inner = (operand: Term): Term => mapTerm(operand, replace)
  return { [operation]: Array.isArray(operands) ? operands.map(inner) : inner(operands) } as Term
}

const byRoles = (variable: Variable, roles: Roles): Term =>
  mapTerm(variable, (part) => {
    const role = allRoles.find(
      (role) => energyRoles.includes(role) && roles[role] !== undefined && sameVariable(roles[role], part as Variable)
    )
    return role && { role }
  })

/** A variable as it is stored: a column of energy by its role, and an interaction with `answer` as one with any answer. */
export function termOf(variable: Variable, roles: Roles, answer?: Variable): Term {
  const factors = typeof variable === 'object' && 'product' in variable ? variable.product : []
  const position = answer === undefined ? -1 : factors.findIndex((factor) => sameVariable(factor, answer))
  return position < 0
    ? byRoles(variable, roles)
    : { product: [{ role: 'answer' }, byRoles(factors[1 - position], roles)] }
}

/** A stored term in today's columns; undefined while one of its roles has none. */
export function variableOf(term: Term | undefined, roles: Roles & { answer?: Variable }): Variable | undefined {
  if (term === undefined) return undefined
  let isWhole = true
  const variable = mapTerm(term, (part) => {
    if (typeof part !== 'object' || !('role' in part)) return undefined
    isWhole &&= roles[part.role] !== undefined
    return roles[part.role]
  })
  return isWhole ? (variable as Variable) : undefined
}

/** The same choices with each column's name replaced. */
export function renameChoices(choices: Choices, rename: (column: string) => string): Choices {
  const renamed = (term: Term): Term =>
    mapTerm(term, (part) => {
      if (typeof part !== 'object') return typeof part === 'string' ? rename(part) : part
      if ('year' in part) return { year: rename(part.year) }
      return 'category' in part ? { category: rename(part.category) } : undefined
    })
  const inOptions = (options: Options): Options => {
    const [size, outcome, answer, per] = [options.size, options.outcome, options.answer, options.per].map((term) =>
      term === undefined ? term : renamed(term)
    )
    return { ...options, size, outcome, answer, per, terms: options.terms?.map(renamed) }
  }
  const each = <Value>(
    record: Partial<Record<string, Value>> | undefined,
    change: (value: Value) => Value
  ): object | undefined =>
    record && Object.fromEntries(Object.entries(record).map(([key, value]) => [key, value && change(value)]))
  return { ...choices, columns: each(choices.columns, rename), options: each(choices.options, inOptions) }
}
