import { checkpoint } from '@main/work/job'
import { bisectRight, sum } from 'd3-array'
import { groupByKey, membersOf, type Groups } from './group'

/** Stands for a date that a bill lacks. It sorts before every real day. */
export const noDay = -(2 ** 30)

/** Every bill of every file, in the order received. Dates are days since 1970. */
export interface Bills {
  /** From 0 to `accounts` − 1, or −1 where the cell is blank. */
  account: Int32Array
  accounts: number
  /** The rank of the meter's name among all names. */
  meter: Int32Array
  /** The same for the part of a bill, such as peak or off-peak. */
  part?: Int32Array
  /** For readings: when in its day each starts. */
  minute?: Float32Array
  start: Int32Array
  end: Int32Array
  usage: Float64Array
  estimated: Uint8Array
  /** The index of each file's first row. */
  fileStarts: number[]
  /** 1 where the start is only the previous read, so that the period may hide a missing bill. */
  startsAtRead?: Uint8Array
  /** For months made of readings: the index of each one's first row, and 1 if it has too few. */
  firstReading?: Int32Array
  sparse?: Uint8Array
}

export const fileOfBill = ({ fileStarts }: Bills, bill: number): number => bisectRight(fileStarts, bill) - 1

/** Whether two bills of one account are of the same meter and time. */
export const samePeriod = ({ meter, start, end, minute }: Bills, a: number, b: number): boolean =>
  end[a] === end[b] && start[a] === start[b] && meter[a] === meter[b] && minute?.[a] === minute?.[b]

/** Each account's bills by meter, then period, then part, then order received. */
export function sortBills(bills: Bills, byAccount = groupByKey(bills.account, bills.accounts)): Groups {
  const { meter, start, end, minute, part } = bills
  const byPeriod = (a: number, b: number): number =>
    meter[a] - meter[b] ||
    end[a] - end[b] ||
    start[a] - start[b] ||
    (minute && minute[a] - minute[b]) ||
    (part && part[a] - part[b]) ||
    a - b
  for (let account = 0; account < bills.accounts; account++) {
    if (account % 4096 === 0 || minute) checkpoint('Putting bills in order', account / bills.accounts)
    const own = membersOf(byAccount, account)
    if (!isSorted(own, byPeriod)) own.sort(byPeriod)
  }
  return byAccount
}

/** Makes each bill run from `start` up to, not including, `end`, in place, and gives each account's bills in order. */
export function settlePeriods(bills: Bills): Groups {
  const byAccount = sortBills(bills)
  const lengthened = addLastDays(bills, byAccount)
  startAtPreviousReads(bills, byAccount.order)
  // Either may have made two periods equal, or changed their order.
  return lengthened || bills.startsAtRead ? sortBills(bills, byAccount) : byAccount
}

function isSorted(items: Int32Array, compare: (a: number, b: number) => number): boolean {
  for (let i = 1; i < items.length; i++) if (compare(items[i - 1], items[i]) > 0) return false
  return true
}

const sameMeter = ({ account, meter }: Bills, a: number, b: number): boolean =>
  account[a] === account[b] && meter[a] === meter[b]

/**
 * Where bills mostly start the day after the last one's end, end dates belong to the bill. Each account has its own vote,
 * in each file that has several of its bills. One that does not tell goes with its file, and a file with the others.
 */
function addLastDays(bills: Bills, { order, first }: Groups): boolean {
  const { start, end, fileStarts } = bills
  const votes = new Int8Array(order.length)
  for (let i = 1; i < order.length; i++) {
    const gap = start[order[i]] - end[order[i - 1]]
    if ((gap === 0 || gap === 1) && end[order[i - 1]] !== noDay && sameMeter(bills, order[i - 1], order[i]))
      votes[i - 1] = gap === 1 ? 1 : -1
  }
  if (!votes.includes(1)) return false
  const files = order.map((bill) => fileOfBill(bills, bill))
  const ofFile = new Int32Array(fileStarts.length)
  votes.forEach((vote, i) => (ofFile[files[i]] += vote))
  const overall = sum(ofFile)
  const ofAccountInFile = new Int32Array(fileStarts.length)
  for (let account = 0; account < bills.accounts; account++) {
    let ofAccount = 0
    for (let i = first[account]; i < first[account + 1]; i++) ofAccountInFile[files[i]] = 0
    for (let i = first[account]; i < first[account + 1]; i++) {
      ofAccountInFile[files[i]] += votes[i]
      ofAccount += votes[i]
    }
    for (let i = first[account]; i < first[account + 1]; i++) {
      const own = ofAccountInFile[files[i]]
      const verdict = Math.abs(own) > 1 ? own : ofAccount || ofFile[files[i]] || overall
      if (verdict > 0 && end[order[i]] !== noDay) end[order[i]]++
    }
  }
  return true
}

function startAtPreviousReads(bills: Bills, order: Int32Array): void {
  const { start, end } = bills
  let previousRead = noDay
  for (let i = 1; i < order.length; i++) {
    const before = order[i - 1]
    const bill = order[i]
    if (!sameMeter(bills, before, bill)) previousRead = noDay
    else if (end[before] < end[bill]) previousRead = end[before]
    if (start[bill] !== noDay) continue
    start[bill] = previousRead
    bills.startsAtRead ??= new Uint8Array(start.length)
    bills.startsAtRead[bill] = 1
  }
}
