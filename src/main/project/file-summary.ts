import { z } from 'zod'
import { keyOf } from '@main/work/key'
import { oncePer } from '@main/work/once-per'
import { fileRoles, type FileSummary } from '@shared/workspace'

export const fileSummarySchema = z.object({
  role: z.enum(fileRoles),
  name: z.string(),
  size: z.int(),
  sha256: z.hash('sha256')
})

/** A source file without its bytes. */
export const summaryOf = ({ role, name, size, sha256 }: FileSummary): FileSummary => ({ role, name, size, sha256 })

/** The same for lists of the same files. */
export const digestOf = oncePer((files: FileSummary[]): string => keyOf(files.map(summaryOf)))
