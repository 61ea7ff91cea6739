import { counted } from '@shared/format'
import type { Decision } from '@shared/plan/decision'
import { matchKey } from '@shared/plan/variable'
import { study } from '../../../state/study.svelte'

/** A ledger of more than this is no longer a record of research, and belongs in a scenario. */
export const mostAtOnce = 2000

type Without<Union, Key extends PropertyKey> = Union extends unknown ? Omit<Union, Key> : never
export type Verdict = Without<Decision, 'id' | 'date'>

/** A customer is kept, excluded or downweighted, only one of them, and each of their cells has one correction. */
const subjectOf = (verdict: Verdict): string => (verdict.action === 'correct' ? `cell ${matchKey(verdict.column)}` : '')

/** The earlier decisions that a verdict on these customers would take the place of. */
export function contradicted(ledger: Decision[], ids: string[], verdict: Verdict): Decision[] {
  const named = new Set(ids)
  return ledger.filter((earlier) => named.has(earlier.id) && subjectOf(earlier) === subjectOf(verdict))
}

/** The ledger with a verdict on these customers, in place of any that it contradicts. */
export function withVerdict(ledger: Decision[], ids: string[], verdict: Verdict, date: string): Decision[] {
  const replaced = new Set(contradicted(ledger, ids, verdict))
  const kept = ledger.filter((earlier) => !replaced.has(earlier))
  return [...kept, ...ids.map((id) => ({ id, ...verdict, date }))]
}

export const verbs = { exclude: 'Exclude', keep: 'Keep', weight: 'Downweight', correct: 'Correct' } as const

/** The calendar day where the user is. */
export const today = (): string => new Date().toLocaleDateString('sv')

export function withdraw(unwanted: Decision[]): void {
  const gone = new Set(unwanted)
  const decisions = study.plan.decisions?.filter((decision) => !gone.has(decision))
  study.edit(`Withdraw ${counted(gone.size, 'decision')}`, { decisions: decisions?.length ? decisions : undefined })
}
