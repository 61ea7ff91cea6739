import { findColumn, type Column, type Table } from '@main/import/table'
import { categoriesOf } from '@main/import/values/categories'
import { textAt } from '@main/import/values/text'
import { checkpoint } from '@main/work/job'
import type { TemperaturePlan, TemperatureUnit } from '@shared/plan/bills'
import { refuse, type Problem } from '@shared/problems'
import { wordsOf } from '@shared/units'
import { extent, group, rollup } from 'd3-array'
import { dayOf } from '../calendar'
import { named, requiredColumn } from '../columns'
import type { DailyWeather } from '../degree-days'
import { groupByKey, membersOf } from '../group'
import { holdsTimes } from '../reading/readings'
import { otherColumns, rowsAmong } from '../reading/views'
import { mixedUnitsIn } from './temperature-units'

/** One station's days in one file. */
export interface Stretch extends DailyWeather {
  /** Absent where the file names no stations. */
  station?: string
  unit: TemperatureUnit
}

export const weatherColumns = (plan: TemperaturePlan): string[] =>
  named(plan.date, plan.year, plan.month, plan.day, plan.temperature, plan.high, plan.low, plan.element, plan.station)

const fahrenheitOf: Record<TemperatureUnit, (value: number) => number> = {
  F: (value) => value,
  C: (value) => (value * 9) / 5 + 32,
  tenthsC: (value) => (value * 9) / 50 + 32
}

/** Weather services write −99, 999.9, −9999 and the like for a reading that they lack. */
export const isReading = (value: number, unit?: TemperatureUnit): boolean =>
  value > (unit === 'tenthsC' ? -999 : -99) && value < 999

/** Each station's daily means in °F, from daily or hourly rows. */
export function stretchesOf(
  table: Table,
  plan: TemperaturePlan,
  unitOf: (station?: string) => TemperatureUnit,
  warnings: Problem[],
  missingFrom = Infinity
): Stretch[] {
  const days = readDays(table, plan, warnings)
  const stations = plan.station === undefined ? undefined : categoriesOf(findColumn(table, plan.station))
  const unnamed = stations ? undefined : stationColumnOf(table, plan, days)
  if (unnamed) refuse('severalStations', { file: table.fileName, column: unnamed.name })
  const labels = stations?.labels ?? [undefined]
  // Full-width letters and digits name the same station.
  const keys = stations?.keys.map((key) => key.normalize('NFKC')) ?? ['']
  const firstCodes = new Map([...keys.entries()].reverse().map(([code, key]) => [key, code]))
  const alike = keys.map((key) => firstCodes.get(key) as number)
  const byStation = groupByKey(
    Int32Array.from(days, (day, row) => (Number.isNaN(day) ? -1 : (alike[stations?.codes[row] ?? 0] ?? -1))),
    labels.length
  )
  const measures = measuresOf(table, plan, warnings)
  const unitAt = mixedUnitsIn(otherColumns(table, weatherColumns(plan)))
  const stretches = labels.map((station, code): Stretch => {
    checkpoint('Reading the weather', code / labels.length)
    const usualUnit = unitOf(station)
    const [first, second = first] = measures.map(({ column, values, marks }) =>
      dailyMeans(membersOf(byStation, code), days, (row) => {
        const value = values[row]
        const unit = unitAt?.(row) ?? usualUnit
        if (marks?.[row] === 0 || !isReading(value, unit) || value >= missingFrom) return NaN
        const fahrenheit = fahrenheitOf[unit](value)
        if (fahrenheit < -100 || fahrenheit > 140)
          refuse('impossibleTemperature', { file: table.fileName, row: table.sheetRows[row], column, value, unit })
        return fahrenheit
      })
    )
    const recorded = [...first.keys()].filter((day) => second.has(day))
    const temperatures = recorded.map((day) => ((first.get(day) as number) + (second.get(day) as number)) / 2)
    return { station, unit: usualUnit, days: recorded, temperatures }
  })
  if (stretches.every(({ days }) => days.length === 0))
    refuse('billsColumnEmpty', { file: table.fileName, column: measures[0].column, kind: 'numbers' })
  return stretches.filter(({ days }) => days.length > 0)
}

/** The temperature, or the high and the low. `marks` has 1 for the rows that hold it, where not all do. */
function measuresOf(
  table: Table,
  { temperature, high, low, element }: TemperaturePlan,
  warnings: Problem[]
): { column: string; values: Float64Array; marks?: Uint8Array }[] {
  const columns = temperature === undefined ? named(high, low) : [temperature]
  if (temperature === undefined && columns.length < 2)
    refuse('weatherLacksColumn', { file: table.fileName, what: 'temperature' })
  const measures = columns.map((column) => ({ column, values: requiredColumn(table, column, 'numbers', warnings) }))
  if (element === undefined) return measures
  return ['TMAX', 'TMIN'].map((name) => ({
    ...measures[0],
    marks: rowsAmong(table, { column: element, among: [name] })
  }))
}

/** Without a year, as in a typical year, the days are those of a leap year. Without a month, they count through the year. */
export function readDays(table: Table, { date, year, month, day }: TemperaturePlan, warnings: Problem[]): Float64Array {
  if (date !== undefined) return requiredColumn(table, date, 'dates', warnings)
  if (day === undefined || (month ?? year) === undefined)
    refuse('weatherLacksColumn', { file: table.fileName, what: 'date' })
  const [years, months, days] = [year, month, day].map((name) =>
    name === undefined ? undefined : requiredColumn(table, name, 'numbers', warnings)
  )
  return (days as Float64Array).map((ofMonth, row) => {
    const [written, first] = [years?.[row] ?? 2000, months?.[row] ?? 1]
    const ofYear = written < 100 ? written + (written < 50 ? 2000 : 1900) : written
    const found = dayOf(ofYear, first, ofMonth)
    return ofMonth >= 1 && first >= 1 && first <= 12 && found < dayOf(ofYear, months ? first + 1 : 13, 1) ? found : NaN
  })
}

/** A day with under half the station's usual number of readings has no mean: they could all be from the night. */
function dailyMeans(rows: Int32Array, days: Float64Array, temperatureAt: (row: number) => number): Map<number, number> {
  const byDay = new Map<number, { sum: number; readings: number }>()
  for (const row of rows) {
    const temperature = temperatureAt(row)
    if (Number.isNaN(temperature)) continue
    const day = byDay.get(days[row]) ?? { sum: 0, readings: 0 }
    day.sum += temperature
    if (day.readings++ === 0) byDay.set(days[row], day)
  }
  const usual = Int32Array.from(byDay.values(), ({ readings }) => readings).sort()[byDay.size >> 1]
  const kept = [...byDay].filter(([, { readings }]) => 2 * readings >= Math.min(usual, 24)).sort(([a], [b]) => a - b)
  return new Map(kept.map(([day, { sum, readings }]) => [day, sum / readings]))
}

const sampledDays = 12

/** Hours run from about midnight to the evening, as 18 or as 1800. */
function areHours(values: number[]): boolean {
  const [first = NaN, last = NaN] = extent(values, (value) => (value % 100 === 0 ? value / 100 : value))
  return first <= 3 && last >= 18 && last <= 24
}

/**
 * The column, whatever its name, that tells several stations apart; unnamed, they would be averaged as if they were the
 * hours of one. It has the same few values from day to day, and shares each day's rows evenly among them.
 */
export function stationColumnOf(table: Table, plan: TemperaturePlan, days: Float64Array): Column | undefined {
  const columns = otherColumns(table, weatherColumns(plan))
  const byName = columns.find(({ name }) => /^station( id| name)?$/.test(wordsOf(name)))
  if (byName && categoriesOf(byName).labels.length > 1) return byName
  const sampled = new Set(
    Array.from({ length: sampledDays }, (_, i) => days[Math.floor(((i + 0.5) * days.length) / sampledDays)])
  )
  const rows = [...days.keys()].filter((row) => sampled.has(days[row]) && !Number.isNaN(days[row]))
  const rowsOfDays = [...group(rows, (row) => days[row]).values()]
  return columns.find((column) => {
    const values = new Set(rows.map((row) => textAt(column, row)))
    const isOfHours =
      /\b(hour\w*|hr|hh|he|time\w*|min\w*|mn)\b/.test(wordsOf(column.name)) || areHours([...values].map(Number))
    if (values.has('') || values.has('AM') || isOfHours || holdsTimes(column)) return false
    const even = rowsOfDays.filter((own) => {
      const counts = rollup(
        own,
        ({ length }) => length,
        (row) => textAt(column, row)
      )
      const [fewest = 0, most = 0] = extent(counts.values())
      return counts.size > 1 && counts.size >= 0.8 * values.size && fewest >= 0.75 * most
    })
    return even.length >= 0.75 * rowsOfDays.length && rowsOfDays.length > 3
  })
}
