import { keysWhere } from '../agreed-plan/keys'
import { suggestMatches } from '../agreed-plan/match-columns'
import { planColumns, renamePlanColumns, withoutColumns } from '../agreed-plan/plan-columns'
import { listed, quoted } from '../format'
import { answeredColumn } from '../plan/answers'
import type { Eligibility, Plan } from '../plan/plan'
import type { Rule } from '../plan/scenario'
import type { Combine } from '../plan/source'
import { columnsOf, matchKey, type Variable, variableLabel } from '../plan/variable'
import type { ColumnInfo } from '../queries/model'
import { keepScenarios } from '../scenarios/edits'
import { type Fuel, fuelIn, unitIn } from '../units'
import { withChanges } from './history'

export const fuelTitles: Record<Fuel, string> = { electricity: 'Electricity', gas: 'Gas' }
export const fuelUnits: Record<Fuel, string[]> = {
  electricity: ['kWh', 'MWh'],
  gas: ['therms', 'Dth', 'MMBtu', 'CCF', 'MCF', 'm³', 'GJ']
}

/** Bills give these the same names for either fuel. */
const billedColumns = ['pre_usage', 'post_usage', 'usage_per_day', 'usage_before']

/** A plan that states no unit may still name its fuel in its columns. */
export const studiedFuel = ({ bills, unit, claimed = '', model }: Plan): Fuel =>
  bills?.fuel ??
  fuelIn(unit) ??
  fuelIn(variableLabel(claimed)) ??
  fuelIn(variableLabel(model?.outcome ?? '')) ??
  'electricity'

export const otherFuel = (plan: Plan): Fuel => (studiedFuel(plan) === 'gas' ? 'electricity' : 'gas')

/** The files' columns that hold this fuel's claims or usage, each of which needs its like in the other fuel. */
export function fuelColumns(plan: Plan): string[] {
  const { claimed, usageBefore, model, design, ratio, bills } = plan
  const roles = [
    claimed,
    usageBefore,
    model?.outcome,
    ratio?.measured,
    design?.pre,
    design?.post,
    design?.measured,
    design?.usage
  ]
  const inRole = new Set(roles.flatMap((variable) => columnsOf(variable ?? 0)).map(matchKey))
  const read = planColumns(plan, ['claimed', 'usageBefore', 'model', 'design', 'ratio'])
  return read.filter(
    (name) => (inRole.has(matchKey(name)) || unitIn(name)) && !(bills && billedColumns.includes(matchKey(name)))
  )
}

export function suggestFuelColumns(plan: Plan, columns: ColumnInfo[]): Map<string, string> {
  const fuel = otherFuel(plan)
  const ofFuel = columns.filter(({ name, type }) => type === 'number' && fuelIn(name) === fuel).map(({ name }) => name)
  return suggestMatches(fuelColumns(plan), ofFuel)
}

function isInUnits(variable: Variable, energy: Set<string>): boolean {
  if (typeof variable === 'object' && 'change' in variable) return false
  if (typeof variable === 'object' && 'ratio' in variable)
    return isInUnits(variable.ratio[0], energy) !== isInUnits(variable.ratio[1], energy)
  return columnsOf(variable).some((column) => energy.has(matchKey(column)))
}

/** Whether a rule holds an amount of this fuel, or a list of its customers. A bound of zero is the same in any unit. */
function isOfOneFuel(rule: Rule | Eligibility, energy: Set<string>): boolean {
  if ('ids' in rule) return true
  if ('measure' in rule)
    return rule.setFor !== undefined || (rule.measure === 'residual' && typeof rule.cutoff === 'number')
  return Boolean(('min' in rule && rule.min) || ('max' in rule && rule.max)) && isInUnits(rule.variable, energy)
}

/** A rule that keeps one fuel's rows keeps the other's instead, where its column has them. */
function rowsOfFuel(rule: Eligibility, plan: Plan, columns: ColumnInfo[]): Eligibility {
  if (!('among' in rule) || !rule.among.every((value) => fuelIn(String(value)) === studiedFuel(plan))) return rule
  const column = columns.find(({ name }) => matchKey(name) === matchKey(variableLabel(rule.variable)))
  // "Heating fuel" is a fact about the home, and holds for the study of either fuel.
  const namesRows = /^(fuel|service|commodity|utility)( type)?$/.test(matchKey(column?.name ?? '').replace('_', ' '))
  const among = column?.levels?.filter((level) => fuelIn(level) === otherFuel(plan)) ?? []
  return namesRows && among.length > 0 ? { ...rule, among } : rule
}

export interface FuelAnswers {
  /** For each of `fuelColumns`. */
  matches: ReadonlyMap<string, string>
  unit: string
  bills?: Plan['bills']
}

/** The same study of the other fuel, and in words what had to be left behind. */
export function otherFuelPlan(
  plan: Plan,
  columns: ColumnInfo[],
  { matches, unit, bills }: FuelAnswers
): { plan: Plan; dropped: string[] } {
  const byKey = new Map([...matches].map(([name, match]) => [matchKey(name), match]))
  const rename = (column: string): string => byKey.get(matchKey(column)) ?? column
  const energy = new Set([...byKey.keys(), ...(plan.bills ? billedColumns : [])])
  const { include = [], scenarios = [] } = plan
  const eligibility = include.filter((rule) => !isOfOneFuel(rule, energy))
  const kept = scenarios.filter(
    ({ steps = [] }) => !steps.some(({ rules }) => rules.some((rule) => isOfOneFuel(rule, energy)))
  )
  const lessAnswers = withoutColumns(plan, [...energy])
  const rules: Plan = {
    ...plan,
    ...(plan.scenarios && keepScenarios(plan, kept)),
    include: eligibility.length > 0 ? eligibility.map((rule) => rowsOfFuel(rule, plan, columns)) : undefined,
    missing: lessAnswers.missing,
    fill: lessAnswers.fill,
    // A loss of bills that was accepted for one fuel says nothing of the other's.
    answered: plan.answered?.filter((key) => !energy.has(answeredColumn(key) ?? '') && !key.startsWith('bills:'))
  }
  const summed = (combine?: Combine): Combine | undefined =>
    combine && { ...combine, sum: combine.sum && [...new Set([...combine.sum, ...combine.sum.map(rename)])] }
  const moved = withChanges(
    { version: plan.version },
    {
      ...renamePlanColumns(rules, rename),
      ...Object.fromEntries(keysWhere(({ ofOneFuel }) => ofOneFuel).map((key) => [key, undefined])),
      combine: summed(plan.combine),
      join: plan.join && { ...plan.join, combine: summed(plan.join.combine) },
      program: plan.program?.eligibleOnly === undefined ? undefined : { eligibleOnly: plan.program.eligibleOnly },
      bills,
      unit
    }
  )
  const leftBehind = (what: string, names: string[]): string[] =>
    names.length > 0 ? [`${what} ${listed(names.map(quoted))}`] : []
  const dropped = [
    ...leftBehind(
      'Eligibility limits on',
      include.flatMap((rule) => (eligibility.includes(rule) ? [] : variableLabel(rule.variable)))
    ),
    ...leftBehind(
      'Scenarios with amounts or customers of this fuel:',
      scenarios.flatMap((one) => (kept.includes(one) ? [] : one.name))
    ),
    ...leftBehind(
      'Your answers about zeros and blanks, which are asked anew, in',
      Object.keys({ ...plan.missing, ...plan.fill }).filter((name) => energy.has(matchKey(name)))
    )
  ]
  return { plan: moved, dropped }
}
