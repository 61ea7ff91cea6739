import { checkpoint } from '@main/work/job'
import { Fate } from './fates'
import { membersOf, type Groups } from './group'
import { withoutStretched } from './missing-bills'
import type { Bills } from './periods'
import { finalBills } from './final-bills'

/** Cleaned bills. A series is the bills of one meter, or of meters that replaced one another, in order of time. */
export interface CleanBills {
  start: Int32Array
  end: Int32Array
  usage: Float64Array
  /** The bill received that each stands for: of a merged run, the actual read that closed it. */
  source: Int32Array
  /** Series s is the bills from `firstBill[s]` up to `firstBill[s + 1]`. */
  firstBill: number[]
  /** Account a has the series from `firstSeries[a]` up to `firstSeries[a + 1]`. */
  firstSeries: Int32Array
  /** 1 for an account with bills that overlap; it has no series. */
  overlaps: Uint8Array
  /** For each bill received; `pending` if it is among the cleaned. */
  fates: Uint8Array
}

export function cleanBills(received: Bills, byAccount: Groups, keepZeros: boolean): CleanBills {
  // A bill that has parts takes their sum, and the rows received stay as they were.
  const bills = received.part ? { ...received, usage: received.usage.slice() } : received
  const capacity = byAccount.order.length
  const clean: CleanBills = {
    start: new Int32Array(capacity),
    end: new Int32Array(capacity),
    usage: new Float64Array(capacity),
    source: new Int32Array(capacity),
    firstBill: [0],
    firstSeries: new Int32Array(bills.accounts + 1),
    overlaps: new Uint8Array(bills.accounts),
    fates: new Uint8Array(bills.account.length).fill(Fate.noAccount)
  }
  for (let account = 0; account < bills.accounts; account++) {
    if (account % 2048 === 0) checkpoint('Cleaning bills', account / bills.accounts)
    const whole = finalBills(received, membersOf(byAccount, account), clean.fates, bills.usage)
    const final = withoutStretched(bills, whole, clean.fates)
    const series = chainMeters(bills, final)
    if (series.some((one) => hasOverlap(bills, one))) {
      clean.overlaps[account] = 1
      for (const bill of final) clean.fates[bill] = Fate.overlap
    } else for (const one of series) addSeries(clean, bills, one, keepZeros)
    clean.firstSeries[account + 1] = clean.firstBill.length - 1
  }
  return clean
}

/** By first date, then name, each meter continues the first series that has ended by then, or starts its own. */
function chainMeters({ meter, start, end }: Bills, final: number[]): number[][] {
  if (final.length === 0) return []
  if (meter[final[0]] === meter[final[final.length - 1]]) return [final]
  const meters: number[][] = []
  final.forEach((bill, i) => {
    if (i === 0 || meter[bill] !== meter[final[i - 1]]) meters.push([])
    meters[meters.length - 1].push(bill)
  })
  const series: number[][] = []
  for (const own of meters.sort((a, b) => start[a[0]] - start[b[0]])) {
    const ended = series.find((one) => end[one[one.length - 1]] <= start[own[0]])
    if (ended) for (const bill of own) ended.push(bill)
    else series.push(own)
  }
  return series
}

const hasOverlap = ({ start, end }: Bills, series: number[]): boolean =>
  series.some((bill, i) => i > 0 && start[bill] < end[series[i - 1]])

/** Merges each run of estimated bills into the actual read that closes it: only their sum was measured. */
function addSeries(clean: CleanBills, bills: Bills, series: number[], keepZeros: boolean): void {
  const { fates } = clean
  let next = clean.firstBill[clean.firstBill.length - 1]
  let runStart = 0
  let usage = 0
  for (let i = 0; i < series.length; i++) {
    const bill = series[i]
    usage += bills.usage[bill]
    const estimated = bills.estimated[bill] === 1
    if (estimated && i + 1 < series.length && bills.start[series[i + 1]] === bills.end[bill]) continue
    for (let k = runStart; k < i; k++) fates[series[k]] = estimated ? Fate.unclosed : Fate.merged
    if (estimated) fates[bill] = Fate.unclosed
    else if (usage === 0 && !keepZeros) fates[bill] = Fate.zero
    else {
      clean.start[next] = bills.start[series[runStart]]
      clean.end[next] = bills.end[bill]
      clean.usage[next] = usage
      clean.source[next++] = bill
    }
    runStart = i + 1
    usage = 0
  }
  clean.firstBill.push(next)
}
