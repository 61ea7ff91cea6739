// How each part of a plan names columns.
import { renameChoices } from '../design/roles'
import type { MatchPlan } from '../plan/match'
import type { Decision } from '../plan/decision'
import type { Design, Model, SavedModel } from '../plan/model'
import type { Panel } from '../plan/panel'
import type { Plan } from '../plan/plan'
import { isByValue, type Participant, type Sampling } from '../plan/program'
import type { Rule, Scenario } from '../plan/scenario'
import type { Combine, Join, Source } from '../plan/source'
import { matchKey, renameColumns, type Variable, variableLabel } from '../plan/variable'

export type Rename = (column: string) => string
export type Renaming<Value> = (value: Value, rename: Rename, plan: Plan) => Value

export const variable = <Given extends Variable | undefined>(given: Given, rename: Rename): Given =>
  (given === undefined ? given : renameColumns(given, rename)) as Given

export const each =
  <Value>(renaming: Renaming<Value>): Renaming<Value[]> =>
  (values, rename, plan) =>
    values.map((value) => renaming(value, rename, plan))

export const byColumn = <Value>(record: Record<string, Value>, rename: Rename): Record<string, Value> =>
  Object.fromEntries(Object.entries(record).map(([column, value]) => [rename(column), value]))

export const onVariable = <Given extends { variable: Variable }>(given: Given, rename: Rename): Given => ({
  ...given,
  variable: variable(given.variable, rename)
})

export const model = ({ outcome, terms, headline, weights, ...rest }: Model, rename: Rename): Model => ({
  ...rest,
  outcome: variable(outcome, rename),
  terms: terms.map((term) => variable(term, rename)),
  headline: { ...headline, term: variable(headline.term, rename), per: variable(headline.per, rename) },
  weights: variable(weights, rename)
})

export const design = ({ kind, ...roles }: Design, rename: Rename): Design => ({
  kind,
  ...Object.fromEntries(Object.entries(roles).map(([role, column]) => [role, variable(column, rename)]))
})

export const savedModel: Renaming<SavedModel> = (saved, rename) => ({
  ...saved,
  model: model(saved.model, rename),
  design: saved.design && design(saved.design, rename),
  choices: saved.choices && renameChoices(saved.choices, rename)
})

export const participant: Renaming<Participant> = (given, rename) =>
  isByValue(given) ? { ...given, column: rename(given.column) } : variable(given, rename)

export const sampling: Renaming<Sampling> = (given, rename) =>
  'weights' in given
    ? { weights: variable(given.weights, rename) }
    : { stratum: rename(given.stratum), population: rename(given.population) }

export const ratio: Renaming<NonNullable<Plan['ratio']>> = ({ measured, weights }, rename) => ({
  measured: variable(measured, rename),
  weights: variable(weights, rename)
})

export const match = (given: MatchPlan, rename: Rename): MatchPlan => ({
  ...given,
  within: given.within?.map((column) => rename(column))
})

export const panel: Renaming<Panel> = ({ period, effects, ...rest }, rename) => ({
  ...rest,
  period: variable(period, rename),
  effects: typeof effects === 'object' ? { customerBy: rename(effects.customerBy) } : effects
})

/** A coefficient is named for its term, and a category's for the level too. */
function coefficient(name: string, rename: Rename, plan: Plan): string {
  const term = plan.model?.terms.find((term) => `${matchKey(name)}: `.startsWith(`${matchKey(variableLabel(term))}: `))
  return term === undefined ? name : variableLabel(variable(term, rename)) + name.slice(variableLabel(term).length)
}

const rule: Renaming<Rule> = (given, rename, plan) => {
  if ('variable' in given) return onVariable(given, rename)
  if (!('measure' in given)) return given
  const { setFor } = given
  return {
    ...given,
    coefficient: given.coefficient && coefficient(given.coefficient, rename, plan),
    setFor: setFor && { outcome: variable(setFor.outcome, rename), weights: variable(setFor.weights, rename) }
  }
}

export const scenario: Renaming<Scenario> = (given, rename, plan) => ({
  ...given,
  steps: given.steps?.map((step) => ({ ...step, rules: each(rule)(step.rules, rename, plan) }))
})

export const decision: Renaming<Decision> = (given, rename) =>
  given.action === 'correct' ? { ...given, column: rename(given.column) } : given

export const source = (given: Source, rename: Rename): Source => ({
  ...given,
  types: given.types && byColumn(given.types, rename)
})

export const combine = ({ sum, by }: Combine, rename: Rename): Combine => ({
  sum: sum?.map((column) => rename(column)),
  by: variable(by, rename)
})

/** Its `id` is no column of the customers'. */
export const join: Renaming<Join> = (given, rename) => ({
  ...given,
  source: given.source && source(given.source, rename),
  combine: given.combine && combine(given.combine, rename)
})
