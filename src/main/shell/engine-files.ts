// The engine is sent each list of files once, and queries then name it by its digest.
import { digestOf } from '@main/project/file-summary'
import type { ProjectContent } from '@main/project/project'
import type { Studies } from '@shared/workspace'
import { engine } from './threads'

let held = new Set<string>()

/** Has the engine hold these studies' files, and let go of all others. */
export function holdOnly(studies: ProjectContent['studies']): void {
  const lists = new Map(studies.map(({ files }) => [digestOf(files), files]))
  if (lists.size === held.size && [...lists.keys()].every((key) => held.has(key))) return
  held = new Set(lists.keys())
  engine.setUp('holdFiles', [lists])
}

/** The studies as the engine takes them. `others` are those whose files it should not let go of meanwhile. */
export function forEngine({ studies, open }: ProjectContent, others: ProjectContent['studies'] = []): Studies<string> {
  if (!studies.every(({ files }) => held.has(digestOf(files)))) holdOnly([...studies, ...others])
  return { studies: studies.map((study) => ({ ...study, files: digestOf(study.files) })), open }
}
