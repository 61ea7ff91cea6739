import { count, counted, listed } from './format'
import type { SavingsByMonth } from './queries/monthly'

/** What the months before the work say of the model. */
export function monthsBeforeWords({ months, failing, isTrendHidden }: SavingsByMonth): string {
  const before = months.filter(({ month }) => month < 0).length
  if (before < 2)
    return 'This model has no months before the work to test it on: they are its baseline, or are left out.'
  const trend = isTrendHidden ? ' Without a comparison group, a steady trend would not show here.' : ''
  if (failing.length === 0) {
    return `The ${count(before)} months before the work show no more than chance would, as they should.${trend}`
  }
  const named = `${failing.length > 1 ? 'months' : 'month'} ${listed(
    failing.map((month) => `−${-month}`),
    6
  )}`
  return `Before the work, ${counted(failing.length, 'month is', 'months are')} further from zero than chance allows (${named}). Participants were already changing in a way that the model misses, and some of that may count as savings.${trend}`
}

/** How to read the chart of savings by month. */
export function savingsByMonthNote({ customers, of }: SavingsByMonth): string {
  const part =
    customers < of ? ` It is fitted to ${count(customers)} of the ${count(of)} customers, drawn at random.` : ''
  return `Each point is what the headline would be if the whole year were like that month. The first and the last take in any months beyond them.${part}`
}
