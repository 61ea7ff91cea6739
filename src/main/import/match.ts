import { checkpoint } from '@main/work/job'
import { oncePer } from '@main/work/once-per'
import { sharedArray } from '@main/work/shared-array'
import { distinctOf } from './values/distinct'
import { checkIds, firstRowsOf } from './ids'
import { zero } from './values/plain-number'
import type { Column } from './table'
import { TextIndex } from './values/text-index'

export interface Match {
  /** The customer's row for each row of the other table; −1 where there is none. */
  rows: Int32Array
  /** The other table's ids that are no customer's, with the number of rows of each. A blank id is ''. */
  unmatched: { id: string; rows: number }[]
  /** How many ids matched only once their leading zeros were ignored. */
  byLeadingZeros: number
  /** How many would have, had that not left several to choose from. */
  ambiguous: number
}

const several = -2

/** The all-digit ids without their leading zeros, and the id that each came from (or `several`). */
const withoutZeros = oncePer((ids: TextIndex): { index: TextIndex; owners: Int32Array } => {
  const index = new TextIndex(ids.text)
  const owners = new Int32Array(ids.count).fill(-1)
  for (let code = 0; code < ids.count; code++) {
    const end = ids.endOf(code)
    let start = ids.startOf(code)
    while (start < end - 1 && ids.text[start] === zero) start++
    let at = start
    while (at < end && ids.text[at] >= zero && ids.text[at] <= zero + 9) at++
    if (at < end) continue
    const short = index.add(start, end)
    owners[short] = owners[short] === -1 ? code : several
  }
  return { index, owners }
})

const findIn = (index: TextIndex, other: TextIndex, code: number): number =>
  index.find(other.text, other.startOf(code), other.endOf(code))

/** Matches ids as text. All-digit ids that differ only by leading zeros match too, where both tables leave no doubt. */
export function matchIds(customerColumn: Column, otherColumn: Column): Match {
  checkIds(otherColumn)
  const customers = distinctOf(customerColumn).index
  const { firstRows } = firstRowsOf(customerColumn)
  const { index: others, codes } = distinctOf(otherColumn)
  const rowOfId = new Int32Array(others.count)
  for (let code = 0; code < others.count; code++) {
    if ((code & 0xffff) === 0) checkpoint()
    rowOfId[code] = firstRows[findIn(customers, others, code)] ?? -1
  }

  let byLeadingZeros = 0
  let ambiguous = 0
  if (rowOfId.includes(-1)) {
    const ours = withoutZeros(customers)
    const theirs = withoutZeros(others)
    for (let short = 0; short < theirs.index.count; short++) {
      const customer = ours.owners[findIn(ours.index, theirs.index, short)] ?? -1
      const other = theirs.owners[short]
      if (customer === -1 || rowOfId[other] >= 0 || (customer === several && other === several)) continue
      if (customer === several || other === several) ambiguous++
      else {
        rowOfId[other] = firstRows[customer]
        byLeadingZeros++
      }
    }
  }

  const rows = sharedArray(Int32Array, codes.length)
  // Counted one place along, so that blank ids come first.
  const lost = new Int32Array(others.count + 1)
  for (let row = 0; row < codes.length; row++) {
    rows[row] = codes[row] < 0 ? -1 : rowOfId[codes[row]]
    if (rows[row] < 0) lost[codes[row] + 1]++
  }
  const unmatched: Match['unmatched'] = []
  lost.forEach(
    (count, place) => count > 0 && unmatched.push({ id: place === 0 ? '' : others.textOf(place - 1), rows: count })
  )
  return { rows, unmatched, byLeadingZeros, ambiguous }
}
