import type { Cleaning } from '@main/bills/cleaning'
import { farthestAnchor, leastDaysOf } from '@main/bills/years'
import { billsOf } from '@main/study/sample/customers'
import { counted, listed } from '@shared/format'
import type { BillsPlan, WeatherPlan } from '@shared/plan/bills'
import { matchPlanOf } from '@shared/plan/match'
import { panelDefaults } from '@shared/plan/panel'
import type { Plan } from '@shared/plan/plan'
import { fuelOf } from '@shared/units'
import { sentences } from '../content'
import type { Context } from './context'

/** What was done to the rows as they were exported. The files' own layout may say more than the plan does. */
function readingWords({ rows = [], thermsPerCcf }: BillsPlan, { tables, convertedUnits, unit }: Cleaning): string {
  const has = (key: 'parts' | 'days' | 'month' | 'readings'): boolean =>
    tables.some(({ layout }) => layout[key] !== undefined)
  const chosen = rows.map(({ column, among }) => `${column} is ${listed(among.map(String)).replace(' and ', ' or ')}`)
  return sentences(
    rows.length > 0 && `Only the bills whose ${listed(chosen)} were used.`,
    convertedUnits.length > 0 &&
      `Usage in ${listed(convertedUnits)} was converted to ${unit}${thermsPerCcf ? `, at ${thermsPerCcf} therms to the CCF` : ''}.`,
    has('parts') && 'The parts of a bill, such as peak and off-peak, were added.',
    has('days') && 'A bill starts its stated number of days before its read date.',
    has('month') && 'Each bill is a calendar month.',
    has('readings') &&
      'Readings were added up to calendar months. A month needed 90% of its readings, and was scaled up to the whole.'
  )
}

function cleaningWords({ estimated }: BillsPlan, { tables }: Cleaning): string {
  const hasOnlyReadDates = tables.some(({ layout: { end, start, days } }) => end && !start && !days)
  return sentences(
    'Duplicate and cancelled bills were dropped, and the meters of an account were joined or added.',
    tables.some(({ layout }) => layout.start) && 'Whether a bill includes its end date was settled for each account.',
    estimated !== undefined && 'Each estimated bill was merged into the next actual read.',
    hasOnlyReadDates &&
      'A period at least 1.7 times the meter’s median length, with under 0.65 of the usage per day beside it, was taken to hide a missing bill, and dropped.'
  )
}

function periodWords({ panel }: Plan, bills: BillsPlan, borrowsDates: boolean): string {
  const blackout = bills.blackoutDays ? `, leaving out ${counted(bills.blackoutDays, 'day')} on each side` : ''
  const { monthsBefore, monthsAfter, leastMonths } = { ...panelDefaults, ...panel }
  return sentences(
    panel
      ? `Each bill was spread evenly over its days, and a calendar month was used if bills cover all of it. Up to ${counted(monthsBefore, 'month')} were taken before the work and ${monthsAfter} after its completion${blackout}. A customer needed ${counted(leastMonths, 'month')} on each side.`
      : `A year of bills was taken before the work and a year after its completion${blackout}. Each year needed ${leastDaysOf(bills)} days of bills, beginning within ${farthestAnchor} days of that gap.`,
    'A date of work before 1950 or after 2100 was taken for a placeholder, and its customer set aside.',
    borrowsDates && 'The comparison group took the participants’ dates in turn.'
  )
}

function weatherWords(plan: Plan, { heatingBase, coolingBase, typicalYear }: WeatherPlan): string {
  const normal = typicalYear
    ? 'the typical year supplied'
    : 'a normal year, each calendar day averaged over the weather record'
  if (plan.panel)
    return `Heating and cooling degree days are counted from ${heatingBase ?? 60} and ${coolingBase ?? 70} °F. Normal weather is that of ${normal}.`
  const cools = fuelOf(plan) !== 'gas'
  const base = (kind: string, fixed?: number): string =>
    `The ${kind} base was ${fixed === undefined ? 'searched from 30 to 90 °F' : `fixed at ${fixed} °F`}.`
  return sentences(
    `For each customer and year, usage per day was regressed on heating${cools ? ' and cooling' : ''} degree days per day, weighted by days.`,
    base('heating', heatingBase),
    cools && base('cooling', coolingBase),
    `Of the candidates with positive coefficients, the one with the best adjusted R² was kept. A year’s usage is that model’s total for ${normal}.`
  )
}

export function billWords({ inputs, printedPlan: plan, study }: Context): string[] {
  const [{ bills }, cleaning] = [plan, billsOf(inputs)?.cleaning]
  if (!bills || !cleaning) return []
  const borrowsDates = study.sample.sides?.comparison !== 0 && !matchPlanOf(plan)
  const withoutWeather = plan.panel
    ? ''
    : 'A year’s usage is 365 times the usage per day. It is not adjusted for weather.'
  return [
    sentences(readingWords(bills, cleaning), cleaningWords(bills, cleaning)),
    sentences(fuelOf(plan) !== 'gas' && 'Bills with zero usage were dropped.'),
    periodWords(plan, bills, borrowsDates),
    bills.weather ? weatherWords(plan, bills.weather) : withoutWeather
  ]
}
