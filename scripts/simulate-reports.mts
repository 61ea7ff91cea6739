/**
 * A simulated trial of home energy reports. Half of the homes, drawn at random, get reports from one day on, and save a
 * share of their usage that builds up over the first months. Some households move out, and a few buy a car to charge.
 */
import { randomOf, type Random } from './random.mts'

export const reportsStart = '2023-06-01'
const [homes, billsEach, meanShareSaved, daysToFullEffect] = [1000, 27, 0.03, 90]

const msPerDay = 86_400_000
const dayOf = (date: string): number => Date.parse(date) / msPerDay
const dateOf = (day: number): string => new Date(day * msPerDay).toISOString().slice(0, 10)
const [firstRead, start] = [dayOf('2022-04-15'), dayOf(reportsStart)]
const factor = (random: Random, sd: number): number => Math.exp(random.normal(-(sd ** 2) / 2, sd))

/** From −1 in midwinter to 1 in midsummer. The summer of the trial is the hotter, which would hide its savings. */
const warmthOn = (day: number): number =>
  -Math.cos((2 * Math.PI * (day - dayOf('2022-01-20'))) / 365.25) + (day >= start ? 0.12 : 0)

/** The two files as CSV, and what a participant truly saved in a year of open account. */
export function simulateReports(seed = 1): { files: Record<string, string>; trueSavings: number } {
  const random = randomOf(seed)
  const [groups, bills] = [['Account,Group'], ['Account,Read Date,Days,kWh']]
  const firstYear = { saved: 0, openDays: 0 }
  for (let home = 0; home < homes; home++) {
    const [account, isTreated] = [520_000 + 41 * home + Math.floor(random.uniform(0, 41)), random.chance(0.5)]
    const base = 26 * factor(random, 0.35)
    const [heating, cooling] = [0.3, 0.45].map((share) => share * factor(random, 0.4))
    const shareSaved = isTreated ? meanShareSaved * factor(random, 0.6) : 0
    const carFrom = random.chance(0.012) ? start + random.uniform(-60, 200) : Infinity
    const billCount = random.chance(0.08) ? Math.floor(random.uniform(16, billsEach)) : billsEach
    groups.push(`${account},${isTreated ? 'Treatment' : 'Control'}`)

    const first = firstRead + Math.floor(random.uniform(0, 30))
    for (let bill = 1, day = first, habit = 1; bill <= billCount; bill++) {
      const [from, end] = [day, first + Math.round(30.4 * bill + random.uniform(-2, 2))]
      habit *= factor(random, 0.012)
      let usage = 0
      for (; day < end; day++) {
        const warmth = warmthOn(day)
        const unchanged = base * habit * (1 + heating * Math.max(0, -warmth) + cooling * Math.max(0, warmth))
        const saved = unchanged * shareSaved * Math.min(1, Math.max(0, (day - start) / daysToFullEffect))
        usage += unchanged - saved + (day >= carFrom ? 12 : 0)
        if (!isTreated || day < start || day >= start + 366) continue
        firstYear.saved += saved
        firstYear.openDays++
      }
      bills.push([account, dateOf(end), end - from, Math.round(usage * factor(random, 0.05))].join())
    }
  }
  const csv = (lines: string[]): string => `${lines.join('\n')}\n`
  return {
    files: { groups: csv(groups), bills: csv(bills) },
    trueSavings: (365 * firstYear.saved) / firstYear.openDays
  }
}
