import { Fate } from './fates'
import { noDay, samePeriod, type Bills } from './periods'

/**
 * The one bill that stands for each meter and period among an account's bills, which come sorted by both. The others get
 * their fate. Where bills have parts, each part has its own rebills, and `totals` gets their sum.
 */
export function finalBills(bills: Bills, own: Int32Array, fates: Uint8Array, totals: Float64Array): number[] {
  const { start, end, usage, part } = bills
  const final: number[] = []
  for (let i = 0; i < own.length;) {
    const first = own[i]
    let after = i + 1
    while (after < own.length && samePeriod(bills, first, own[after]) && part?.[first] === part?.[own[after]]) after++
    let last = -1
    for (let k = i; k < after; k++) fates[own[k]] = faultOf(bills, own[k])
    if (after > i + 1) cancel(usage, own.subarray(i, after), fates)
    for (; i < after; i++) {
      if (fates[own[i]] !== Fate.pending) continue
      if (last >= 0) fates[last] = Fate.superseded
      last = own[i]
    }
    if (last < 0) continue
    const previous = final.at(-1)
    if (part && previous !== undefined && samePeriod(bills, previous, last)) {
      totals[previous] += usage[last]
      bills.estimated[previous] |= bills.estimated[last]
      fates[last] = Fate.part
    } else if (start[last] < end[last] || isClosingRead(bills, last, previous)) final.push(last)
    else fates[last] = Fate.noDays
  }
  return final
}

/** Usage read on the day that the meter's last bill ended has no days of its own, but is usage all the same. */
const isClosingRead = ({ meter, start, end, usage }: Bills, bill: number, previous?: number): boolean =>
  previous !== undefined && meter[previous] === meter[bill] && end[previous] === start[bill] && usage[bill] !== 0

function faultOf({ start, end, usage, sparse }: Bills, bill: number): number {
  if (sparse?.[bill]) return Fate.fewReadings
  if (Number.isNaN(usage[bill])) return Fate.noUsage
  if (end[bill] === noDay) return Fate.noDate
  if (start[bill] === noDay) return Fate.firstRead
  return end[bill] < start[bill] ? Fate.noDays : Fate.pending
}

/** A negative bill that exactly cancels an earlier one of its period removes both. */
function cancel(usage: Float64Array, samePeriod: Int32Array, fates: Uint8Array): void {
  const open = new Map<number, number[]>()
  for (const bill of samePeriod) {
    if (fates[bill] !== Fate.pending) continue
    const cancelled = usage[bill] < 0 ? open.get(-usage[bill])?.pop() : undefined
    if (cancelled !== undefined) fates[cancelled] = fates[bill] = Fate.cancelled
    else if (!open.get(usage[bill])?.push(bill)) open.set(usage[bill], [bill])
  }
}
