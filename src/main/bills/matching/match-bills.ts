import { checkpoint } from '@main/work/job'
import type { MatchPlan } from '@shared/plan/match'
import { max, min } from 'd3-array'
import { type Climate, faultOf } from '../annual-usage'
import type { Installations } from '../installations'
import { AccountMonths, hasEnough, type MonthRules } from '../months/account-months'
import { stationDaysOf } from '../months/station-days'
import type { CleanBills } from '../series'
import { type Attribute, type Matches, matchesOf } from './matches'
import type { Pool, Seeker } from './nearest'

/** The customers' dates, and the bills that may be used with them. */
export interface Timing {
  installations: Installations
  clean: CleanBills
}

/** Matches on usage per day in the participant's months before. Each match borrows their participant's dates. */
export function matchOnBills(
  { installations, clean }: Timing,
  climate: Climate | undefined,
  rules: MonthRules,
  within: Attribute[],
  plan: MatchPlan
): { installations: Installations; matches: Matches } {
  const { participant } = installations
  const usable = [...participant.keys()].filter((row) => !installations.setAside[row] && !faultOf(clean, row, climate))
  const account = new AccountMonths(clean)
  const stationOf = stationDaysOf(climate)
  const byMonth = usable.flatMap((row): Seeker[] => {
    if (!participant[row]) return []
    checkpoint()
    const sides = account.load(row, stationOf(row)).sides(installations, row, rules)
    if (!hasEnough(sides, rules) || sides.before.length === 0) return []
    const usage = sides.before.map((month) => account.usagePerDay(month))
    return [{ row, columns: sides.before, usage, needed: sides.after }]
  })
  const first = min(byMonth, ({ columns }) => columns[0]) ?? 0
  const last = max(byMonth, ({ columns, needed }) => needed.at(-1) ?? columns.at(-1)) ?? 0
  const fromFirst = (months: number[]): number[] => months.map((month) => month - first)
  const seekers = byMonth.map((one) => ({ ...one, columns: fromFirst(one.columns), needed: fromFirst(one.needed) }))
  const candidates = Int32Array.from(usable.filter((row) => !participant[row]))
  const pool = poolOf(account, candidates, first, last - first + 1)
  const matches = matchesOf(participant.length, pool, seekers, within, plan)
  return { installations: withMatches(installations, matches), matches }
}

function poolOf(account: AccountMonths, rows: Int32Array, first: number, width: number): Pool {
  const values = new Float64Array(rows.length * width)
  for (let candidate = 0; candidate < rows.length; candidate++) {
    if (candidate % 2048 === 0) checkpoint('Spreading the pool’s bills over months', candidate / rows.length)
    account.load(rows[candidate])
    for (let k = 0; k < width; k++) values[candidate * width + k] = account.usagePerDay(first + k)
  }
  return { rows, values, width }
}

function withMatches(given: Installations, { sets, leftOut }: Matches): Installations {
  const ownOnly = (days: Float64Array): Float64Array => days.map((day, row) => (given.participant[row] ? day : NaN))
  const [installed, completed] = [ownOnly(given.installed), ownOnly(given.completed)]
  for (const { row, to } of sets)
    for (const match of to) {
      installed[match] = installed[row]
      completed[match] = completed[row]
    }
  return { ...given, installed, completed, setAside: given.setAside.map((cause, row) => cause ?? leftOut.get(row)) }
}
