import { allKeys, planColumns } from '../agreed-plan/plan-columns'
import type { Decision } from '../plan/decision'
import { matchKey } from '../plan/variable'
import type { Anchors } from '../queries/carry-over'
import type { StudyRecord } from '../workspace'

export const longestStudyName = 60

/** Why these cannot be the names of a project's studies, if they cannot. */
export function namesProblem(names: string[]): string | undefined {
  if (names.some((name) => name.trim() === '')) return 'Each study needs a name.'
  return new Set(names.map(matchKey)).size < names.length ? 'Each study needs a name of its own.' : undefined
}

export function freeName(wanted: string, taken: string[]): string {
  let name = wanted
  for (let copy = 2; taken.some((other) => matchKey(other) === matchKey(name)); copy++) name = `${wanted} ${copy}`
  return name
}

const dataOf = ({ files }: StudyRecord): string | undefined => files.find(({ role }) => role === 'data')?.sha256

/** Decisions of one study that another has not made itself, on customers who are called the same in both. */
export function offeredDecisions(from: StudyRecord, to: StudyRecord): Decision[] {
  const readsAlike =
    dataOf(from) === dataOf(to) &&
    JSON.stringify([from.plan.id, from.plan.source]) === JSON.stringify([to.plan.id, to.plan.source])
  const hasIds = from.plan.id !== undefined && to.plan.id !== undefined
  const subjectOf = (decision: Decision): string =>
    JSON.stringify([decision.id, decision.action === 'correct' && matchKey(decision.column)])
  const decided = new Set(to.plan.decisions?.map(subjectOf))
  const read = new Set(planColumns({ ...to.plan, decisions: undefined, combine: undefined }, allKeys).map(matchKey))
  return (from.plan.decisions ?? []).filter((decision) => {
    const isSameCustomer = readsAlike || (hasIds && !/^row \d+$/.test(decision.id))
    const matters = decision.action !== 'correct' || read.has(matchKey(decision.column))
    return isSameCustomer && matters && !decided.has(subjectOf(decision))
  })
}

/**
 * Those of them that hold in the other study: it has the customer and, for a correction, the same cell. `cells` are
 * what each study has where the corrections would go.
 */
export function fittingDecisions(
  offered: Decision[],
  unknownIds: string[],
  cells: [from: Anchors['cells'], to: Anchors['cells']]
): Decision[] {
  const unknown = new Set(unknownIds)
  const corrections = offered.filter(({ action }) => action === 'correct')
  const differing = new Set(
    corrections.filter((_, k) => cells[0][k].value === null || cells[0][k].value !== cells[1][k].value)
  )
  return offered.filter((decision) => !unknown.has(decision.id) && !differing.has(decision))
}
