import { billFateLabels, setAsideLabels, type BillFate, type SetAside } from '@shared/bills'
import type { Plan } from '@shared/plan/plan'
import type { LargeLoss } from '@shared/queries/bills'
import type { Cleaning } from './cleaning'
import { Fate } from './fates'
import type { Normalized } from './normalizing'

const largeShare = 0.1
/** An answer holds until the loss grows by this many points, so that correcting one date does not ask again. */
const slackPoints = 5

/** The causes that nobody chose. A blackout is chosen, and bills that are merged or added are not lost. */
const unchosenFates: BillFate[] = [
  'noAccount',
  'noUsage',
  'noDate',
  'firstRead',
  'noDays',
  'fewReadings',
  'cancelled',
  'superseded',
  'stretched',
  'unclosed',
  'zero',
  'noWeather'
]
const ofAnyModel: SetAside[] = ['undated', 'placeholder', 'completedEarly', 'noBills', 'overlap', 'noStation']
const ofYears: SetAside[] = ['opened', 'closed', 'shortPre', 'gapPre', 'shortPost', 'gapPost']
const ofMonths: SetAside[] = ['fewMonthsBefore', 'fewMonthsAfter']

/** Each cause that the user did not choose, drops over a tenth of the bills, customers or participants, and is not yet accepted. */
export function largeLosses(plan: Plan, cleaning: Cleaning, normalized: Normalized): LargeLoss[] {
  const { fateCounts, fates, setAside, installations } = normalized
  const losses: Omit<LargeLoss, 'answer'>[] = unchosenFates.map((fate) => ({
    cause: fate,
    label: billFateLabels[fate],
    things: 'bills',
    lost: fateCounts[Fate[fate]],
    of: fates.length
  }))
  const tookPart = setAside.filter((_, row) => installations.participant[row] === 1)
  for (const cause of [...ofAnyModel, ...(plan.panel ? ofMonths : ofYears)]) {
    const among = (things: LargeLoss['things'], causes: typeof setAside): (typeof losses)[number] => {
      const lost = causes.filter((one) => one === cause).length
      return { cause, label: setAsideLabels[cause], things, lost, of: causes.length }
    }
    // A large comparison group must not hide a loss of participants.
    const all = among('customers', setAside)
    losses.push(all.lost > largeShare * all.of ? all : among('participants', tookPart))
  }
  if (plan.bills?.untracked === undefined)
    losses.push({
      cause: 'untracked',
      label: billFateLabels.untracked,
      things: 'accounts',
      lost: cleaning.untracked.length,
      of: cleaning.bills.accounts
    })
  return losses.flatMap((loss) => {
    const [prefix, points] = [`bills:${loss.cause}:`, (100 * loss.lost) / loss.of]
    const isAccepted = plan.answered?.some(
      (key) => key.startsWith(prefix) && points <= Number(key.slice(prefix.length)) + slackPoints
    )
    return loss.lost > largeShare * loss.of && !isAccepted
      ? [{ ...loss, answer: `${prefix}${Math.round(points)}` }]
      : []
  })
}
