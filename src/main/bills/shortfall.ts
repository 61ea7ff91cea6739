import type { SetAside } from '@shared/bills'
import { membersOf, type Groups } from './group'
import { noDay, type Bills } from './periods'
import type { Edges } from './years'

/** Each account's first and last day with any bill, used or not, and those of the extract as a whole. */
export interface Spans {
  first: Float64Array
  last: Float64Array
  extract: { first: number; last: number }
  bills: Bills
  byAccount: Groups
}

function quantileOf(days: Float64Array, share: number): number {
  // Accounts without bills sort last.
  const sorted = days.toSorted()
  return sorted[Math.round(share * sorted.findLastIndex(Number.isFinite))]
}

export function spansOf(bills: Bills, byAccount: Groups): Spans {
  const { accounts, start, end } = bills
  const { order, first: firstOf } = byAccount
  const [first, last] = [new Float64Array(accounts).fill(NaN), new Float64Array(accounts).fill(NaN)]
  for (let account = 0; account < accounts; account++) {
    let earliest = Infinity
    let latest = -Infinity
    for (let i = firstOf[account]; i < firstOf[account + 1]; i++) {
      const bill = order[i]
      if (end[bill] === noDay) continue
      const from = start[bill] === noDay ? end[bill] : start[bill]
      earliest = Math.min(earliest, from)
      latest = Math.max(latest, end[bill])
    }
    if (latest === -Infinity) continue
    first[account] = earliest
    last[account] = latest
  }
  // A few mistyped dates must not stretch the extract.
  const extract = { first: quantileOf(first, 0.05), last: quantileOf(last, 0.95) }
  return { first, last, extract, bills, byAccount }
}

/** Read cycles put the ends of an extract up to two months apart. */
const cycleDays = 62

/** Why an account lacks a side's year: it was closed or opened, or the extract is too short, or its bills have a gap. */
export function shortfallOf(
  { first, last, extract, bills: { start, end }, byAccount }: Spans,
  account: number,
  side: keyof Edges,
  edges: Edges,
  leastDays: number
): SetAside {
  const isClosed = last[account] < extract.last - cycleDays
  const isNew = first[account] > extract.first + cycleDays
  if (isClosed && last[account] < edges.post) return 'closed'
  if (isNew && first[account] > edges.pre) return 'opened'
  // The bill that spans the edge is of no use, so the year would have to lie beyond it.
  const edge = edges[side]
  const spanning = membersOf(byAccount, account).find((bill) => start[bill] < edge && edge < end[bill])
  const from = spanning === undefined ? edge : (side === 'pre' ? start : end)[spanning]
  const reach = side === 'pre' ? from - first[account] : last[account] - from
  if (reach >= leastDays) return side === 'pre' ? 'gapPre' : 'gapPost'
  if (side === 'pre') return isNew ? 'opened' : 'shortPre'
  return isClosed ? 'closed' : 'shortPost'
}
