import { matchDefaults, type ComparisonCause, type MatchPlan } from '@shared/plan/match'
import { refuse } from '@shared/problems'
import { type MatchedSet, nearestNeighbours, type Pool, type Seeker } from './nearest'

export interface Matches {
  /** One for each participant who sought a match, in data order. */
  sets: MatchedSet[]
  /** By row: the place in `sets` of a participant's or a match's set, or −1. */
  setOf: Int32Array
  candidates: number
  /** By row, for those whom matching leaves out. */
  leftOut: Map<number, ComparisonCause>
}

export const isPoor = ({ distance }: MatchedSet, { poorAbove = matchDefaults.poorAbove }: MatchPlan): boolean =>
  distance > poorAbove

/** A column in which a match must equal its participant. A missing value is '', and equals another. */
export interface Attribute {
  name: string
  keyAt(row: number): string
}

/** Numbers the combinations of values. */
function strataOf(rowCount: number, columns: Attribute[]): Int32Array {
  const numbers = new Map<string, number>()
  const strata = new Int32Array(rowCount)
  for (let row = 0; columns.length > 0 && row < rowCount; row++) {
    const key = columns.map(({ keyAt }) => keyAt(row)).join('\0')
    if (!numbers.has(key)) numbers.set(key, numbers.size)
    strata[row] = numbers.get(key) as number
  }
  return strata
}

export function matchesOf(
  rowCount: number,
  pool: Pool,
  seekers: Seeker[],
  within: Attribute[],
  plan: MatchPlan
): Matches {
  if (pool.rows.length === 0) refuse('nobodyToMatch')
  const lacking = within.find(({ keyAt }) => pool.rows.every((row) => keyAt(row) === ''))
  if (lacking) refuse('matchColumnLacking', { column: lacking.name })
  const stratumOf = strataOf(rowCount, within)
  const sets = nearestNeighbours(pool, seekers, stratumOf, plan.neighbours ?? matchDefaults.neighbours)
  const setOf = new Int32Array(rowCount).fill(-1)
  const leftOut = new Map<number, ComparisonCause>()
  sets.forEach((set, place) => {
    for (const row of [set.row, ...set.to]) setOf[row] = place
    if (plan.leaveOutUnmatched && set.to.length === 0) leftOut.set(set.row, 'noMatch')
    if (!plan.leaveOutPoor || !isPoor(set, plan)) return
    leftOut.set(set.row, 'poorMatch')
    for (const row of set.to) leftOut.set(row, 'matchOfPoor')
  })
  for (const row of pool.rows) if (setOf[row] < 0) leftOut.set(row, 'notChosen')
  return { sets, setOf, candidates: pool.rows.length, leftOut }
}
