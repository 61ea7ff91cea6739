import { checkpoint } from '@main/work/job'
import { sharedArray } from '@main/work/shared-array'
import { causesInAnyModel, type SetAside } from '@shared/bills'
import type { Normalized } from '../normalizing'
import type { CleanBills } from '../series'
import { AccountMonths, type MonthRules, type Sides } from './account-months'
import { MonthFates } from './month-fates'
import { stationDaysOf } from './station-days'

export const usageFields = ['usage_per_day', 'usage_before'] as const
export const weatherFields = ['heating', 'cooling', 'heating_above_normal', 'cooling_above_normal'] as const
type Field = (typeof usageFields | typeof weatherFields)[number]

/** A row for each customer and calendar month: customers in the table's order, and their months in order of time. */
export interface MonthRows {
  /** Customer c has the rows from `firstRow[c]` up to `firstRow[c + 1]`. */
  firstRow: Int32Array
  customerOf: Int32Array
  /** Twelve times the year, plus 0 for January. */
  month: Int32Array
  /** −1 for the customer's last month before the work, and 1 for their first after. */
  fromWork: Int16Array
  /** The weather's are empty where there is none. */
  values: Record<Field, Float64Array>
  /** Why a customer has no rows. */
  setAside: (SetAside | undefined)[]
  /** What became of each bill received. */
  fates: Uint8Array
}

function shortfallOf({ before, after }: Sides, { leastMonths }: MonthRules): SetAside | undefined {
  if (before.length < leastMonths || before.length + after.length === 0) return 'fewMonthsBefore'
  return after.length < leastMonths ? 'fewMonthsAfter' : undefined
}

/** No month has under 28 days. */
function mostRows({ start, end, firstBill }: CleanBills, customers: number, rules: MonthRules): number {
  let days = 0
  for (let bill = 0; bill < firstBill[firstBill.length - 1]; bill++) days += end[bill] - start[bill]
  return Math.min(Math.ceil(days / 28), customers * (rules.monthsBefore + rules.monthsAfter))
}

export function monthRows(normalized: Normalized, rules: MonthRules): MonthRows {
  const { clean, installations, climate } = normalized
  const customers = installations.installed.length
  // Sized for the worst case: the pages that stay untouched cost no memory.
  const capacity = mostRows(clean, customers, rules)
  const firstRow = sharedArray(Int32Array, customers + 1)
  const customerOf = sharedArray(Int32Array, capacity)
  const month = sharedArray(Int32Array, capacity)
  const fromWork = sharedArray(Int16Array, capacity)
  const fields = [...usageFields, ...weatherFields]
  const arrays = fields.map((_, k) => sharedArray(Float64Array, climate || k < usageFields.length ? capacity : 0))
  const [usage, usageBefore, heating, cooling, heatingAbove, coolingAbove] = arrays
  const setAside = normalized.setAside.map((cause) => (cause && causesInAnyModel.includes(cause) ? cause : undefined))

  const account = new AccountMonths(clean)
  const billFates = new MonthFates(clean, normalized.fates)
  const stationOf = stationDaysOf(climate)
  const byCalendarMonth = new Float64Array(12)
  let row = 0
  for (let customer = 0; customer < customers; firstRow[++customer] = row) {
    if (customer % 2048 === 0) checkpoint('Spreading bills over months', customer / customers)
    if (setAside[customer]) continue
    const station = stationOf(customer)
    const sides = account.load(customer, station).sides(installations, customer, rules)
    setAside[customer] = shortfallOf(sides, rules)
    billFates.settle(customer, setAside[customer] ? undefined : sides)
    if (setAside[customer]) continue
    const { before, after } = sides
    byCalendarMonth.fill(NaN)
    for (let k = 0; k < before.length + after.length; k++, row++) {
      const isAfter = k >= before.length
      const own = isAfter ? after[k - before.length] : before[k]
      customerOf[row] = customer
      month[row] = own
      fromWork[row] = isAfter ? own - after[0] + 1 : own - before[before.length - 1] - 1
      usage[row] = account.usagePerDay(own)
      usageBefore[row] = isAfter ? byCalendarMonth[own % 12] : NaN
      if (!isAfter) byCalendarMonth[own % 12] = usage[row]
      if (!station) continue
      heating[row] = account.degreeDaysPerDay('heating', own)
      cooling[row] = account.degreeDaysPerDay('cooling', own)
      heatingAbove[row] = heating[row] - station.normal.heating
      coolingAbove[row] = cooling[row] - station.normal.cooling
    }
  }
  return {
    firstRow,
    customerOf: customerOf.subarray(0, row),
    month: month.subarray(0, row),
    fromWork: fromWork.subarray(0, row),
    values: Object.fromEntries(fields.map((field, k) => [field, arrays[k].subarray(0, row)])) as MonthRows['values'],
    setAside,
    fates: billFates.fates
  }
}
