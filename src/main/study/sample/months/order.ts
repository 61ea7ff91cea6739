import { monthHeader } from '@main/bills/reading/month-headers'
import { firstRowsOf } from '@main/import/ids'
import { type Column, findColumn } from '@main/import/table'
import { categoriesOf } from '@main/import/values/categories'
import { daysOfTexts } from '@main/import/values/dates'
import { attempt } from '@main/work/attempt'
import { checkpoint } from '@main/work/job'
import { oncePer } from '@main/work/once-per'
import { Cache } from '@main/work/cache'
import { sharedArray } from '@main/work/shared-array'
import { refuse } from '@shared/problems'
import type { Customers } from '../customers'
import type { MonthTable } from './months'

/** The rows by customer, and each customer's in time order. */
export interface MonthOrder {
  /** Customer c has the rows `order[first[c]]` up to `order[first[c + 1]]`. */
  first: Int32Array
  order: Int32Array
  /** Each row's period, and each period's label and place in time. */
  periods: { codes: Int32Array; labels: string[]; places: Int32Array }
}

const orders = oncePer((_: Column) => new Cache<MonthOrder>(1))

/** Refuses a customer with two rows for one period. */
export function orderOf({ table, customerOf, period }: MonthTable, { table: ofCustomers, ids }: Customers): MonthOrder {
  const column = findColumn(table, period)
  return orders(column).get(ofCustomers.key, () => {
    const { codes, labels } = categoriesOf(column)
    const places = placesInTime(column)
    const placeAt = (row: number): number => (codes[row] < 0 ? labels.length : places[codes[row]])
    const first = new Int32Array(ofCustomers.rowCount + 1)
    for (let row = 0; row < customerOf.length; row++) first[customerOf[row] + 1]++
    for (let customer = 1; customer < first.length; customer++) first[customer] += first[customer - 1]
    const order = sharedArray(Int32Array, customerOf.length)
    const next = first.slice()
    for (let row = 0; row < customerOf.length; row++) order[next[customerOf[row]]++] = row
    for (let customer = 0; customer < ofCustomers.rowCount; customer++) {
      if (customer % 4096 === 0) checkpoint('Putting the months in order', customer / ofCustomers.rowCount)
      const [start, end] = [first[customer], first[customer + 1]]
      let rising = start + 1
      while (rising < end && placeAt(order[rising - 1]) < placeAt(order[rising])) rising++
      if (rising >= end) continue
      const own = order.subarray(start, end).sort((a, b) => placeAt(a) - placeAt(b) || a - b)
      const again = own.findIndex((row, k) => k > 0 && codes[row] >= 0 && codes[row] === codes[own[k - 1]])
      if (again < 0) continue
      const rows = [own[again - 1], own[again]].map((row) => table.sheetRows[row])
      refuse('periodRepeated', { id: ids.idAt(customer), period: labels[codes[own[again]]], rows })
    }
    return { first, order, periods: { codes, labels, places } }
  })
}

/** Periods are in the order of their dates, months or numbers, and failing those, of their text. */
function placesInTime(column: Column): Int32Array {
  const { codes, labels } = categoriesOf(column)
  const asDates = (): number[] => {
    const read = attempt(() => daysOfTexts(column).days)
    if (!read.ok) return [NaN]
    const days = labels.map(() => NaN)
    firstRowsOf(column).firstRows.forEach((row, text) => codes[row] >= 0 && (days[codes[row]] = read.value[text]))
    return days
  }
  const asMonths = (): number[] =>
    labels.map((label) => monthHeader(label)).map((month) => (month ? 12 * month.year + month.month : NaN))
  const asNumbers = (): number[] => labels.map(Number)
  const ways = [asNumbers, asDates, asMonths]
  const times = ways.reduce<number[] | undefined>((found, way) => {
    const tried = found ?? way()
    return tried.every(Number.isFinite) ? tried : undefined
  }, undefined)
  const places = sharedArray(Int32Array, labels.length)
  const inOrder = [...labels.keys()].sort((a, b) => (times ? times[a] - times[b] : a - b))
  inOrder.forEach((code, place) => (places[code] = place))
  return places
}
