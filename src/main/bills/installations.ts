import type { SetAside } from '@shared/bills'
import { dayOf } from './calendar'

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
