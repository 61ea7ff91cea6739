import { namedIds } from '../plan/named-customers'
import type { Plan } from '../plan/plan'
import type { Source } from '../plan/source'
import type { QueryAnswer } from '../queries'

/** Among a plan's `answered` once the user has chosen the id column, or to have none. */
export const idQuestion = 'id'

/** A source with some keys replaced, and the undefined ones left out; undefined if none is left. */
export function changedSource(source: Source | undefined, changes: Source): Source | undefined {
  const entries = Object.entries({ ...source, ...changes }).filter(([, value]) => value !== undefined)
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}

/** Row numbers mean nothing in another sheet or another file. */
export const noRowChoices: Source = { headerRow: undefined, keepRows: undefined, skipRows: undefined }

/** What goes with reading a table anew: its id column, and its sheet, fixed so that it cannot change as the model does. */
export function suggestedReading(
  plan: Plan,
  { id, isRepeated, sheet }: QueryAnswer<'dataSuggestions'>
): Pick<Plan, 'id' | 'source'> {
  const isOpen = plan.id === undefined && !plan.answered?.includes(idQuestion) && namedIds(plan).length === 0
  return {
    id: isOpen && !(isRepeated && plan.model) ? id : plan.id,
    source: changedSource(plan.source, { sheet: plan.source?.sheet ?? sheet })
  }
}
