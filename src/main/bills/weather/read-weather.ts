import { withoutZeros } from '@main/import/ids'
import type { Inputs, SourceFile } from '@main/import/inputs'
import type { TemperaturePlan, TemperatureUnit } from '@shared/plan/bills'
import { entryFor } from '@shared/plan/by-column'
import { matchKey } from '@shared/plan/variable'
import { problem, refuse, type Problem } from '@shared/problems'
import { group, greatest, mean } from 'd3-array'
import type { DailyWeather } from '../degree-days'
import { runsOf, stemOf } from '../reading/file-names'
import { condensed, filesOf, readWithConventions } from '../reading/source'
import { firstLineOf, knownLayoutOf } from './known-layouts'
import { stretchesOf, weatherColumns, type Stretch } from './weather-table'

export type WeatherRole = 'weather' | 'typicalYear'

/** One station's daily means in °F, from all the files that have any. */
export interface StationRecord extends DailyWeather {
  /** Absent where the weather is of one station, which serves every customer. */
  name?: string
  files: string[]
  /** The units that its files were read in. */
  units: TemperatureUnit[]
}

export interface WeatherRecord {
  /** Of the first file. */
  fileName: string
  stations: StationRecord[]
  warnings: Problem[]
}

const fewestDays = 14

export const stationKey = (name: string): string => withoutZeros(matchKey(name))

/** Reads observed weather or a typical year. Files without a column of stations are matched by name to those `wanted`. */
export function readWeather(inputs: Inputs, role: WeatherRole, plan: TemperaturePlan, wanted: string[]): WeatherRecord {
  const files = filesOf(inputs, role)
  const stationOfFile = stationsOfFiles(files, plan, wanted)
  const warnings: Problem[] = []
  const stretches = files.flatMap((file, place) =>
    stretchesOfFile(inputs, file, plan, stationOfFile[place], warnings).map((stretch) => ({
      ...stretch,
      station: stretch.station ?? stationOfFile[place],
      file: file.name
    }))
  )
  const byStation = group(stretches, ({ station }) => matchKey(station ?? ''))
  const stations = [...byStation.values()].map(joined)
  // A mistyped name takes its days from the station that was meant.
  const strays = stations.filter(({ days }) => days.length < fewestDays && stations.length > 1)
  if (strays.length > 0)
    warnings.push(problem('strayStations', { file: strays[0].files[0], stations: strays.map(({ name = '' }) => name) }))
  return { fileName: files[0].name, stations, warnings: condensed(warnings) }
}

function stretchesOfFile(
  inputs: Inputs,
  file: SourceFile,
  chosen: TemperaturePlan,
  stationOfFile: string | undefined,
  warnings: Problem[]
): Stretch[] {
  const known = knownLayoutOf(file)
  const plan = known?.plan ?? chosen
  const unitOf = (station = stationOfFile ?? ''): TemperatureUnit =>
    entryFor(plan.units, file.name) ?? entryFor(plan.units, station) ?? plan.unit ?? 'F'
  return readWithConventions(
    file,
    plan.source,
    weatherColumns(plan),
    (table) => {
      const own = known ? [] : [...table.warnings]
      const stretches = stretchesOf(table, plan, unitOf, own, known?.missingFrom)
      warnings.push(...own)
      return stretches
    },
    () => inputs.plan.source
  )
}

/** What a file's station might be called: any run of words in its name, or in an EPW file's first line. */
export const namesInFile = (file: SourceFile): string[] =>
  [stemOf(file.name), ...(knownLayoutOf(file) ? firstLineOf(file).split(',').slice(1, 6) : [])]
    .flatMap((text) => [...runsOf(text).values()])
    .flatMap((run) => [run, run.replace(/[._-]/g, ' ')])

/** Each file's station among those `wanted`. One file, or several that name none, serve all. */
export function stationsOfFiles(files: SourceFile[], plan: TemperaturePlan, wanted: string[]): (string | undefined)[] {
  if (files.length === 1) return [undefined]
  const byKey = new Map(wanted.map((station) => [stationKey(station), station]))
  const stations = files.map((file) => {
    const found = namesInFile(file).flatMap((name) => byKey.get(stationKey(name)) ?? [])
    return entryFor(plan.stationOfFile, file.name) ?? greatest(found, ({ length }) => length)
  })
  return stations.some(Boolean) ? stations.map((station, file) => station ?? stemOf(files[file].name)) : stations
}

/** Two downloads of one station agree where they overlap, to within rounding and late corrections. */
const mostDisagreement = 1.5

function joined(stretches: (Stretch & { file: string })[]): StationRecord {
  const byDay = new Map<number, number>()
  for (const { days, temperatures, file, station } of stretches) {
    const gaps = days.flatMap((day, i) =>
      byDay.has(day) ? Math.abs((byDay.get(day) as number) - temperatures[i]) : []
    )
    if (gaps.length >= 14 && (mean(gaps) as number) > mostDisagreement)
      refuse('weatherFilesDisagree', { file, other: stretches[0].file, station, days: gaps.length })
    days.forEach((day, i) => byDay.set(day, temperatures[i]))
  }
  const days = [...byDay.keys()].sort((a, b) => a - b)
  return {
    name: stretches[0].station,
    files: stretches.map(({ file }) => file),
    units: [...new Set(stretches.map(({ unit }) => unit))],
    days,
    temperatures: days.map((day) => byDay.get(day) as number)
  }
}
