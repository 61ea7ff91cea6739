import type { Column } from '@main/import/table'
import { categoriesOf } from '@main/import/values/categories'
import type { TemperatureUnit } from '@shared/plan/bills'
import { refuse } from '@shared/problems'
import { wordsOf } from '@shared/units'
import { extent, mean, quantile, rollup } from 'd3-array'
import type { DailyWeather } from '../degree-days'
import { monthName, monthOfDay } from '../months/calendar-months'

const inCelsius = (fahrenheit: number): number => ((fahrenheit - 32) * 5) / 9

function unitNamed(text: string): TemperatureUnit | undefined {
  const [, name] = /^(?:deg(?:rees?)? ?)?(c|celsius|f|fahrenheit)$/.exec(wordsOf(text)) ?? []
  return name === undefined ? undefined : name.startsWith('c') ? 'C' : 'F'
}

/** Each row's own unit, where a column of units has both °F and °C. */
export function mixedUnitsIn(columns: Column[]): ((row: number) => TemperatureUnit | undefined) | undefined {
  for (const column of columns.filter(({ name }) => /\b(units?|uom|scale)\b/.test(wordsOf(name)))) {
    const { codes, labels } = categoriesOf(column)
    const units = labels.map(unitNamed)
    if (units.includes('F') && units.includes('C')) return (row) => units[codes[row]]
  }
  return undefined
}

/**
 * Whether a year or more of daily temperatures cannot be in °F. No inhabited place stays under 45 °F all year. A desert
 * passes 45 °C now and then, but no place that cool in °F is spared a deep frost.
 */
export function looksCelsius(temperatures: number[]): boolean {
  const [coldest = 0, warmest = 0] = extent(temperatures)
  // A made-up year of one temperature has no summer to judge by.
  if (warmest === coldest) return false
  return warmest < 45 || (warmest < 57 && coldest > -5 && (quantile(temperatures, 0.9) as number) < 45)
}

/**
 * Refuses a record of which a stretch is in °C, as where two downloads were stacked. The thresholds lie beyond the
 * swings that real months make, which are widest in a continental winter.
 */
export function refuseUnitChange(
  { days, temperatures }: DailyWeather,
  place: { file: string; station?: string }
): void {
  const means = rollup(
    days.keys(),
    (own) => (own.length < 15 ? NaN : (mean(own, (i) => temperatures[i]) as number)),
    (i) => monthOfDay(days[i])
  )
  const at = (month: number): number => means.get(month) ?? NaN
  const isConversion = (cold: number, warm: number): boolean =>
    at(warm) - at(cold) > 25 && Math.abs(inCelsius(at(warm)) - at(cold)) < 5
  for (const cold of means.keys())
    for (const warm of [cold - 24, cold - 12, cold + 12, cold + 24, cold - 1, cold + 1]) {
      const isNeighbour = Math.abs(warm - cold) === 1
      const isTooFar = at(warm) > (isNeighbour ? 58 : 45) && at(warm) - at(cold) > 32
      if (isTooFar || (!isNeighbour && isConversion(cold, warm) && isConversion(cold + 1, warm + 1)))
        refuse('temperatureUnitChanges', {
          ...place,
          cold: { month: monthName(cold), mean: at(cold) },
          warm: { month: monthName(warm), mean: at(warm) }
        })
    }
}
