import { isoDate } from '@main/import/values/dates'
import type { BillsPlan } from '@shared/plan/bills'
import type { StationSeasons, Understood } from '@shared/queries/bills'
import { greatest, least, mean, median } from 'd3-array'
import { customerBills } from './customer-bills'
import { membersOf } from './group'
import { monthOfDay } from './months/calendar-months'
import type { BillsStage } from './stage'
import type { StationRecord } from './weather/read-weather'

/** Enough of what was read for a user to see a wrong column, unit or date at a glance. */
export function understood(stage: BillsStage, plan: BillsPlan): Understood {
  const { cleaning, normalized } = stage
  const { pre, setAside, installations, climate } = normalized
  const rows = [...setAside.keys()]
  const withYear = rows.filter((row) => !Number.isNaN(pre.usage[row]))
  const typicalUsage = median(withYear, (row) => pre.usage[row])
  const complete = withYear.filter((row) => !setAside[row] && installations.participant[row])
  const typical =
    least(complete, (row) => Math.abs(pre.usage[row] - (typicalUsage as number))) ??
    greatest(rows, (row) => membersOf(cleaning.byAccount, row).length)
  return {
    unit: cleaning.unit,
    convertedUnits: cleaning.convertedUnits,
    typicalUsage,
    rowsNotChosen: cleaning.rowsNotChosen,
    account: customerBills(stage, plan, typical ?? 0),
    stations: [
      ...(climate?.observed ?? []).map((station) => seasonsOf(station, false)),
      ...(climate?.typical ?? []).map((station) => seasonsOf(station, true))
    ]
  }
}

function seasonsOf({ name, files, units, days, temperatures }: StationRecord, isTypical: boolean): StationSeasons {
  const seasonOfDay = days.map((day) => Math.floor(((monthOfDay(day) + 1) % 12) / 3))
  return {
    name: name ?? files[0],
    isTypical,
    units,
    from: isoDate(days[0]),
    to: isoDate(days[days.length - 1]),
    seasons: [0, 1, 2, 3].map((season) => mean(temperatures.filter((_, i) => seasonOfDay[i] === season)) ?? null)
  }
}
