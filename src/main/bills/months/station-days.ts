import { cumsum } from 'd3-array'
import type { Climate } from '../annual-usage'
import { baseCount, lowestBase, RecordedDays } from '../degree-days'
import { daysInYear } from '../calendar'

const usualBases = { heating: 60, cooling: 70 }

/** A station's degree days at the monthly model's two bases. */
export class StationDays {
  /** Running totals over the recorded days. */
  private readonly heating: Float64Array
  private readonly cooling: Float64Array
  /** Per day, in a normal year. */
  readonly normal: { heating: number; cooling: number }
  readonly record: RecordedDays

  constructor({ weather, normal }: Climate['stations'][number], bases: Climate['bases']) {
    const fixed = (range: Climate['bases']['cooling'], usual: number): number =>
      range && range[0] === range[1] ? range[0] : usual
    const heatingBase = fixed(bases.heating, usualBases.heating)
    const coolingBase = fixed(bases.cooling, usualBases.cooling)
    this.record = new RecordedDays(weather)
    this.heating = cumsum([heatingBase, ...weather.temperatures], (mean) => Math.max(0, heatingBase - mean))
    this.cooling = cumsum([coolingBase, ...weather.temperatures], (mean) => Math.max(0, mean - coolingBase))
    this.normal = {
      heating: normal[heatingBase - lowestBase] / daysInYear,
      cooling: normal[baseCount + coolingBase - lowestBase] / daysInYear
    }
  }

  /** Degree days per recorded day of a period. */
  perDay(kind: 'heating' | 'cooling', start: number, end: number): number {
    const from = this.record.position(start)
    const to = this.record.position(end)
    return (this[kind][to] - this[kind][from]) / (to - from)
  }
}

/** Each customer's station; undefined without weather, or without a station. */
export function stationDaysOf(climate: Climate | undefined): (row: number) => StationDays | undefined {
  const made: StationDays[] = []
  return (row) => {
    const station = climate?.stationOf[row] ?? -1
    return climate && station >= 0
      ? (made[station] ??= new StationDays(climate.stations[station], climate.bases))
      : undefined
  }
}
