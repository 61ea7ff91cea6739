// Programs whose work is staggered over a year, as bills and daily weather. A normal year's true rate is 0.8.
import { range, sum } from 'd3-array'
import { type Random, randomOf } from '../random.mts'

export const trueRate = 0.8
const participants = 300
const firstDay = Date.UTC(2021, 0, 1)
const days = range(4 * 365 + 1)
const dateOf = (day: number): string => new Date(firstDay + day * 86_400_000).toISOString().slice(0, 10)
const dates = days.map(dateOf)

const normalTemperature = (day: number): number => 52 - 24 * Math.cos((2 * Math.PI * (day - 18)) / 365.25)

/** Spells of about a week, on top of a cold 2022 and a mild 2024. Every program has the same weather. */
const temperatures = ((): number[] => {
  const { normal } = randomOf(7)
  const byYear = [0, -2, 0, 2]
  let spell = 0
  return days.map((day) => {
    spell = 0.8 * spell + normal(0, 4)
    return Number((normalTemperature(day) + byYear[Math.min(3, Math.floor(day / 365))] + spell).toFixed(1))
  })
})()

export const weather = ['date,temperature', ...days.map((day) => `${dates[day]},${temperatures[day]}`)].join('\n')

/** The running total of degree days, so that a bill's are one subtraction. */
function runningTotal(degrees: (temperature: number) => number): number[] {
  let total = 0
  return [0, ...temperatures.map((temperature) => (total += Math.max(0, degrees(temperature))))]
}

/** Customers start heating at their own temperatures, which the model's 60 °F only approximates. */
const heatingTotals = [56, 58, 60, 62, 64].map((base) => runningTotal((temperature) => base - temperature))
const coolingTotal = runningTotal((temperature) => temperature - 70)

export interface Staggered {
  savings: 'flat' | 'heating'
  comparison: boolean
  /** The share by which everyone's usage changes in a year, program or not. */
  trend?: number
}

/** The normal year is the mean of the weather's four. Those with more heating claim more. */
export function staggeredProgram(
  { savings, comparison, trend = 0 }: Staggered,
  random: Random
): { tracking: string; bills: string } {
  const { uniform, normal, pick } = random
  const [tracking, bills] = [['account,claimed,installed'], ['account,start,end,usage']]
  for (let customer = 0; customer < (comparison ? 2 : 1) * participants; customer++) {
    const heatingTotal = pick(heatingTotals)
    const normalHeating = (365 * heatingTotal[days.length]) / days.length
    const [base, perDegree, perCooling] = [18, 1.4, 1].map((typical) => typical * Math.exp(normal(0, 0.4)))
    const claimed = customer < participants ? Math.round(perDegree * normalHeating * uniform(0.15, 0.45)) : 0
    const installed = 600 + Math.floor(uniform(0, 365))
    const saved = trueRate * claimed * Math.exp(normal(0, 0.3) - 0.045)
    const drift = normal(trend, 0.04)
    tracking.push(`${customer},${claimed},${claimed ? dates[installed] : ''}`)
    for (
      let start = 150 + Math.floor(uniform(0, 30)), end = start + 30;
      end < days.length;
      start = end, end += 29 + Math.floor(uniform(0, 4))
    ) {
      const from = Math.min(end, Math.max(start, installed))
      const shareOfYear =
        savings === 'flat' ? (end - from) / 365 : (heatingTotal[end] - heatingTotal[from]) / normalHeating
      const load = sum([
        base * (end - start),
        perDegree * (heatingTotal[end] - heatingTotal[start]),
        perCooling * (coolingTotal[end] - coolingTotal[start])
      ])
      const usage = load * (1 + (drift * (start - 780)) / 365 + normal(0, 0.06)) - saved * shareOfYear
      bills.push(`${customer},${dates[start]},${dates[end]},${usage.toFixed(1)}`)
    }
  }
  return { tracking: tracking.join('\n'), bills: bills.join('\n') }
}
