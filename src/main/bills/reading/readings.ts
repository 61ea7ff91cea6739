import { findColumn, type Column } from '@main/import/table'
import { minuteOfDay } from '@main/import/values/date-text'
import { daysOf } from '@main/import/values/dates'
import { distinctOf } from '@main/import/values/distinct'
import { checkpoint } from '@main/work/job'
import { group, median, sum } from 'd3-array'
import { Fate } from '../fates'
import { membersOf, type Groups } from '../group'
import { firstDayOf, monthOfDay } from '../months/calendar-months'
import { noDay, type Bills } from '../periods'
import { finalBills } from '../final-bills'
import type { BillsTable } from './tables'
import { sampledTexts } from './views'

const minutesInDay = 1440
const leastShare = 0.9
/** More rows to a day than this are readings of its hours, not repeats of its total. */
export const mostRepeats = 4

/** Whether a column has more than one time of day, alone or after a date. */
export const holdsTimes = (column: Column): boolean =>
  new Set(sampledTexts(column).map(minuteOfDay).filter(Number.isFinite)).size > 1

/** When in its day each reading starts: by its own column, or else by the first that has times, or else by its order. */
export function minutesOfRows(table: BillsTable, readings: string): Float32Array {
  const own = findColumn(table, readings)
  for (const column of [own, ...table.columns.filter(holdsTimes)]) {
    const { index, codes } = distinctOf(column)
    const minutes = Array.from({ length: index.count }, (_, code) => minuteOfDay(index.textOf(code)) || 0)
    if (minutes.some((minute) => minute !== minutes[0]))
      return new Float32Array(codes).map((_, row) => minutes[codes[row]] ?? 0)
  }
  return minutesByOrder(table, daysOf(own))
}

function minutesByOrder(table: BillsTable, days: Float64Array): Float32Array {
  const { account, meter, parts } = table.layout
  const series = [account, meter, parts].flatMap((name) => (name ? [distinctOf(findColumn(table, name)).codes] : []))
  const seen = new Map<string, number>()
  const places = Float32Array.from(days, (day, row) => {
    if (row % 65_536 === 0) checkpoint()
    const key = `${day} ${series.map((codes) => codes[row]).join()}`
    const place = seen.get(key) ?? 0
    seen.set(key, place + 1)
    return place
  })
  const perDay = Math.round(median(seen.values()) ?? 1)
  return places.map((place) => (perDay > mostRepeats ? (place * minutesInDay) / perDay : 0))
}

/**
 * The days that a meter's readings cover, for each day that has any. A reading lasts the shortest step between two of
 * its day, so a meter may change from hours to quarters. A few strays last no longer than those of the days
 * beside them.
 */
function coverOfDays(minute: Float32Array, days: number[][]): number[] {
  const steps = days.map((day) =>
    day.reduce((step, reading, i) => (i ? Math.min(step, minute[reading] - minute[day[i - 1]]) : step), minutesInDay)
  )
  return days.map((day, i) => {
    const beside = [steps[i - 1], steps[i + 1]].filter(Boolean)
    const step = beside.length >= Math.min(day.length, 2) ? Math.min(steps[i], Math.max(...beside)) : steps[i]
    return Math.min(1, (day.length * step) / minutesInDay)
  })
}

/**
 * A bill for each meter and calendar month: its readings, scaled up to the whole month. One with under 90% of them is
 * marked `sparse`. `fates` gets each reading's, so that rows which are not repeats can be told.
 */
export function monthsOfReadings(readings: Bills, byAccount: Groups, fates: Uint8Array): Bills {
  const months: { first: number; start: number; end: number; usage: number; sparse: boolean }[] = []
  const totals = readings.usage.slice()
  for (let account = 0; account < readings.accounts; account++) {
    checkpoint('Adding up readings', account / readings.accounts)
    const final = finalBills(readings, membersOf(byAccount, account), fates, totals)
    for (const own of group(final, (reading) => readings.meter[reading]).values()) {
      const days = [...group(own, (reading) => readings.start[reading]).values()]
      const cover = coverOfDays(readings.minute as Float32Array, days)
      for (const [month, places] of group(days.keys(), (place) => monthOfDay(readings.start[days[place][0]]))) {
        const [start, end] = [firstDayOf(month), firstDayOf(month + 1)]
        const share = sum(places, (place) => cover[place]) / (end - start)
        const usage = sum(places, (place) => sum(days[place], (reading) => totals[reading])) / share
        months.push({ first: days[places[0]][0], start, end, usage, sparse: share < leastShare - 1e-9 })
      }
    }
  }
  // Rows that belong to no month stay, to be counted.
  fates.forEach((fate, first) => {
    if (fate === Fate.noAccount || fate === Fate.noDate)
      months.push({ first, start: noDay, end: noDay, usage: readings.usage[first], sparse: false })
  })
  const each = (value: (month: (typeof months)[number]) => number): Int32Array => Int32Array.from(months, value)
  return {
    account: each(({ first }) => readings.account[first]),
    accounts: readings.accounts,
    meter: each(({ first }) => readings.meter[first]),
    start: each(({ start }) => start),
    end: each(({ end }) => end),
    usage: Float64Array.from(months, ({ usage }) => usage),
    estimated: new Uint8Array(months.length),
    fileStarts: readings.fileStarts,
    firstReading: each(({ first }) => first),
    sparse: Uint8Array.from(months, ({ sparse }) => Number(sparse))
  }
}
