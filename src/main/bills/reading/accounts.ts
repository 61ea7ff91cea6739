import { categoriesOf } from '@main/import/values/categories'
import { withoutZeros } from '@main/import/ids'
import { matchIds } from '@main/import/match'
import { type Column, type Table } from '@main/import/table'
import { refuse } from '@shared/problems'
import { matchOtherSpellings } from './spellings'

/** Tells whether a text is one of a column's ids, leading zeros aside. */
export function isAmongIds(ids: Column): (text: string) => boolean {
  let known: Set<string> | undefined
  return (text) => (known ??= new Set(categoriesOf(ids).labels.map(withoutZeros))).has(withoutZeros(text))
}

/**
 * Numbers the billed accounts, file by file. A customer's number is their row in the tracking table; accounts that it
 * lacks follow, in order of appearance.
 */
export class Accounts {
  readonly untracked: string[] = []
  /** Numbers that the bills also write with other leading zeros, and that were taken as the same customer's. */
  readonly respelled: string[] = []
  /** The places in `untracked`, by the number without its leading zeros. */
  private readonly placesOf = new Map<string, number[]>()

  constructor(
    private readonly tracking: Table,
    private readonly ids: Column
  ) {}

  get count(): number {
    return this.tracking.rowCount + this.untracked.length
  }

  /** Each row's account, or −1 where the cell is blank. Wide bills have no `ends`. */
  numbersIn(column: Column, ends?: Float64Array): Int32Array {
    const accounts = matchIds(this.ids, column).rows.slice()
    if (!accounts.includes(-1)) return accounts
    if (ends) for (const id of matchOtherSpellings(this.ids, column, ends, accounts)) this.respelled.push(id)
    const earlier = this.untracked.length
    const { codes, labels } = categoriesOf(column)
    const added = new Int32Array(labels.length).fill(-1)
    for (let row = 0; row < accounts.length; row++) {
      const code = codes[row]
      if (accounts[row] >= 0 || code < 0) continue
      if (added[code] < 0) added[code] = this.placeOf(labels[code], earlier)
      accounts[row] = this.tracking.rowCount + added[code]
    }
    return accounts
  }

  /** An account of the `earlier` files is the same where it is written alike, or alone differs only by its zeros. */
  private placeOf(id: string, earlier: number): number {
    const alike = this.placesOf.get(withoutZeros(id)) ?? []
    const same = alike.find((place) => this.untracked[place] === id)
    if (same !== undefined) return same
    if (alike.length === 1 && alike[0] < earlier) return alike[0]
    this.placesOf.set(withoutZeros(id), [...alike, this.untracked.length])
    return this.untracked.push(id) - 1
  }

  refuseUnlessMatched(accounts: Int32Array, file: string, column: string): void {
    if (accounts.some((account) => account >= 0 && account < this.tracking.rowCount)) return
    const tracked = categoriesOf(this.ids).labels
    refuse('billIdsMatchNothing', { file, column, billed: this.untracked, id: this.ids.name, tracked })
  }
}
