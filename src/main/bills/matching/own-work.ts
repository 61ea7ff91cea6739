import { dayOfText } from '@main/import/values/dates'
import { refuse } from '@shared/problems'
import { Fate } from '../fates'
import type { Installations } from '../installations'
import type { CleanBills } from '../series'
import type { Timing } from './match-bills'

/** A year, and two months for the bills that straddle the dates. */
const placeboDays = 425
export const placeboShift = (blackoutDays: number): number => placeboDays + 2 * blackoutDays

/** Those who took part from a date on become the comparison group, with the others' dates in turn. Nobody else is in it. */
export function withLaterParticipants(
  { installations: given, clean }: Timing,
  from: string,
  blackoutDays: number
): Timing & { later: Uint8Array } {
  const firstDay = dayOfText(from)
  const dated = [...given.participant.keys()].filter((row) => given.participant[row] && !given.setAside[row])
  const earlier = dated.filter((row) => given.installed[row] < firstDay)
  if (earlier.length === 0 || earlier.length === dated.length)
    refuse('laterDateDividesNobody', { date: from, lacking: earlier.length === 0 ? 'before' : 'from' })
  const later = new Uint8Array(given.participant.length)
  const installations: Installations = {
    ...given,
    installed: given.installed.slice(),
    completed: given.completed.slice(),
    participant: given.participant.slice(),
    setAside: given.setAside.map((cause, row) => (given.participant[row] ? cause : 'neverTookPart'))
  }
  dated
    .filter((row) => given.installed[row] >= firstDay)
    .forEach((row, turn) => {
      const lender = earlier[turn % earlier.length]
      later[row] = 1
      installations.participant[row] = 0
      installations.installed[row] = given.installed[lender]
      installations.completed[row] = given.completed[lender]
    })
  return { installations, later, clean: billsBeforeWork(clean, given.installed, later, blackoutDays) }
}

/** Every date of work moves back, and participants keep only their bills from before the real one. */
export function withPlaceboDates({ installations, clean }: Timing, blackoutDays: number): Timing {
  const moved = (days: Float64Array): Float64Array => days.map((day) => day - placeboShift(blackoutDays))
  const { installed, completed, participant } = installations
  return {
    installations: { ...installations, installed: moved(installed), completed: moved(completed) },
    clean: billsBeforeWork(clean, installed, participant, blackoutDays)
  }
}

/** The bills, less those that the marked customers' own work could have touched. A series that this empties goes too. */
function billsBeforeWork(
  all: CleanBills,
  installed: Float64Array,
  marked: ArrayLike<number>,
  blackoutDays: number
): CleanBills {
  const capacity = all.firstBill[all.firstBill.length - 1]
  const clean: CleanBills = {
    ...all,
    start: new Int32Array(capacity),
    end: new Int32Array(capacity),
    usage: new Float64Array(capacity),
    source: new Int32Array(capacity),
    firstBill: [0],
    firstSeries: new Int32Array(all.firstSeries.length),
    fates: all.fates.slice()
  }
  let next = 0
  for (let account = 0; account + 1 < all.firstSeries.length; account++) {
    const lastDay = marked[account] ? installed[account] - blackoutDays : Infinity
    for (let series = all.firstSeries[account]; series < all.firstSeries[account + 1]; series++) {
      const [first, after, before] = [all.firstBill[series], all.firstBill[series + 1], next]
      for (let bill = first; bill < after; bill++) {
        if (all.end[bill] > lastDay) {
          clean.fates[all.source[bill]] = Fate.ownWork
          continue
        }
        clean.start[next] = all.start[bill]
        clean.end[next] = all.end[bill]
        clean.usage[next] = all.usage[bill]
        clean.source[next++] = all.source[bill]
      }
      if (next > before || first === after) clean.firstBill.push(next)
    }
    clean.firstSeries[account + 1] = clean.firstBill.length - 1
  }
  return clean
}
