import { checkpoint } from '@main/work/job'
import { groups, mean, sort } from 'd3-array'
import { groupByKey, membersOf } from '../group'
import { Projections } from './projections'

/** The candidates, in data order. */
export interface Pool {
  rows: Int32Array
  /** `width` to a candidate, one for each month in turn; NaN where they have none. */
  values: Float64Array
  width: number
}

/** A participant who seeks a match. */
export interface Seeker {
  row: number
  /** The pool's columns that the distance is over, and the participant's usage in each. */
  columns: number[]
  usage: number[]
  /** Other columns that a match must have. */
  needed: number[]
}

export interface MatchedSet {
  /** The participant's. */
  row: number
  /** The rows of their matches, in the order chosen. */
  to: number[]
  /** The nearest one's root mean square difference, as a share of the participant's usage; NaN without one. */
  distance: number
}

/** Sorting the pool pays once this many searches share it. */
const leastSearches = 12
/** Bounds the projections' memory, at 28 bytes each. */
const mostProjected = 12_000_000

/**
 * Participants choose in turn, largest first, each taking the nearest candidate of their stratum who is not yet taken.
 * There is a round for each neighbour, and ties go by data order. The sets are in the seekers' order.
 */
export function nearestNeighbours(
  pool: Pool,
  seekers: Seeker[],
  stratumOf: Int32Array,
  neighbours: number
): MatchedSet[] {
  const stratumCount = stratumOf.reduce((most, stratum) => Math.max(most, stratum), 0) + 1
  const strata = groupByKey(
    pool.rows.map((row) => stratumOf[row]),
    stratumCount
  )
  const membersFor = ({ row }: Seeker): Int32Array => membersOf(strata, stratumOf[row])
  const projections = new Map<Seeker, Projections>()
  const alike = groups(seekers, ({ row, columns }) => `${stratumOf[row]} ${columns.join()}`).map(([, same]) => same)
  let projected = 0
  for (const same of sort(alike, ({ length }) => -length)) {
    checkpoint('Ordering the pool')
    const members = membersFor(same[0])
    if (same.length * neighbours < leastSearches || (projected += members.length) > mostProjected) break
    const shared = new Projections(pool, members, same[0].columns)
    for (const seeker of same) projections.set(seeker, shared)
  }

  const sets = seekers.map(({ row }): MatchedSet => ({ row, to: [], distance: NaN }))
  const sizes = seekers.map(({ usage }) => mean(usage) as number)
  const turns = [...seekers.keys()].sort((a, b) => sizes[b] - sizes[a])
  const taken = new Uint8Array(pool.rows.length)
  for (let round = 0, done = 0; round < neighbours; round++)
    for (const turn of turns) {
      if (done++ % 16 === 0) checkpoint('Matching', done / (neighbours * turns.length))
      const [seeker, set] = [seekers[turn], sets[turn]]
      if (set.to.length < round) continue
      const nearest = new Nearest(pool, seeker)
      const sorted = projections.get(seeker)
      if (sorted) sorted.search(seeker, taken, (candidate) => nearest.offer(candidate))
      else nearest.offerAll(membersFor(seeker), taken)
      if (nearest.candidate < 0) continue
      taken[nearest.candidate] = 1
      set.to.push(pool.rows[nearest.candidate])
      if (round === 0) set.distance = Math.sqrt(nearest.squares / seeker.usage.length) / Math.abs(sizes[turn]) || 0
    }
  return sets
}

/** The nearest of the candidates offered so far. */
class Nearest {
  candidate = -1
  squares = Infinity

  constructor(
    private readonly pool: Pool,
    private readonly seeker: Seeker
  ) {}

  offerAll(members: Int32Array, taken: Uint8Array): void {
    for (let k = 0; k < members.length; k++) if (!taken[members[k]]) this.offer(members[k])
  }

  offer(candidate: number): number {
    const { values, width } = this.pool
    const { columns, usage, needed } = this.seeker
    const first = candidate * width
    let squares = 0
    // A missing month makes the sum NaN, which ends the loop and is never the least.
    for (let k = 0; k < columns.length && squares <= this.squares; k++) {
      const difference = values[first + columns[k]] - usage[k]
      squares += difference * difference
    }
    const isNearer = squares < this.squares || (squares === this.squares && candidate < this.candidate)
    if (!isNearer) return this.squares
    for (let k = 0; k < needed.length; k++) if (Number.isNaN(values[first + needed[k]])) return this.squares
    this.candidate = candidate
    return (this.squares = squares)
  }
}
