import { checkpoint } from '@main/work/job'
import { modelledUsage, type DegreeDayModel, type SetAside, type Side } from '@shared/bills'
import type { BillsPlan } from '@shared/plan/bills'
import type { Bases } from './base-search'
import { daysInYear } from './calendar'
import type { Cleaning } from './cleaning'
import { baseCount, DegreeDays, lowestBase, type DailyWeather } from './degree-days'
import { Fate } from './fates'
import { groupByKey, membersOf } from './group'
import type { Installations } from './installations'
import type { CleanBills } from './series'
import { shortfallOf, spansOf } from './shortfall'
import { YearModels } from './year-models'
import { hasBillOnBothSides, leastDaysOf, yearsOf } from './years'

export interface Climate {
  /** Each customer's place among the stations, or −1. */
  stationOf: Int32Array
  stations: { weather: DailyWeather & { name?: string }; normal: Float64Array }[]
  bases: Bases
}

export const sideNames = ['pre', 'post'] as const
const modelFields = ['heatingBase', 'coolingBase', 'intercept', 'heatingSlope', 'coolingSlope', 'r2', 'cvRmse'] as const
const sideFields = ['bills', 'days', 'usage', ...modelFields] as const
/** A value for each customer, NaN where there is none. */
export type SideColumns = Record<keyof Side, Float64Array>

export interface AnnualUsage {
  pre: SideColumns
  post: SideColumns
  setAside: (SetAside | undefined)[]
  fates: Uint8Array
}

export const sideAt = (columns: SideColumns, row: number): Side | null =>
  Number.isNaN(columns.usage[row])
    ? null
    : (Object.fromEntries(
        sideFields.map((field) => [field, Number.isNaN(columns[field][row]) ? null : columns[field][row]])
      ) as Side)

/** Each customer's year of usage before and after. A customer's row is their account's number in the bills. */
export function annualUsage(
  { clean, bills, byAccount }: Cleaning,
  installations: Installations,
  plan: BillsPlan,
  climate?: Climate
): AnnualUsage {
  const customers = installations.installed.length
  const [blackoutDays, leastDays] = [plan.blackoutDays ?? 0, leastDaysOf(plan)]
  const spans = spansOf(bills, byAccount)
  const blank = (): SideColumns =>
    Object.fromEntries(sideFields.map((field) => [field, new Float64Array(customers).fill(NaN)])) as SideColumns
  const result = { pre: blank(), post: blank(), setAside: installations.setAside.slice(), fates: clean.fates.slice() }
  for (let row = 0; row < customers; row++) result.setAside[row] ??= faultOf(clean, row, climate)

  const models = climate && new YearModels(clean, climate.bases)
  // Station by station, so that only a few stations' running totals are in memory at a time.
  const stations = climate?.stations.length ?? 1
  const byStation = groupByKey(climate?.stationOf ?? new Int32Array(customers), stations)
  for (let station = 0, done = 0; station < stations; station++) {
    const weather = models && prepare(climate, station, models)
    for (const row of membersOf(byStation, station)) {
      if (done++ % 256 === 0) checkpoint(weather ? 'Normalizing for weather' : 'Annualizing usage', done / customers)
      const edges = {
        pre: installations.installed[row] - blackoutDays,
        post: installations.completed[row] + blackoutDays
      }
      if (hasBillOnBothSides(clean, row, edges)) result.setAside[row] = 'completedEarly'
      if (result.setAside[row]) continue
      const years: ReturnType<typeof yearsOf>[] = []
      for (let series = clean.firstSeries[row]; series < clean.firstSeries[row + 1]; series++)
        years.push(yearsOf(clean, series, edges, leastDays, weather?.degreeDays, result.fates))
      for (const side of sideNames) {
        if (years.some((year) => !year[side])) {
          result.setAside[row] ??= shortfallOf(spans, row, side, edges, leastDays)
          markIncomplete(clean, row, Fate[side], result.fates)
        } else
          writeSide(
            result[side],
            row,
            clean,
            years.map((year) => year[side] as number[]),
            weather
          )
      }
    }
  }
  models?.finish()
  return result
}

interface Station {
  degreeDays: DegreeDays
  models: YearModels
  normal: Float64Array
}

function prepare({ stations }: Climate, station: number, models: YearModels): Station {
  return { degreeDays: new DegreeDays(stations[station].weather), models, normal: stations[station].normal }
}

export function faultOf(clean: CleanBills, row: number, climate?: Climate): SetAside | undefined {
  if (clean.overlaps[row]) return 'overlap'
  if (clean.firstBill[clean.firstSeries[row]] === clean.firstBill[clean.firstSeries[row + 1]]) return 'noBills'
  return climate && climate.stationOf[row] < 0 ? 'noStation' : undefined
}

function markIncomplete(
  { firstBill, firstSeries, source }: CleanBills,
  row: number,
  used: number,
  fates: Uint8Array
): void {
  for (let bill = firstBill[firstSeries[row]]; bill < firstBill[firstSeries[row + 1]]; bill++)
    if (fates[source[bill]] === used) fates[source[bill]] = Fate.incomplete
}

/** The usage of all series is added; the other fields are the first series'. */
function writeSide(columns: SideColumns, row: number, clean: CleanBills, years: number[][], weather?: Station): void {
  columns.usage[row] = 0
  for (const year of years) {
    let days = 0
    let usage = 0
    for (const bill of year) {
      days += clean.end[bill] - clean.start[bill]
      usage += clean.usage[bill]
    }
    const isFirst = year === years[0]
    if (!weather) columns.usage[row] += (daysInYear * usage) / days
    weather?.models.ask(weather.degreeDays, year, (model) => {
      columns.usage[row] += normalUsage(model, weather.normal)
      if (isFirst) for (const field of modelFields) columns[field][row] = model[field] ?? NaN
    })
    if (!isFirst) continue
    columns.bills[row] = year.length
    columns.days[row] = days
  }
}

const normalUsage = (model: DegreeDayModel, normal: Float64Array): number =>
  modelledUsage(
    model,
    daysInYear,
    (base) => normal[base - lowestBase],
    (base) => normal[baseCount + base - lowestBase]
  )
