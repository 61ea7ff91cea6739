import type { Cleaning } from '../cleaning'
import { spansOf } from '../shortfall'
import type { MonthRules } from './account-months'
import { firstDays, monthOfDay } from './calendar-months'

/**
 * The days that each customer's account was open in the whole months studied after their work. An account is open from
 * its first bill to its last, whether or not they could be used.
 */
export function openDaysAfter(
  { bills, byAccount }: Cleaning,
  completed: Float64Array,
  rules: MonthRules
): Float64Array {
  const { first: opened, last: closed } = spansOf(bills, byAccount)
  return completed.map((day, row) => {
    const first = monthOfDay(day + rules.blackoutDays - 1) + 1
    const from = Math.max(opened[row], firstDays[first])
    const to = Math.min(closed[row], firstDays[first + rules.monthsAfter] ?? Infinity)
    return to > from ? to - from : 0
  })
}
