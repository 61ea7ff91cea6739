import { renameChoices } from '../design/roles'
import type { Design, Model } from '../plan/model'
import type { Plan } from '../plan/plan'
import { isByValue, participantColumn, participantColumnsOf } from '../plan/program'
import type { Rule } from '../plan/scenario'
import { matchKey, renameColumns, type Variable, variableLabel } from '../plan/variable'

type Rename = (column: string) => string

/** The same rules with each column's name replaced. */
export function renamePlanColumns(plan: Plan, rename: Rename): Plan {
  const variable = <Given extends Variable | undefined>(given: Given): Given =>
    (given === undefined ? given : renameColumns(given, rename)) as Given
  const keys = <Value>(byColumn?: Record<string, Value>): Record<string, Value> | undefined =>
    byColumn && Object.fromEntries(Object.entries(byColumn).map(([column, value]) => [rename(column), value]))
  const model = ({ outcome, terms, headline, weights, ...rest }: Model): Model => ({
    ...rest,
    outcome: variable(outcome),
    terms: terms.map(variable),
    headline: { ...headline, term: variable(headline.term), per: variable(headline.per) },
    weights: variable(weights)
  })
  const design = ({ kind, ...roles }: Design): Design => ({
    kind,
    ...Object.fromEntries(Object.entries(roles).map(([role, column]) => [role, variable(column)]))
  })
  // A coefficient is named for its term, and a category's for the level too.
  const coefficient = (name: string): string => {
    const term = plan.model?.terms.find((term) =>
      `${matchKey(name)}: `.startsWith(`${matchKey(variableLabel(term))}: `)
    )
    return term === undefined ? name : variableLabel(variable(term)) + name.slice(variableLabel(term).length)
  }
  const rule = (given: Rule): Rule => {
    if ('variable' in given) return { ...given, variable: variable(given.variable) }
    if (!('measure' in given)) return given
    const { setFor } = given
    return {
      ...given,
      ...(given.coefficient && { coefficient: coefficient(given.coefficient) }),
      ...(setFor && { setFor: { outcome: variable(setFor.outcome), weights: variable(setFor.weights) } })
    }
  }
  const choice = <Choice extends Pick<Plan, 'model' | 'design' | 'choices'>>(given: Choice): Choice => ({
    ...given,
    model: given.model && model(given.model),
    design: given.design && design(given.design),
    choices: given.choices && renameChoices(given.choices, rename)
  })
  const { participant, sampling } = plan
  return {
    ...choice(plan),
    participant:
      participant !== undefined && isByValue(participant)
        ? { ...participant, column: rename(participant.column) }
        : variable(participant),
    claimed: variable(plan.claimed),
    usageBefore: variable(plan.usageBefore),
    sampling:
      sampling &&
      ('weights' in sampling
        ? { weights: variable(sampling.weights) }
        : { stratum: rename(sampling.stratum), population: rename(sampling.population) }),
    ratio: plan.ratio && { measured: variable(plan.ratio.measured), weights: variable(plan.ratio.weights) },
    include: plan.include?.map((given) => ({ ...given, variable: variable(given.variable) })),
    missing: keys(plan.missing),
    fill: keys(plan.fill),
    scenarios: plan.scenarios?.map((scenario) => ({
      ...scenario,
      steps: scenario.steps?.map((step) => ({ ...step, rules: step.rules.map(rule) }))
    })),
    subgroups: plan.subgroups?.map(variable),
    savedModels: plan.savedModels?.map(choice)
  }
}

/** The columns that a plan's rules read, the model's first. */
export function planColumns(plan: Plan): string[] {
  const columns = new Map<string, string>()
  // Choices that no model uses ask nothing of the data.
  const savedModels = plan.savedModels?.map((saved) => ({ ...saved, choices: undefined }))
  renamePlanColumns(
    { ...plan, choices: undefined, savedModels },
    (column) => (columns.has(matchKey(column)) || columns.set(matchKey(column), column), column)
  )
  const stated = plan.participant === undefined ? undefined : participantColumnsOf(plan.participant).map(matchKey)
  // The study makes this column itself.
  if (stated && !stated.includes(participantColumn)) columns.delete(participantColumn)
  return [...columns.values()]
}
