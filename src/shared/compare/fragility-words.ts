import { count, counted, figure, percent } from '../format'
import type { FragilityTarget } from '../plan/plan'
import type { FragilityFinding } from '../queries/compare'
import { typed } from '../scenarios/words'

export const targetWords = (target: FragilityTarget): string =>
  typeof target === 'number' ? typed(target) : `the interval’s ${target} end`

/** The search gives an upper bound, so a target that it misses is never said to be safe. */
export function fragilityWords({ target, reached, n, removed, estimate, claimedRemoved }: FragilityFinding): string {
  const goal = targetWords(target)
  if (reached && removed === 0) return `The answer is already at ${goal}.`
  const share = percent(removed / n, removed < n / 1000 ? 3 : 1)
  const claims = claimedRemoved === null ? '' : `, with ${percent(claimedRemoved)} of claimed savings`
  const who = `${counted(removed, 'customer')} (${share} of ${count(n)}${claims})`
  if (reached) {
    const fewer = removed > 1 ? ' Fewer might do it.' : ''
    return `Removing ${who} takes the answer to ${figure(estimate)}, at or past ${goal}.${fewer}`
  }
  const tried =
    removed === 0 ? 'The search could remove nobody' : `The search stopped at ${figure(estimate)} after removing ${who}`
  return `${tried}, short of ${goal}. Another set of customers might still reach it.`
}
