import { renameAnswered } from '../plan/answers'
import type { Plan } from '../plan/plan'
import { participantColumn, participantColumnsOf } from '../plan/program'
import { matchKey } from '../plan/variable'
import { renameBillsRules } from './bills-keys'
import { keysWhere, type PlanKey, planKeys, ruleKeys } from './keys'
import type { Rename, Renaming } from './renaming'

export const allKeys = keysWhere(() => true)

/** The same plan with each column's name replaced: in its rules, or in the keys given. */
export function renamePlanColumns(plan: Plan, rename: Rename, keys: PlanKey[] = ruleKeys): Plan {
  const entries = keys.flatMap((key) => {
    const renaming = planKeys[key].columns as Renaming<unknown> | null
    return renaming && plan[key] !== undefined ? [[key, renaming(plan[key], rename, plan)]] : []
  })
  const renamed: Plan = { ...plan, ...Object.fromEntries(entries) }
  return renamed.bills ? { ...renamed, bills: renameBillsRules(renamed.bills, rename, plan) } : renamed
}

/** The columns that a plan's rules read, or that the keys given do; the model's first. */
export function planColumns(plan: Plan, keys: PlanKey[] = ruleKeys): string[] {
  const columns = new Map<string, string>()
  // Choices that no model uses ask nothing of the data.
  const savedModels = plan.savedModels?.map((saved) => ({ ...saved, choices: undefined }))
  const note: Rename = (column) => {
    if (!columns.has(matchKey(column))) columns.set(matchKey(column), column)
    return column
  }
  renamePlanColumns({ ...plan, choices: plan.model ? undefined : plan.choices, savedModels }, note, keys)
  const stated = plan.participant === undefined ? undefined : participantColumnsOf(plan.participant).map(matchKey)
  // The study makes this column itself.
  if (stated && !stated.includes(participantColumn)) columns.delete(participantColumn)
  return [...columns.values()]
}

/** A column's name in the plan that the parties agreed on, before it was matched to this file. */
export function agreedName({ agreedNames = {} }: Plan, column: string): string {
  const matched = Object.entries(agreedNames).find(([name]) => matchKey(name) === matchKey(column))
  if (matched) return matched[1]
  const isTaken = Object.values(agreedNames).some((agreed) => matchKey(agreed) === matchKey(column))
  return isTaken ? `${column} (unmatched)` : column
}

/** The plan for data that calls some columns otherwise. It keeps its fingerprint, and its answered questions. */
export function matchedPlan(plan: Plan, matches: ReadonlyMap<string, string>): Plan {
  const byKey = new Map([...matches].map(([wanted, column]) => [matchKey(wanted), column]))
  const rename: Rename = (column) => byKey.get(matchKey(column)) ?? column
  const agreedNames = planColumns(plan)
    .map((column) => [rename(column), agreedName(plan, column)])
    .filter(([column, agreed]) => matchKey(column) !== matchKey(agreed))
  return {
    ...renamePlanColumns(plan, rename, allKeys),
    agreedNames: agreedNames.length > 0 ? Object.fromEntries(agreedNames) : undefined,
    answered: plan.answered?.map((key) => renameAnswered(key, rename))
  }
}

/** The plan less the corrections, no-data rules, groups and saved models that name these columns. It can do without them. */
export function withoutColumns(plan: Plan, columns: string[]): Plan {
  const gone = new Set(columns.map(matchKey))
  const isLeft = (part: Partial<Plan>): boolean =>
    !planColumns({ version: plan.version, ...part }, allKeys).some((column) => gone.has(matchKey(column)))
  const listLeft = <Item>(key: PlanKey, items: Item[] | undefined): Item[] | undefined => {
    const left = items?.filter((item) => isLeft({ [key]: [item] }))
    return left?.length === items?.length ? items : left?.length ? left : undefined
  }
  const recordLeft = <Value>(record: Record<string, Value> | undefined): Record<string, Value> | undefined => {
    const left = Object.entries(record ?? {}).filter(([column]) => !gone.has(matchKey(column)))
    return left.length === Object.keys(record ?? {}).length
      ? record
      : left.length
        ? Object.fromEntries(left)
        : undefined
  }
  return {
    ...plan,
    decisions: listLeft('decisions', plan.decisions),
    subgroups: listLeft('subgroups', plan.subgroups),
    savedModels: listLeft('savedModels', plan.savedModels),
    missing: recordLeft(plan.missing),
    fill: recordLeft(plan.fill),
    source: plan.source && { ...plan.source, types: recordLeft(plan.source.types) },
    combine: plan.combine && { ...plan.combine, sum: plan.combine.sum?.filter((column) => !gone.has(matchKey(column))) }
  }
}
