import { counted, listed, quoted } from '../format'
import type { Plan } from '../plan/plan'
import type { CarryOver } from '../queries/carry-over'
import type { FileSummary, StudyRecord } from '../workspace'
import { changesTo, withChanges } from './history'

const listedIds = 12

/** What carrying a plan over does by itself, in words. Columns to match and changed cells are questions, and not here. */
export function carriedWords({
  plan,
  rows,
  ids,
  needless,
  unmade
}: CarryOver): Record<'kept' | 'changed' | 'dropped', string[]> {
  const those = (amount: number, words: () => string): string[] => (amount > 0 ? [words()] : [])
  const customers = (amount: number): string => counted(amount, 'customer')
  return {
    kept: [
      ...(plan.model ? ['The model, who is eligible and the scenarios'] : []),
      ...((plan.program?.claimedTotal ?? plan.program?.participants) === undefined
        ? []
        : ['The size of the program that you typed']),
      ...those(ids.found, () => `Decisions and rules on ${customers(ids.found)}`),
      ...those(rows.found, () => `${counted(rows.found, 'row')} that you set aside or let in`)
    ],
    changed: those(ids.respelled.length, () => {
      const [old, now] = ids.respelled[0]
      return `Decisions and rules follow ${counted(ids.respelled.length, 'id')} with other leading zeros: ${old} is now ${now}`
    }),
    dropped: [
      ...those(ids.lost.length, () =>
        ids.areByPosition
          ? `Decisions and rules on ${customers(ids.lost.length)}, who are known only by position. To keep them, choose a customer id first`
          : `Decisions and rules on ${customers(ids.lost.length)} that cannot be found: ${listed(ids.lost, listedIds)}`
      ),
      ...those(
        needless.length,
        () => `${counted(needless.length, 'correction')} that the data now has itself: ${listed(needless, listedIds)}`
      ),
      ...those(
        rows.lost.length,
        () =>
          `Your choice about ${counted(rows.lost.length, 'row')} that cannot be found: ${listed(rows.lost.map(quoted), 3)}`
      ),
      ...those(unmade.length, () => `What names ${listed(unmade.map(quoted))}, which the study no longer has`)
    ]
  }
}

/** Whether anything would change that the user has not asked for. */
export function needsReview(carried: CarryOver): boolean {
  const { changed, dropped } = carriedWords(carried)
  return changed.length + dropped.length + carried.columns.length + carried.changedCells.length > 0
}

/** The carried plan, less the corrections (by their places among its decisions) that give way to the new cells. */
export function settledPlan({ plan }: CarryOver, givenUp: ReadonlySet<number>): Plan {
  const decisions = plan.decisions?.filter((_, place) => !givenUp.has(place))
  return { ...plan, decisions: decisions?.length ? decisions : undefined }
}

/** The study with a carried plan and its files. The same study, where nothing differs. */
export function carriedStudy(study: StudyRecord, carried: Plan, files: FileSummary[]): StudyRecord {
  const plan = withChanges(study.plan, changesTo(study.plan, carried))
  return plan === study.plan && files === study.files ? study : { ...study, plan, files }
}
