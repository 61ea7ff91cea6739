import { type Column, findColumn } from '@main/import/table'
import { convertToDays } from '@main/import/values/dates'
import { textAt } from '@main/import/values/text'
import { oncePer } from '@main/work/once-per'
import type { SetAside } from '@shared/bills'
import { dayOf } from './calendar'
import type { Tracking } from './tracking'

/** When each customer's work was done. The comparison group has borrowed dates. */
export interface Installations {
  installed: Float64Array
  completed: Float64Array
  /** 1 for a participant, 0 for the comparison group. */
  participant: Float64Array
  setAside: (SetAside | undefined)[]
}

const [earliest, latest] = [dayOf(1950, 1, 1), dayOf(2100, 12, 31)]

/** Tracking systems write 1900-01-01 or 9999-12-31 for a date that they lack. */
export const isRealDate = (day: number): boolean => day >= earliest && day <= latest

const rowsOfYearOne = oncePer((column: Column): number[] =>
  convertToDays(column).unreadable.filter((row) => /\b0001\b/.test(textAt(column, row)))
)

/** A column's days. Some databases' placeholder, 0001-01-01, is read as no date, but must not pass for a blank here. */
export function datesOfWork(tracking: Tracking, name: string): Float64Array {
  const given = tracking.days(name)
  const rows = rowsOfYearOne(findColumn(tracking.table, name))
  if (rows.length === 0) return given
  const [days, { codes }] = [given.slice(), tracking.categories(name)]
  // The plan may have corrected the cell, or said that it means no data.
  for (const row of rows) if (Number.isNaN(days[row]) && codes[row] >= 0) days[row] = earliest - 1
  return days
}

/**
 * Undated customers who did not take part take the dated customers' dates in turn, so that both groups live through the same
 * seasons. `customers` may exceed the rows of the arrays; the rest have no date and did not take part.
 */
export function installationsOf(
  customers: number,
  installed: Float64Array,
  completed: Float64Array | undefined,
  tookPart: Uint8Array
): Installations {
  const dated: number[] = []
  const isPlaceholder = (day = NaN): boolean => !Number.isNaN(day) && !isRealDate(day)
  const hasPlaceholder = (row: number): boolean =>
    isPlaceholder(installed[row]) || (isRealDate(installed[row]) && isPlaceholder(completed?.[row]))
  installed.forEach((day, row) => Number.isNaN(day) || hasPlaceholder(row) || dated.push(row))
  const result: Installations = {
    installed: new Float64Array(customers).fill(NaN),
    completed: new Float64Array(customers).fill(NaN),
    participant: new Float64Array(customers),
    setAside: new Array<SetAside | undefined>(customers).fill(undefined)
  }
  for (let row = 0, turn = 0; row < customers; row++) {
    const hasDate = Number.isFinite(installed[row])
    result.participant[row] = tookPart[row] ?? 0
    if (hasDate ? hasPlaceholder(row) : tookPart[row]) {
      result.setAside[row] = hasDate ? 'placeholder' : 'undated'
      continue
    }
    const from = hasDate ? row : dated[turn++ % dated.length]
    result.installed[row] = installed[from]
    result.completed[row] = completed && !Number.isNaN(completed[from]) ? completed[from] : installed[from]
  }
  return result
}
