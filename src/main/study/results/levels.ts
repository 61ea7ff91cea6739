import { fewestCustomers, fewestParticipants, mostSubgroups } from '@shared/compare/subgroups'
import type { Variable } from '@shared/plan/variable'
import { groupingOf } from '../compare/groups'
import { largest } from '../compare/largest'
import { sampleValues, type Study } from '../study'
import { partOf } from './refit'

export interface Level {
  name: string
  /** Its customers in the sample, less any whom all levels share. */
  size: number
  /** For "All others": how many values it gathers, a blank among them. */
  gathers?: number
}

/** The customers, split by a variable. */
export interface Levels {
  name: string
  levels: Level[]
  /** By row, the place of its level; −1 for the comparison group, and where it has none. */
  placeOf: Int32Array
  /** How many in the sample every level is set against. */
  shared: number
  /** A level's own study, with the whole comparison group. */
  studyAt(place: number): Study
}

/**
 * By row, 1 for those whom every level shares. Where the plan does not say who took part, they are those for whom the
 * headline's term is zero, if most of them have a value of their own, as a blank contractor is.
 */
function sharedRows(study: Study, codes: Int32Array): Uint8Array {
  const { customers, sample, model } = study
  if (customers.tookPart) return customers.tookPart.map((took) => 1 - took)
  const shared = new Uint8Array(codes.length)
  const terms = sampleValues(study, model.headline.term)
  const atZero = sample.rows.filter((_, i) => terms[i] === 0)
  // A value that most of them have is their median.
  const code = atZero.map((row) => codes[row]).sort()[atZero.length >> 1]
  const own = atZero.filter((row) => codes[row] === code)
  const isTheirs = code < 0 || !sample.rows.some((row, i) => terms[i] !== 0 && codes[row] === code)
  if (isTheirs && 2 * own.length > atZero.length) for (const row of own) shared[row] = 1
  return shared
}

/**
 * Levels too small to stand alone, and customers with no value, are gathered as "All others". With `listUpTo`, that many
 * levels or fewer are each given as they are.
 */
export function levelsOf(study: Study, variable: Variable, listUpTo = 0): Levels {
  const { name, labels, codes } = groupingOf(study.customers, variable)
  const { indexOf } = study.sample
  const shared = sharedRows(study, codes)
  // The last place is for those with no value.
  const [sizes, present] = [new Int32Array(labels.length + 1), new Uint8Array(labels.length + 1)]
  const slotOf = (row: number): number => (codes[row] < 0 ? labels.length : codes[row])
  const isMember = (row: number): boolean =>
    !shared[row] && (indexOf[row] >= 0 || study.customers.tookPart !== undefined)
  for (let row = 0; row < codes.length; row++) {
    if (!isMember(row)) continue
    present[slotOf(row)] = 1
    if (indexOf[row] >= 0) sizes[slotOf(row)]++
  }
  const named = labels.flatMap((_, code) => (present[code] ? [code] : []))
  const fewest = study.customers.tookPart ? fewestParticipants : fewestCustomers
  const isListed = named.length <= listUpTo
  const alone = isListed
    ? named
    : largest(mostSubgroups, labels.length, (code) => (sizes[code] < fewest ? 0 : sizes[code])).sort((a, b) => a - b)
  const levels: Level[] = alone.map((code) => ({ name: labels[code], size: sizes[code] }))
  const places = new Int32Array(sizes.length).fill(isListed ? -1 : alone.length)
  alone.forEach((code, place) => (places[code] = place))
  const gathers = isListed ? 0 : named.length + present[labels.length] - alone.length
  const size = sizes.reduce((sum, count, slot) => sum + (places[slot] === alone.length ? count : 0), 0)
  if (gathers > 0) levels.push({ name: 'All others', size, gathers })
  const placeOf = Int32Array.from(codes, (_, row) => (isMember(row) ? places[slotOf(row)] : -1))
  return {
    name,
    levels,
    placeOf,
    shared: study.sample.rows.reduce((count, row) => count + shared[row], 0),
    studyAt: (place) => partOf(study, [variable, isListed, place], (row) => shared[row] === 1 || placeOf[row] === place)
  }
}
