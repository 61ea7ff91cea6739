import type { Inputs, SourceFile } from '@main/import/inputs'
import type { Studies } from '@shared/workspace'

/** What a project's file holds. Studies that use the same file share its bytes. */
export type ProjectContent = Studies<SourceFile[]>

/** The work in the window: its studies, and where they came from. */
export interface Project extends ProjectContent {
  name: string
  /** The project file, once there is one. */
  path?: string
  /** That file's edition when it was last read or written from here. */
  edition?: string
  notes?: string
}

export const loneStudy = ({ files, plan }: Inputs): ProjectContent => ({
  studies: [{ name: '', files, plan }],
  open: 0
})
