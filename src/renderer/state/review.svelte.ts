import type { Plan } from '@shared/plan/plan'
import { type FileRole, withFiles, withoutRole } from '@shared/workspace'
import { shell } from './shell'
import { study } from './study.svelte'

export async function editInputs(label: string, changes: Partial<Plan>, files = study.files): Promise<boolean> {
  study.edit(label, changes, files)
  return true
}

export async function replaceFiles(role: FileRole): Promise<void> {
  const picked = await shell('pickFiles', { role, origin: { from: 'dialog' } })
  if (picked) await editInputs('Replace data', {}, withFiles(withoutRole(study.files, role), role, picked))
}
