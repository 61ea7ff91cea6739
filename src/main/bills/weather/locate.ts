import { findColumn, hasColumn } from '@main/import/table'
import type { WeatherPlan } from '@shared/plan/bills'
import type { Cleaning } from '../cleaning'
import { textOnFirstBill } from '../reading/read-bills'
import type { Tracking } from '../tracking'
import type { Located } from './climate'

/** The tracking table's column of stations: the one named for it, or else the namesake of the weather's. */
export const stationColumn = ({ station, customerStation }: WeatherPlan, { table }: Tracking): string | undefined =>
  customerStation ?? (station !== undefined && hasColumn(table, station) ? station : undefined)

/**
 * A customer's station is the tracking table's, or else that on their first bill, or else the default. Unless the bills'
 * column is named, they are asked only for those whom the tracking table cannot place.
 */
export function locate(weather: WeatherPlan, tracking: Tracking, cleaning: Cleaning, count: number): Located {
  const { billsStation, defaultStation = '' } = weather
  const { idAt, tables } = cleaning
  const column = stationColumn(weather, tracking)
  const tracked = column === undefined ? undefined : tracking.categories(column)
  if (billsStation !== undefined) findColumn(tables[0], billsStation)
  const ofBills = billsStation ?? [column, weather.station].find((name) => name && hasColumn(tables[0], name))
  if (!tracked && ofBills === undefined && defaultStation === '') return { count, idAt }
  const onFirstBill = (row: number): string => (ofBills === undefined ? '' : textOnFirstBill(cleaning, row, ofBills))
  const stations = Array.from({ length: count }, (_, row) => {
    const isTracked = tracked !== undefined && row < tracked.codes.length
    const own = isTracked ? tracked.labels[tracked.codes[row]] : ''
    return own || (isTracked && billsStation === undefined ? '' : onFirstBill(row)) || defaultStation
  })
  return { count, idAt, stations }
}
