// A program whose participants chose to take part, and so differ from the pool.
import type { Random } from '../random.mts'

export const trueRate = 0.8

export interface Selection {
  /** How much larger participants are, on the log scale. */
  size?: number
  /** How much more of their usage is heating. */
  heating?: number
  /** How far their usage was raised in the year before the work, and that year only. */
  spike?: number
  /** The share by which their usage falls each year in any case. */
  drift?: number
}

export interface Options {
  participants: number
  pool: number
  selection: Selection
  /** The months over which the work is spread. */
  spread?: number
  /** The bills start this many months before the first work, and end a year after the last. */
  monthsBefore?: number
}

/** The first work is in January 2022. Each winter is this much colder than usual. */
const firstWork = 12 * 2022
const winters: Record<number, number> = { 2019: 1, 2020: 0.95, 2021: 1.05, 2022: 0.9, 2023: 0.9 }

const firstOf = (month: number): string => `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, '0')}-01`
const daysIn = (month: number): number => (Date.parse(firstOf(month + 1)) - Date.parse(firstOf(month))) / 86_400_000

/** A tracking table of everyone, and a bill for each calendar month. */
export function selfSelectedProgram(
  options: Options,
  { normal, uniform }: Random
): { tracking: string; bills: string } {
  const { participants, pool, selection, spread = 1, monthsBefore = 12 } = options
  const months = Array.from({ length: monthsBefore + spread + 11 }, (_, k) => firstWork - monthsBefore + k)
  const periods = months.map((month) => ({
    dates: `${firstOf(month)},${firstOf(month + 1)}`,
    days: daysIn(month),
    cold: (1 + Math.cos((Math.PI * month) / 6)) * (winters[Math.floor(month / 12)] ?? 1)
  }))
  const tracking = ['account,installed,claimed']
  const bills = ['account,start,end,kwh']
  for (let home = 0; home < participants + pool; home++) {
    const { size = 0, heating = 0, spike = 0, drift = 0 } = home < participants ? selection : {}
    const level = 28 * Math.exp(normal(size, 0.35))
    const heatShare = Math.min(0.85, Math.max(0, normal(0.3 + heating, 0.15)))
    const work = firstWork + Math.floor(uniform(0, spread))
    const claimed = home < participants ? Math.round(365 * level * uniform(0.08, 0.16)) : 0
    tracking.push(`H${home},${claimed > 0 ? firstOf(work) : ''},${claimed}`)
    let habit = normal(0, 0.06)
    const own = months.map((month, k) => {
      // A household's habits wander, and come back over a year or two.
      habit = 0.93 * habit + normal(0, 0.022)
      const raised = month < work && month >= work - 12 ? spike : 0
      const { dates, days, cold } = periods[k]
      const change = habit + raised - (drift * (month - work)) / 12 + normal(0, 0.04)
      const perDay = level * (1 - heatShare + heatShare * cold) * Math.exp(change)
      return `H${home},${dates},${Math.round(days * (perDay - (month < work ? 0 : (trueRate * claimed) / 365)))}`
    })
    bills.push(own.join('\n'))
  }
  return { tracking: tracking.join('\n'), bills: bills.join('\n') }
}

/** The billing regression, with matching where `match` is given. */
export const selfSelectedPlan = (match?: { neighbours?: number }) => ({
  version: 1 as const,
  id: 'account',
  claimed: 'claimed',
  bills: { account: 'account', start: 'start', end: 'end', usage: 'kwh', installed: 'installed', match },
  model: { outcome: 'post_usage', terms: ['pre_usage', 'claimed'], headline: { term: 'claimed', scale: -1 } }
})
