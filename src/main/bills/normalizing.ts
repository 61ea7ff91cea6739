import { isoDate, unreadableDates } from '@main/import/values/dates'
import type { Inputs } from '@main/import/inputs'
import { findColumn } from '@main/import/table'
import { keyOf } from '@main/work/key'
import { oncePer } from '@main/work/once-per'
import { Cache } from '@main/work/cache'
import { billFates } from '@shared/bills'
import type { BillsPlan } from '@shared/plan/bills'
import { refuse, type Problem } from '@shared/problems'
import { fuelOf } from '@shared/units'
import { annualUsage, type AnnualUsage } from './annual-usage'
import type { Cleaning } from './cleaning'
import { climateOf, type StudyClimate } from './weather/climate'
import { named } from './columns'
import { Fate } from './fates'
import { datesOfWork, installationsOf, isRealDate } from './installations'
import { type Comparison, comparisonKey, comparisonOf } from './matching/comparison'
import { outOfLineCounts } from './out-of-line'
import type { Tracking } from './tracking'
import { locate, stationColumn } from './weather/locate'

/** Every customer's usage before and after, and how it came about. */
export interface Normalized extends AnnualUsage, Comparison {
  key: string
  climate?: StudyClimate
  /** How many bills met each fate. */
  fateCounts: number[]
  /** How many of each customer's bills are far out of line. */
  outOfLine: Float64Array
  warnings: Problem[]
}

/** Held by the cleaning, so that nothing outlives it. A study, its placebo and its pool unmatched are shown together. */
const recent = oncePer((_: Cleaning) => new Cache<Normalized>(3))

export function normalizedOf(
  inputs: Inputs,
  plan: BillsPlan,
  tracking: Tracking,
  cleaning: Cleaning,
  claimed: Float64Array | undefined
): Normalized {
  const { table } = tracking
  const { weather } = plan
  const installed = datesOfWork(tracking, plan.installed)
  const tookPart =
    tracking.tookPart ?? Uint8Array.from(installed, (day, row) => (claimed?.[row] || !Number.isNaN(day) ? 1 : 0))
  const dateColumns = named(plan.installed, plan.completed)
  const recodings = named(...dateColumns, weather && stationColumn(weather, tracking)).map(tracking.recoding)
  const weatherFiles = inputs.files
    .filter(({ role }) => weather && (role === 'weather' || role === 'typicalYear'))
    .map(({ role, name, sha256 }) => [role, name, sha256])
  const sides = [Buffer.from(tookPart).toString('base64'), comparisonKey(inputs, tracking)]
  const key = keyOf(cleaning.key, plan, recodings, weatherFiles, sides)

  return recent(cleaning).get(key, () => {
    if (!installed.some(isRealDate))
      refuse('billsColumnEmpty', { file: table.fileName, column: plan.installed, kind: 'dates' })
    const warnings = dateColumns.flatMap((name) => unreadableDates(findColumn(table, name)) ?? [])
    const customers = plan.untracked === 'comparison' ? cleaning.bills.accounts : table.rowCount
    const completed = plan.completed === undefined ? undefined : datesOfWork(tracking, plan.completed)
    const installations = installationsOf(customers, installed, completed, tookPart)
    const climate =
      weather &&
      climateOf(inputs, weather, locate(weather, tracking, cleaning, customers), fuelOf(inputs.plan) === 'gas')
    if (customers > table.rowCount && climate?.stationOf.subarray(table.rowCount).every((station) => station < 0))
      refuse('comparisonLacksStation')
    const comparison = comparisonOf(inputs, tracking, cleaning, installations, climate)
    const usage = annualUsage({ ...cleaning, clean: comparison.clean }, comparison.installations, plan, climate)
    // A later participant's bills go on, so what looks like a gap is where their own work begins.
    const setAside = usage.setAside.map((cause, row) =>
      cause === 'gapPost' && comparison.later?.[row] ? 'workTooSoon' : cause
    )
    const fateCounts = settleFates(cleaning, usage.fates, customers)
    if (climate) refuseUncovered(cleaning, climate, fateCounts)
    return {
      ...usage,
      ...comparison,
      setAside,
      key,
      climate,
      fateCounts,
      outOfLine: outOfLineCounts(cleaning.clean, customers),
      warnings: [...warnings, ...(climate?.warnings ?? [])]
    }
  })
}

/** Marks the cleaned bills of the accounts after the customers as untracked, and counts every fate. */
function settleFates(
  { clean: { firstBill, firstSeries, source } }: Cleaning,
  fates: Uint8Array,
  customers: number
): number[] {
  for (let bill = firstBill[firstSeries[customers]]; bill < firstBill[firstBill.length - 1]; bill++)
    fates[source[bill]] = Fate.untracked
  const counts = billFates.map(() => 0)
  for (let bill = 0; bill < fates.length; bill++) counts[fates[bill]]++
  return counts
}

function refuseUncovered({ clean }: Cleaning, climate: StudyClimate, fateCounts: number[]): void {
  const covered = [Fate.blackout, Fate.outsideYear, Fate.incomplete, Fate.pre, Fate.post]
  if (fateCounts[Fate.noWeather] === 0 || covered.some((fate) => fateCounts[fate] > 0)) return
  const bills = clean.firstBill[clean.firstBill.length - 1]
  const from = isoDate(clean.start.subarray(0, bills).reduce((a, b) => Math.min(a, b)))
  const to = isoDate(clean.end.subarray(0, bills).reduce((a, b) => Math.max(a, b)))
  refuse('weatherMissesBills', { file: climate.fileName, weather: climate.span, bills: { from, to } })
}
