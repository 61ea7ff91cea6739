import { monthsOf } from '@main/bills/months/months'
import { hasColumn } from '@main/import/table'
import { headlineBasis } from '@shared/results/basis'
import { billsOf } from '../sample/customers'
import { valuesOf } from '../sample/variables'
import type { Study } from '../study'

/**
 * By row, the years that each participant of a trial had an open account after it began, within the period studied.
 * A monthly study of savings per participant is a trial if they all start in the same month. Undefined for any other.
 */
export function openYearsOf({ inputs, plan, model, customers, sample }: Study): Float64Array | undefined {
  const { months, tookPart } = customers
  if (!months || !tookPart || !sample.months || headlineBasis(plan) !== 'perParticipant') return undefined
  const { rows, customerOf, periods } = months
  const after = plan.design?.after ?? (hasColumn(rows.table, 'after') ? 'after' : 1)
  const saving = valuesOf(rows, { product: [model.headline.term, after] }, sample.centring)
  const days = hasColumn(rows.table, 'days') ? rows.numbers('days') : undefined
  const [studied, before, since] = [0, 1, 2].map(() => new Uint8Array(periods.labels.length))
  for (const row of sample.months.rows) studied[periods.codes[row]] = 1
  const years = new Float64Array(tookPart.length)
  for (let row = 0; row < saving.length; row++) {
    const period = periods.codes[row]
    if (!tookPart[customerOf[row]] || !studied[period]) continue
    if (saving[row] === 0) before[period] = 1
    if (!saving[row]) continue
    since[period] = 1
    years[customerOf[row]] += days?.[row] ? days[row] / 365 : 1 / 12
  }
  if (since.some((isAfter, period) => isAfter && before[period])) return undefined
  // Bills also tell of those who moved out too soon to have any months.
  const stage = billsOf(inputs)
  return stage ? monthsOf(stage, plan).openDays.map((open) => open / 365) : years
}
