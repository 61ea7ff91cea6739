import { count, counted, quoted } from '../format'
import type { TemperatureUnit } from '../plan/bills'
import { wayOut } from './audience'
import { examples, inPlan, type Place, type Span } from './bills'

interface Station {
  file: string
  station?: string
}
interface Month {
  month: string
  mean: number
}

export const temperatureUnitNames: Record<TemperatureUnit, string> = { F: '°F', C: '°C', tenthsC: 'tenths of °C' }

const ofStation = (station?: string): string => (station === undefined ? '' : ` for station ${quoted(station)}`)

export const weatherProblems = {
  weatherLacksColumn: ({ file, what }: { file: string; what: 'date' | 'temperature' }): string =>
    `Say which column of ${file} holds the ${what}` +
    wayOut({
      window: '.',
      plan:
        what === 'date'
          ? ': "date" is required, unless "month" and "day" are given.'
          : ': "temperature" is required, unless "high" and "low" are given.'
    }),
  unknownStation: ({
    id,
    station,
    file,
    known
  }: {
    id: string
    station: string
    file: string
    known: string[]
  }): string =>
    `The weather station ${quoted(station)} (of customer ${quoted(id)}) is unknown: ${file} has temperatures only for ` +
    `${examples(known)}. Correct the station's name, or add its temperatures.`,
  comparisonLacksStation: (): string =>
    'The accounts that only the bills have need a weather station. ' +
    wayOut({
      window: 'Choose the “Station in the bills”, or one for “Customers with no station”.',
      plan: 'Name the bills’ column as "billsStation", or give a "defaultStation".'
    }),
  severalStations: ({ file, column }: { file: string; column: string }): string =>
    `${file} holds several weather stations (column ${quoted(column)}). Say which column names the station${inPlan('station')}.`,
  customersLackStation: ({ file, known }: { file: string; known: string[] }): string =>
    `${file} has several weather stations (${examples(known)}), and nothing says which is each customer’s. ` +
    wayOut({
      window: 'Choose the station’s column in the tracking table or in the bills.',
      plan: 'Name the column as "customerStation" or "billsStation".'
    }),
  weatherFilesDisagree: ({ file, other, station, days }: Station & { other: string; days: number }): string =>
    `${file} and ${other} give different temperatures${ofStation(station)} on the same ${counted(days, 'day')}. If they are different ` +
    `stations, say which is each customer’s${inPlan('customerStation')} and each file’s${inPlan('stationOfFile')}. If one is in °C, give it its own unit${inPlan('units')}.`,
  weatherMissesBills: ({ file, weather, bills }: { file: string; weather: Span; bills: Span }): string =>
    `The weather in ${file} does not cover the bills: it runs from ${weather.from} to ${weather.to}, the bills from ${bills.from} to ` +
    `${bills.to}, and no bill has temperatures for 90% of its days. Use daily or hourly weather for the period of the bills.`,
  weatherNotFullYear: (gap: Station & { first: string; days: number }): string =>
    `The weather in ${gap.file}${ofStation(gap.station)} does not cover every calendar day, which a normal year needs: it lacks ` +
    `${counted(gap.days, 'day')}, the first being ${gap.first}. Use a longer record, or a complete typical year.`,
  impossibleTemperature: (place: Place & { column: string; value: number; unit: TemperatureUnit }): string =>
    `Row ${place.row} of ${place.file} has ${place.value} in column ${quoted(place.column)}, which is no air temperature in ${temperatureUnitNames[place.unit]}. ` +
    `Check the column, and whether it is in °F, °C or tenths of °C${inPlan('unit')}.`,
  temperaturesLookCelsius: ({ file, station, warmest }: Station & { warmest: number }): string =>
    `The warmest day in ${file}${ofStation(station)} is ${count(warmest)}°, so the temperatures look like Celsius, though they are read as °F. ` +
    `Say that they are in °C${wayOut({ window: '', plan: ' ("unit" in the plan, or "units" for one station or file)' })}.`,
  temperatureUnitChanges: ({ file, station, cold, warm }: Station & { cold: Month; warm: Month }): string =>
    `The temperatures in ${file}${ofStation(station)} seem to change between °F and °C: they average ${count(warm.mean)}° in ${warm.month} and ` +
    `${count(cold.mean)}° in ${cold.month}. Add each download as a file of its own, so that each can have its own unit${inPlan('units')}.`,

  strayStations: ({ file, stations }: { file: string; stations: string[] }): string =>
    `${file} has only a few days for ${counted(stations.length, 'station')} (${examples(stations)}). If a name is mistyped, its days are missing from the station that was meant.`,
  billsWithoutWeather: ({ file, bills, weather }: { file: string; bills: number; weather: Span }): string =>
    `The weather in ${file} (${weather.from} to ${weather.to}) does not cover ${counted(bills, 'bill')}: ` +
    'a bill with temperatures for under 90% of its days is dropped.',
  weatherUnused: ({ file }: { file: string }): string =>
    `${file} is not used: usage is annualized by days until the weather's columns are named${inPlan('weather')}.`
}
