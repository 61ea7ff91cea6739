import { hasColumn } from '@main/import/table'
import type { WeatherPlan } from '@shared/plan/bills'
import { matchKey } from '@shared/plan/variable'
import type { Climate } from '../annual-usage'
import type { Cleaning } from '../cleaning'
import { named } from '../columns'
import { textOnFirstBill } from '../reading/read-bills'
import type { Tracking } from '../tracking'
import type { Attribute } from './matches'

/** The names by which a plan may call the customers' weather station. */
export const stationNames = (weather: WeatherPlan | undefined): string[] =>
  named(weather?.customerStation, weather?.billsStation, weather?.station)

/** A customer's value is the tracking table's, or else that on their first bill. A station is the one whose weather they get. */
export function valuesWithin(
  name: string,
  tracking: Pick<Tracking, 'table' | 'categories'>,
  cleaning: Cleaning,
  weather: WeatherPlan | undefined,
  climate: Climate | undefined
): Attribute {
  if (climate && stationNames(weather).some((station) => matchKey(station) === matchKey(name)))
    return { name, keyAt: (row) => String(climate.stationOf[row]) }
  const isBilled = cleaning.tables.some((table) => hasColumn(table, name))
  const tracked = isBilled && !hasColumn(tracking.table, name) ? undefined : tracking.categories(name)
  const onFirstBill = (row: number): string => (isBilled ? matchKey(textOnFirstBill(cleaning, row, name)) : '')
  return { name, keyAt: (row) => tracked?.keys[tracked.codes[row]] ?? onFirstBill(row) }
}
