import type { Inputs } from '@main/import/inputs'
import { isoDate } from '@main/import/values/dates'
import { checkpoint } from '@main/work/job'
import type { TemperaturePlan, WeatherPlan } from '@shared/plan/bills'
import { entryFor } from '@shared/plan/by-column'
import { matchKey } from '@shared/plan/variable'
import { refuse, type Problem } from '@shared/problems'
import { max } from 'd3-array'
import type { Climate } from '../annual-usage'
import { calendarDayName } from '../calendar'
import { baseCount, calendarCounts, lowestBase, normalYear } from '../degree-days'
import { readWeather, stationKey, type StationRecord, type WeatherRecord } from './read-weather'
import { looksCelsius, refuseUnitChange } from './temperature-units'

export interface StudyClimate extends Climate {
  fileName: string
  span: { from: string; to: string }
  /** The records that some customer has. */
  observed: StationRecord[]
  typical: StationRecord[]
  warnings: Problem[]
}

export interface Located {
  count: number
  idAt(row: number): string
  /** Each customer's station, or '' for none. Absent where no table names any. */
  stations?: string[]
}

/** The weather and the normal year of each station that a customer names. */
export function climateOf(inputs: Inputs, plan: WeatherPlan, customers: Located, gas: boolean): StudyClimate {
  const { typicalYear } = plan
  const wanted = [...new Set(customers.stations)].filter(Boolean)
  const observed = readWeather(inputs, 'weather', plan, wanted)
  const typical = typicalYear && readWeather(inputs, 'typicalYear', typicalYear, wanted)
  const observedAt = stationsOf(customers, observed)
  const typicalAt = typical ? stationsOf(customers, typical) : observedAt

  const stations: Climate['stations'] = []
  const places = new Map<number, number>()
  const stationOf = observedAt.map((station, row) => {
    if (station < 0 || typicalAt[row] < 0) return -1
    // Customers who share a record may still have different typical years.
    const pair = typicalAt[row] * observed.stations.length + station
    if (!places.has(pair)) {
      places.set(pair, stations.length)
      const normal = normalOf((typical ?? observed).stations[typicalAt[row]])
      stations.push({ weather: observed.stations[station], normal })
    }
    return places.get(pair) as number
  })

  const range = (fixed?: number): [number, number] => [fixed ?? lowestBase, fixed ?? lowestBase + baseCount - 1]
  const ends = observed.stations.flatMap(({ days }) => [days[0], days[days.length - 1]]).sort((a, b) => a - b)
  return {
    stationOf,
    stations,
    bases: { heating: range(plan.heatingBase), cooling: gas ? null : range(plan.coolingBase) },
    fileName: observed.fileName,
    span: { from: isoDate(ends[0]), to: isoDate(ends[ends.length - 1]) },
    observed: checkedStations(observed, observedAt, plan),
    typical: typical ? checkedStations(typical, typicalAt, typicalYear) : [],
    warnings: [...observed.warnings, ...(typical?.warnings ?? [])]
  }
}

/** Each customer's station in the record, or −1 where they name none. */
function stationsOf({ count, stations, idAt }: Located, record: WeatherRecord): Int32Array {
  const places = new Int32Array(count)
  const names = record.stations.map(({ name = '' }) => name)
  const file = record.fileName
  if (names.length === 1 && (!stations || names[0] === '')) return places
  if (!stations) refuse('customersLackStation', { file, known: names })
  const known = new Map([['', names.length === 1 ? 0 : -1]])
  return places.map((_, row) => {
    const station = stations[row]
    if (!known.has(station)) {
      const exact = names.findIndex((name) => matchKey(name) === matchKey(station))
      const near = exact >= 0 ? [exact] : [...names.keys()].filter((i) => stationKey(names[i]) === stationKey(station))
      if (near.length !== 1) refuse('unknownStation', { id: idAt(row), station, file, known: names })
      known.set(station, near[0])
    }
    return known.get(station) as number
  })
}

function normalOf(station: StationRecord): Float64Array {
  checkpoint('Working out a normal year')
  const counts = calendarCounts(station)
  if (counts.includes(0))
    refuse('weatherNotFullYear', {
      file: station.files[0],
      station: station.name,
      first: calendarDayName(counts.indexOf(0)),
      days: counts.filter((count) => count === 0).length
    })
  return normalYear(station)
}

/** The stations in use, unless one is in the wrong unit. A station or file for which `units` repeats `unit` is taken on trust. */
function checkedStations(
  record: WeatherRecord,
  places: Int32Array,
  { unit = 'F', units }: TemperaturePlan
): StationRecord[] {
  const used = new Set(places)
  const stations = record.stations.filter((_, place) => used.has(place))
  for (const station of stations) {
    const { name, files, temperatures } = station
    if ([name ?? '', ...files].some((key) => entryFor(units, key) === unit)) continue
    const place = { file: files[0], station: name }
    if (station.units.includes('F') && looksCelsius(temperatures))
      refuse('temperaturesLookCelsius', { ...place, warmest: max(temperatures) as number })
    refuseUnitChange(station, place)
  }
  return stations
}
