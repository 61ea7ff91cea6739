import { answeredColumn } from '../plan/answers'
import type { Plan } from '../plan/plan'
import { matchKey } from '../plan/variable'
import { canonical } from './agreed-rules'
import { withBillsRules } from './bills-keys'
import { keysWhere, partOf, planKeys, ruleKeys } from './keys'
import { matchedPlan, planColumns, withoutColumns } from './plan-columns'

/** Those of a saved plan's columns that it cannot be applied without. */
export const neededColumns = (saved: Plan): string[] => planColumns(withoutColumns(saved, planColumns(saved)))

/**
 * The changes that put a portable plan's rules in place of the study's. Its files, ids and decisions stay.
 * `matches` gives the data's name for the saved plan's columns. What names a column in `absent` is dropped.
 */
export function appliedPlan(
  current: Plan,
  saved: Plan,
  matches: ReadonlyMap<string, string>,
  absent: string[] = []
): Partial<Plan> {
  const matched = matchedPlan(withoutColumns(saved, absent), matches)
  return { ...partOf(matched, ruleKeys), bills: withBillsRules(current.bills, matched.bills) }
}

export interface Answer {
  key: 'missing' | 'fill'
  column: string
}

/** The study's own answers about zeros and blanks, for columns that the applied rules read and say nothing about. */
export function answersAtStake(current: Plan, applied: Partial<Plan>): Answer[] {
  const read = new Set(planColumns({ ...current, ...applied }).map(matchKey))
  return (['missing', 'fill'] as const).flatMap((key) => {
    const settled = new Set(Object.keys(applied[key] ?? {}).map(matchKey))
    const columns = Object.keys(current[key] ?? {})
    return columns.flatMap((column) =>
      read.has(matchKey(column)) && !settled.has(matchKey(column)) ? { key, column } : []
    )
  })
}

/** The applied rules with those answers kept. A question whose answer goes unseen is open again. */
export function keepingAnswers(current: Plan, applied: Partial<Plan>, kept: Answer[]): Partial<Plan> {
  const merged = <Value>(
    key: Answer['key'],
    own: Record<string, Value> = {},
    saved?: Record<string, Value>
  ): typeof saved => {
    const entries = kept.flatMap((answer) => (answer.key === key ? [[answer.column, own[answer.column]]] : []))
    return entries.length > 0 ? { ...saved, ...Object.fromEntries(entries) } : saved
  }
  const seen = new Set(planColumns({ ...current, ...applied }).map(matchKey))
  const unseen = Object.keys({ ...current.missing, ...current.fill })
    .map(matchKey)
    .filter((column) => !seen.has(column))
  const answered = current.answered?.filter((key) => !unseen.includes(answeredColumn(key) ?? ''))
  return {
    ...applied,
    missing: merged('missing', current.missing, applied.missing),
    fill: merged('fill', current.fill, applied.fill),
    answered: answered?.length ? answered : undefined
  }
}

const textOf = (value: unknown): string | undefined =>
  Array.isArray(value) && value.length === 0 ? undefined : canonical(value)

/** What the changes do to each part of the study that has a name. */
export function effectsOf(current: Plan, changes: Partial<Plan>): Record<'kept' | 'changed' | 'dropped', string[]> {
  const next = { ...current, ...changes }
  const labels = (test: (before?: string, after?: string) => unknown): string[] =>
    keysWhere(({ label }) => label)
      .filter((key) => test(textOf(current[key]), textOf(next[key])))
      .map((key) => planKeys[key].label as string)
  return {
    kept: labels((before, after) => before && before === after),
    changed: labels((before, after) => after && before !== after),
    dropped: labels((before, after) => before && !after)
  }
}
