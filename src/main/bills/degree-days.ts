import { sharedArray } from '@main/work/shared-array'
import { sum } from 'd3-array'
import { calendarDay, daysInYear } from './calendar'

/** Base temperatures run from 30 to 90 °F. */
export const lowestBase = 30
export const baseCount = 61
/** A row of degree days has heating at every base, then cooling at every base. */
const rowLength = 2 * baseCount

/** One station's mean temperature in °F on each day that has one, in order of time. */
export interface DailyWeather {
  days: number[]
  temperatures: number[]
}

function addDegreeDays(into: Float64Array, at: number, temperature: number, weight: number): void {
  for (let b = 0; b < baseCount; b++) {
    const below = lowestBase + b - temperature
    if (below > 0) into[at + b] += weight * below
    else into[at + baseCount + b] -= weight * below
  }
}

/** How many times the record has each calendar day. */
export function calendarCounts({ days }: DailyWeather): Int32Array {
  const counts = new Int32Array(daysInYear)
  for (const place of days.map(calendarDay)) if (place >= 0) counts[place]++
  return counts
}

/** A normal year's row of degree days: each calendar day's are averaged over the record, and then added up. */
export function normalYear(weather: DailyWeather): Float64Array {
  const counts = calendarCounts(weather)
  const totals = new Float64Array(rowLength)
  weather.days.map(calendarDay).forEach((place, i) => {
    if (place >= 0) addDegreeDays(totals, 0, weather.temperatures[i], 1 / counts[place])
  })
  return totals
}

/** Which days a station's record has. */
export class RecordedDays {
  /** The position of each day, from the record's first to its last. */
  private readonly recordedBefore: Int32Array

  constructor(protected readonly weather: DailyWeather) {
    const { days } = weather
    this.recordedBefore = new Int32Array(days[days.length - 1] - days[0] + 1)
    for (let i = 1; i < days.length; i++) this.recordedBefore.fill(i, days[i - 1] + 1 - days[0], days[i] + 1 - days[0])
  }

  /** How many recorded days come before this one. */
  position(day: number): number {
    const offset = day - this.weather.days[0]
    if (offset < 0) return 0
    return offset < this.recordedBefore.length ? this.recordedBefore[offset] : this.weather.days.length
  }

  /** Whether the period has days, and at least 90% of them have a temperature. */
  covers(start: number, end: number): boolean {
    return end > start && 10 * (this.position(end) - this.position(start)) >= 9 * (end - start)
  }

  meanTemperature(start: number, end: number): number {
    const temperatures = this.weather.temperatures.slice(this.position(start), this.position(end))
    return sum(temperatures) / temperatures.length
  }
}

/** Running totals over a station's record, so that any bill's degree days are one subtraction. */
export class DegreeDays extends RecordedDays {
  /** Row i is the sum over the first i recorded days. On shared memory. */
  readonly totals: Float64Array

  constructor(weather: DailyWeather) {
    super(weather)
    this.totals = sharedArray(Float64Array, (weather.days.length + 1) * rowLength)
    weather.temperatures.forEach((temperature, i) => {
      const at = (i + 1) * rowLength
      this.totals.copyWithin(at, at - rowLength, at)
      addDegreeDays(this.totals, at, temperature, 1)
    })
  }
}
