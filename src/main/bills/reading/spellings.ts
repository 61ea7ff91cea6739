import { categoriesOf } from '@main/import/values/categories'
import { matchIds } from '@main/import/match'
import { textColumn, type Column } from '@main/import/table'
import { groupByKey, membersOf } from '../group'

/** Two monthly series of bills are never further out of step than this. */
const nearDays = 15

/**
 * Exports pasted into one file may have an account both with and without its leading zeros. An unmatched number is the
 * customer's if only one fits, unless both are billed over the same months, as two accounts would be.
 * Writes those customers into `accounts`, and gives their numbers.
 */
export function matchOtherSpellings(ids: Column, column: Column, ends: Float64Array, accounts: Int32Array): string[] {
  const { codes, labels } = categoriesOf(column)
  const strays = groupByKey(
    codes.map((code, row) => (accounts[row] < 0 ? code : -1)),
    labels.length
  )
  const unmatched = [...labels.keys()].filter((code) => membersOf(strays, code).length > 0)
  const texts = unmatched.map((code) => labels[code])
  const customers = matchIds(ids, textColumn('', texts)).rows
  if (customers.every((customer) => customer < 0)) return []
  const byCustomer = groupByKey(accounts, ids.rows.length)
  const respelled: string[] = []
  customers.forEach((customer, i) => {
    const rows = membersOf(strays, unmatched[i])
    if (customer < 0 || runsBeside(rows, membersOf(byCustomer, customer), ends)) return
    for (const row of rows) accounts[row] = customer
    respelled.push(texts[i])
  })
  return respelled
}

/** Whether most of these bills end near the end of one of the others. */
function runsBeside(rows: Int32Array, others: Int32Array, ends: Float64Array): boolean {
  const near = new Set<number>()
  for (const row of others) for (let shift = -nearDays; shift <= nearDays; shift++) near.add(ends[row] + shift)
  return 2 * rows.filter((row) => near.has(ends[row])).length > rows.length
}
