import { findColumn, hasColumn, type Column, type Table } from '@main/import/table'
import { categoriesOf } from '@main/import/values/categories'
import { numbersOf } from '@main/import/values/numbers'
import { attempt } from '@main/work/attempt'
import type { TemperaturePlan, TemperatureUnit } from '@shared/plan/bills'
import { wordsOf } from '@shared/units'
import { greatest, group, max } from 'd3-array'
import { rowsAmong, sampledTexts } from '../reading/views'
import { stationKey } from '../weather/read-weather'
import { looksCelsius } from '../weather/temperature-units'
import { isReading, readDays, stationColumnOf } from '../weather/weather-table'
import { anything, ofType, Picker, valuesAcross, type Test } from './picker'

export const stationWords = /\b(station|stn|wban|usaf|airport|icao)\b(?! pressure)/
const notAir =
  /\b(departure|anomal\w*|dew|dewpoint|wet|soil|water|sky|feels|apparent|attributes|flag|degree days|monthly|wind|humidity|pressure)\b/
const isAirTemperature: Test = (column) => !notAir.test(wordsOf(column.name)) && ofType('number')(column)

/**
 * The layout of files of weather, from their headers and values. The first table's columns stand for all.
 * `isNamedElsewhere` says whether the customers have a station of this name. Files of a known format are
 * counted, but are not among the tables.
 */
export function suggestWeather(
  tables: Table[],
  isNamedElsewhere: (station: string) => boolean = () => false,
  fileCount = tables.length
): { suggested: TemperaturePlan; doubts: Record<string, string[]> } {
  const picker = new Picker(tables[0])
  const plan: TemperaturePlan = { ...datesOf(picker), ...temperaturesOf(picker) }
  const days = attempt(() => readDays(tables[0], plan, []))
  const byValues = days.ok ? stationColumnOf(tables[0], plan, days.value) : undefined
  const candidates = picker.remaining.filter((column) => {
    const words = wordsOf(column.name)
    const isNamedSo = stationWords.test(words) || /^(id|name|city|location|site)$/.test(words)
    return (
      (column === byValues || isNamedSo) && (fileCount > tables.length || valuesAcross(tables, column.name).length > 1)
    )
  })
  const isShared = ({ name }: Column): boolean => valuesAcross(tables, name).some(isNamedElsewhere)
  const isPlain = (column: Column): boolean => column === byValues || stationWords.test(wordsOf(column.name))
  plan.station = (candidates.find(isShared) ?? candidates.find(isPlain))?.name
  return { suggested: { ...plan, ...unitsOf(tables, plan) }, doubts: picker.doubts }
}

function datesOf(picker: Picker): TemperaturePlan {
  const isDate: Test = (column) =>
    ofType('date')(column) || sampledTexts(column).some((text) => /^\d{5}$|^\d{8}$/.test(text))
  const date = picker.first(isDate, /^date\b/) ?? picker.first(ofType('date'), /\b(date|time)/, anything)
  if (date) return { date: date.name }
  const [year, month, day] = [/^(year|yr|yyyy)$/, /^(month|mo|mon|mm)$/, /^(day|dy|da|dd|doy)$/].map(
    (pattern) => picker.first(() => true, pattern)?.name
  )
  return { year, month, day }
}

function temperaturesOf(picker: Picker): TemperaturePlan {
  const element = picker.first((column) => sampledTexts(column).includes('TMAX'), anything)
  if (element) return { element: element.name, temperature: picker.first(ofType('number'), /\bvalue\b/)?.name }
  // NOAA's files leave their daily averages blank at many stations that have hourly readings, or highs and lows.
  const hourly = picker.first(isAirTemperature, /^hourly dry ?bulb/)
  const average =
    hourly ??
    picker.pick('temperature', isAirTemperature, /\b(avg|average|mean) (dry ?bulb|temp)|\btemp\w* (avg|average|mean)\b/)
  if (average) return { temperature: average.name }
  const [high, low] = [/\b(tmax|max|maximum|high)\b/, /\b(tmin|min|minimum|low)\b/].map(
    (pattern) => picker.first(isAirTemperature, new RegExp(`(?=.*\\b(temp|tm|t2m)).*${pattern.source}`), pattern)?.name
  )
  if (high !== undefined && low !== undefined) return { high, low }
  return { temperature: picker.pick('temperature', isAirTemperature, /\b(temp|tavg|tmean|dry ?bulb|tmp|t2m)/)?.name }
}

function unitInHeader(name: string): TemperatureUnit | undefined {
  const words = wordsOf(name)
  return /(\b|temp|deg)(c|celsius)\b/.test(words) ? 'C' : /(\b|temp|deg)(f|fahrenheit)\b/.test(words) ? 'F' : undefined
}

/** No air has been measured above 57 °C, which is 135 °F. Less than a year of low readings may be a winter. */
function unitOfReadings(readings: number[], days: number): TemperatureUnit | undefined {
  const warmest = max(readings) ?? 0
  if (warmest > 135) return warmest <= 570 && days >= 300 ? 'tenthsC' : undefined
  return warmest > 57 ? 'F' : days >= 300 && looksCelsius(readings) ? 'C' : undefined
}

/** The commonest unit, and the others by file or, where a file has several, by station. */
function unitsOf(tables: Table[], plan: TemperaturePlan): Pick<TemperaturePlan, 'unit' | 'units'> {
  const measured = plan.temperature ?? plan.high
  if (measured === undefined) return {}
  if (unitInHeader(measured)) return { unit: unitInHeader(measured) }
  const found = tables.flatMap((table) => {
    const days = attempt(() => readDays(table, plan, []))
    if (!days.ok || !hasColumn(table, measured)) return []
    const values = numbersOf(findColumn(table, measured))
    const marks = plan.element === undefined ? undefined : rowsAmong(table, { column: plan.element, among: ['TMAX'] })
    const stations =
      plan.station && hasColumn(table, plan.station) ? categoriesOf(findColumn(table, plan.station)) : undefined
    const rows = [...values.keys()].filter((row) => isReading(values[row]) && marks?.[row] !== 0)
    const byStation = [...group(rows, (row) => stations?.labels[stations.codes[row]] ?? '')].flatMap(([key, own]) => {
      const unit = unitOfReadings(
        own.map((row) => values[row]),
        new Set(own.map((row) => days.value[row])).size
      )
      return unit ? [{ key, unit }] : []
    })
    return new Set(byStation.map(({ unit }) => unit)).size === 1
      ? [{ ...byStation[0], key: table.fileName }]
      : byStation
  })
  const unit = greatest(
    group(found, (one) => one.unit),
    ([, alike]) => alike.length
  )?.[0]
  const others = found.filter((one) => one.unit !== unit).map((one) => [one.key, one.unit])
  return { unit, units: others.length > 0 ? Object.fromEntries(others) : undefined }
}

/** The column of the customers' or the bills' table that names these stations: by its values, or else by its header. */
export function stationColumnIn(table: Table | undefined, isStation: (name: string) => boolean): string | undefined {
  const names = (column: Column): boolean => {
    const texts = sampledTexts(column)
    return 2 * texts.filter(isStation).length > texts.length
  }
  const columns = table?.columns ?? []
  const isNamedSo = ({ name }: Column): boolean => stationWords.test(wordsOf(name))
  return (columns.filter(isNamedSo).find(names) ?? columns.find(names) ?? columns.find(isNamedSo))?.name
}

export const isAmongStations = (stations: Iterable<string>): ((name: string) => boolean) => {
  const keys = new Set([...stations].map(stationKey))
  return (name) => keys.has(stationKey(name))
}
