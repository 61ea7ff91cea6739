import type { FileOrigin } from '@shared/ipc'
import { withChanges } from '@shared/project/history'
import { suggestedReading } from '@shared/project/reading'
import type { Plan } from '@shared/plan/plan'
import { type FileRole, type FileSummary, roleNames, withFiles } from '@shared/workspace'
import { ask } from './query.svelte'
import { editInputs } from './review.svelte'
import { shell } from './shell'
import { study } from './study.svelte'

/** Reads and checks the files that the user chooses, and changes nothing. Undefined if there are none to use. */
export async function pickFiles(role: FileRole, origin: FileOrigin): Promise<FileSummary[] | undefined> {
  return (await study.ifStillOpen(shell('pickFiles', { role, origin }))) ?? undefined
}

/** The changes, with the id column and the sheet that suit the table of customers once they are made. */
export async function withSuggestedReading(changes: Partial<Plan>, files = study.files): Promise<Partial<Plan>> {
  const plan = withChanges(study.plan, changes)
  return { ...changes, ...suggestedReading(plan, (await ask('dataSuggestions', null, plan, files)) ?? {}) }
}

/** Gives the study files, in one step of undo. */
export async function addFiles(role: FileRole, origin: FileOrigin): Promise<boolean> {
  const picked = await pickFiles(role, origin)
  if (!picked) return false
  const files = withFiles(study.files, role, picked)
  const changes = role === 'data' ? await study.ifStillOpen(withSuggestedReading({}, files)) : {}
  return changes !== undefined && editInputs(`Add ${roleNames[role]}`, changes, files)
}
