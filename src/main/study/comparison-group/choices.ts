import { daysInYear } from '@main/bills/calendar'
import { stationNames } from '@main/bills/matching/within'
import { daysInMonth, firstDays, monthOfDay } from '@main/bills/months/calendar-months'
import { fewValuesOf } from '@main/bills/suggest/picker'
import type { Inputs } from '@main/import/inputs'
import type { Column } from '@main/import/table'
import { typeOf } from '@main/import/values/column-type'
import { spreadRows } from '@main/import/values/conventions'
import { isoDate } from '@main/import/values/dates'
import { textAt } from '@main/import/values/text'
import { withMatch } from '@shared/plan/match'
import { matchKey } from '@shared/plan/variable'
import type { ComparisonChoices, LaterParticipants } from '@shared/queries/comparison-group'
import { usageBeforeOf } from '@shared/plan/usage-before'
import { bisectLeft, greatest, range, sum } from 'd3-array'
import { billsOf, customersOf } from '../sample/customers'
import { placeName, tookPartOf } from './balance'

const mostValues = 100
/** Fewer make no comparison group worth offering. */
const leastUsable = 10

/** A column of few values, which both sides have and some of which they share. */
function isSharedCategory(column: Column, sides: number[][]): boolean {
  const [ofParticipants, ofOthers] = sides.map(
    (rows) => new Set(spreadRows(rows.length, 1000).map((k) => matchKey(textAt(column, rows[k]))))
  )
  const shared = [...ofParticipants].filter((value) => value !== '' && ofOthers.has(value))
  const isFew = ofParticipants.size <= Math.min(mostValues, sides[0].length / 2)
  return isFew && shared.length > 1 && typeOf(column) !== 'date'
}

/** The first of the month that divides participants so that both groups are as large as they can be. */
function laterParticipants(
  installed: number[],
  completed: number[],
  blackoutDays: number
): LaterParticipants | undefined {
  const byDate = range(installed.length).sort((a, b) => installed[a] - installed[b])
  const dates = byDate.map((k) => installed[k])
  const gap = daysInYear + daysInMonth + 2 * blackoutDays
  const months = [...new Set(dates.map(monthOfDay))].slice(1)
  const divisions = months.map((month) => {
    const earlier = bisectLeft(dates, firstDays[month])
    const lenders = spreadRows(earlier).map((k) => completed[byDate[k]])
    const usable =
      sum(lenders, (day) => dates.length - Math.max(earlier, bisectLeft(dates, day + gap))) / lenders.length
    return { from: isoDate(firstDays[month]), earlier, later: dates.length - earlier, usable: Math.round(usable) }
  })
  // Those who are moved and cannot be used are lost to the study, so they count against a date.
  const worth = ({ earlier, later, usable }: LaterParticipants): number => usable / later / (1 / earlier + 1 / usable)
  return greatest(
    divisions.filter(({ usable }) => usable >= leastUsable),
    worth
  )
}

/** What the window can offer. It holds even where the plan's own choices are refused. */
export function comparisonChoices(given: Inputs): ComparisonChoices {
  const plain = { ...given.plan, ...withMatch(given.plan, undefined) }
  const inputs = { ...given, plan: { ...plain, bills: plain.bills && { ...plain.bills, laterFrom: undefined } } }
  const { bills } = inputs.plan
  const { table, tookPart: stated } = customersOf(inputs)
  const stage = billsOf(inputs)
  const { installed = [], completed = [], participant = [] } = stage?.normalized.installations ?? {}
  const dated = range(participant.length).filter((row) => participant[row] && Number.isFinite(installed[row]))
  const datesOf = (days: ArrayLike<number>): number[] => dated.map((row) => days[row])
  const later = stage && laterParticipants(datesOf(installed), datesOf(completed), bills?.blackoutDays ?? 0)

  const tookPart = tookPartOf(inputs)
  const [participants, others] = [1, 0].map((side) => range(table.rowCount).filter((row) => tookPart?.[row] === side))
  const pool = given.plan.bills?.laterFrom === undefined ? others : participants
  const tracked = table.columns.filter((column) => isSharedCategory(column, [participants, pool]))
  const billed = stage?.cleaning.tables[0].columns.filter(
    (column) => placeName.test(column.name) && fewValuesOf(column)
  )
  const station = (stage?.normalized.climate?.stations.length ?? 0) > 1 ? stationNames(bills?.weather).slice(0, 1) : []
  const names = [...station, ...[...tracked, ...(billed ?? [])].map(({ name }) => name)]
  const within = names.filter(
    (name, place) =>
      name !== 'bills_out_of_line' && names.findIndex((other) => matchKey(other) === matchKey(name)) === place
  )
  return {
    canMatch:
      pool.length > 0 && (stage !== undefined || (stated !== undefined && usageBeforeOf(inputs.plan) !== undefined)),
    within,
    suggestedWithin: station.length > 0 ? station : within.filter((name) => placeName.test(name)).slice(0, 1),
    later
  }
}
