import { Cache } from '@main/work/cache'
import { checkpoint } from '@main/work/job'
import { oncePer } from '@main/work/once-per'
import { sharedArray } from '@main/work/shared-array'
import type { Model } from '@shared/plan/model'
import type { Plan } from '@shared/plan/plan'
import { problem } from '@shared/problems'
import {
  type Absent,
  type Cause,
  causeOfKind,
  type Causes,
  causesByRow,
  countKept,
  nobodyAbsent,
  type Selection,
  selectionFrom
} from '../selection'
import type { Centring } from '../variables'
import type { Months } from './months'

/** The rows of a monthly sample: its customers' in turn, and within a customer those that share an effect together. */
export interface MonthSelection {
  rows: Int32Array
  /** The customer at index i has those from `first[i]` up to `first[i + 1]`. */
  first: Int32Array
  cells?: { first: Int32Array; starts: Int32Array }
  /** Why rows are left out, with counts of rows. */
  causes: Cause[]
}

/** Who is excluded has no bearing on them, so decisions and subgroups share one. */
const rowSelections = oncePer((_: Months) => new Cache<Causes>(1))

/**
 * Eligibility, missing values and weights act on rows. A customer is in the sample if any of their rows is, and
 * otherwise has the cause that took the last of them.
 */
export function selectMonths(
  months: Months,
  model: Model,
  plan: Pick<Plan, 'include' | 'sampling'>,
  { excluded, outside }: Absent,
  centring?: Centring
): Selection & { months: MonthSelection } {
  const { first, order, effects } = months
  const by = typeof effects === 'object' ? effects.customerBy : undefined
  const needed = { ...model, terms: by === undefined ? model.terms : [...model.terms, { category: by }] }
  const selectRows = (): Causes => causesByRow(months.rows, needed, plan, nobodyAbsent, centring)
  const byRow = centring ? selectRows() : rowSelections(months).get([needed, plan.include, plan.sampling], selectRows)
  const causes = [causeOfKind('noMonths'), ...byRow.causes, causeOfKind('alone'), causeOfKind('excluded')]
  const [alone, decided] = [causes.length - 2, causes.length - 1]
  const causeOf = new Int16Array(first.length - 1).fill(-1)
  const isExcluded = new Uint8Array(causeOf.length)
  for (const customer of excluded) isExcluded[customer] = 1
  const outsideBy = new Int16Array(causeOf.length)
  for (const [kind, customers] of outside) {
    const place = causes.push(causeOfKind(kind)) - 1
    for (const customer of customers) [isExcluded[customer], outsideBy[customer]] = [1, place]
  }

  const codes = by === undefined ? undefined : months.rows.categories(by).codes
  const rows = sharedArray(Int32Array, countKept(byRow))
  const [firsts, firstCells, cellStarts] = [[0], [0], [0]]
  let [size, loneRows] = [0, 0]
  for (let customer = 0; customer < causeOf.length; customer++) {
    if (customer % 4096 === 0) checkpoint('Choosing the months', customer / causeOf.length)
    const [start, cellsBefore] = [size, cellStarts.length]
    let cause = 0
    for (let k = first[customer]; k < first[customer + 1]; k++) {
      if (byRow.causeOf[order[k]] < 0) rows[size++] = order[k]
      else cause = Math.max(cause, 1 + byRow.causeOf[order[k]])
    }
    if (effects !== 'none' && size > start) {
      const end = keepPartnered(rows, start, size, codes, cellStarts)
      if (!isExcluded[customer]) loneRows += size - end
      ;[size, cause] = [end, alone]
    }
    if (size > start && !isExcluded[customer]) {
      firsts.push(size)
      firstCells.push(cellStarts.length - 1)
    } else {
      causeOf[customer] = outsideBy[customer] || (size > start ? decided : cause)
      size = start
      cellStarts.length = cellsBefore
    }
  }
  const rowCauses = loneRows > 0 ? [...byRow.causes, { ...causeOfKind('alone'), count: loneRows }] : byRow.causes
  const warnings = loneRows > 0 ? [...byRow.warnings, problem('lostToLoneRows', { rows: loneRows })] : byRow.warnings
  const cells = effects === 'none' ? undefined : { first: shared(firstCells), starts: shared(cellStarts) }
  return {
    ...selectionFrom({ ...withoutUnused(causes, causeOf), warnings }),
    months: { rows: rows.subarray(0, size), first: shared(firsts), cells, causes: rowCauses }
  }
}

/** Groups a customer's rows by their codes, drops any that is alone, and notes where each group ends. Returns the last end. */
function keepPartnered(
  rows: Int32Array,
  start: number,
  end: number,
  codes: Int32Array | undefined,
  ends: number[]
): number {
  if (codes) rows.subarray(start, end).sort((a, b) => codes[a] - codes[b])
  let size = start
  for (let from = start, to = start; from < end; from = to) {
    while (to < end && (!codes || codes[rows[to]] === codes[rows[from]])) to++
    if (to - from < 2) continue
    if (size < from) rows.copyWithin(size, from, to)
    ends.push((size += to - from))
  }
  return size
}

/** The causes that took some customer, counted in customers, and each customer's place among them. */
function withoutUnused(causes: Cause[], causeOf: Int16Array): Omit<Causes, 'warnings'> {
  const counts = causes.map(() => 0)
  for (const place of causeOf) if (place >= 0) counts[place]++
  const used = [...causes.keys()].filter((place) => counts[place] > 0)
  return {
    causes: used.map((place) => ({ ...causes[place], count: counts[place] })),
    causeOf: causeOf.map((place) => used.indexOf(place))
  }
}

function shared(values: number[]): Int32Array {
  const array = sharedArray(Int32Array, values.length)
  array.set(values)
  return array
}

/** The rows that means are taken over, each with its customer's sampling weight. */
export function centringOf({ rows, first }: MonthSelection, byIndex?: Float64Array): Centring {
  const weights = byIndex && new Float64Array(rows.length)
  byIndex?.forEach((weight, index) => weights?.fill(weight, first[index], first[index + 1]))
  return { rows, weights }
}
