import { withAnswers } from '@shared/design/suggest'
import { counted, listed } from '@shared/format'
import { namedIds, renameIds } from '@shared/plan/named-customers'
import type { Plan } from '@shared/plan/plan'
import type { Source } from '@shared/plan/source'
import { changedSource, idQuestion } from '@shared/project/reading'
import { withSuggestedReading } from '../../state/files'
import { ask } from '../../state/query.svelte'
import { study } from '../../state/study.svelte'
import { toasts } from '../../state/toasts.svelte'

/** An edit after which customers may be called something else. Decisions and rules stay with their customers. */
async function editKeepingCustomers(label: string, changes: Partial<Plan>): Promise<void> {
  const ids = namedIds(study.plan)
  const { id, source } = { ...study.plan, ...changes }
  if (ids.length === 0 || (id !== undefined && id === study.plan.id)) return study.edit(label, changes)
  const carried = await study.ifStillOpen(ask('carriedIds', { ids, next: { id, source } }))
  if (!carried) return
  const names = new Map(ids.map((id, index) => [id, carried[index]]))
  study.edit(label, { ...changes, ...renameIds(study.plan, (id) => names.get(id) ?? null) })
  const gone = ids.filter((id) => names.get(id) === null)
  if (gone.length > 0)
    toasts.problem(
      `Dropped the decisions on ${counted(gone.length, 'customer')} no longer in the data: ${listed(gone)}. Undo brings them back.`
    )
}

export async function changeSource(label: string, changes: Source): Promise<void> {
  const source = changedSource(study.plan.source, changes)
  const reading = await study.ifStillOpen(withSuggestedReading({ source }))
  if (reading) await editKeepingCustomers(label, reading)
}

export const chooseId = (id: string | undefined): Promise<void> =>
  editKeepingCustomers('Choose the customer id', { id, answered: withAnswers(study.plan, idQuestion) })
