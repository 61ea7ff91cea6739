import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readdir, readFile, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { sourceFile } from '@main/import/source-file'
import { sharedCopy } from '@main/work/shared-array'
import { refuse } from '@shared/problems'
import { fileRoles, type FileSummary } from '@shared/workspace'
import { FileStore } from './file-store'
import { fileSummarySchema, summaryOf } from './file-summary'
import { storedPlanSchema } from './stored-plan'
import type { Project } from './project'
import { writeFileSafely } from './write-file'

const indexName = 'study.json'
const studySchema = z.object({ name: z.string(), plan: storedPlanSchema, files: z.array(fileSummarySchema) })
const placeSchema = z.object({
  name: z.string(),
  path: z.string().optional(),
  edition: z.string().optional(),
  notes: z.string().optional()
})
const indexSchema = z.union([
  placeSchema.extend({ studies: z.array(studySchema).min(1), open: z.int() }),
  // Work that the first release left unsaved.
  placeSchema
    .extend(studySchema.shape)
    .transform(({ plan, files, ...place }) => ({ ...place, studies: [{ name: '', plan, files }], open: 0 }))
])

/** Each file that is written safely waits for the disk, so more than this many of a role are kept as one. */
const mostApart = 20

/** The copies that hold some files, by name. Each is its files' bytes, end to end. */
function copiesOf<File extends FileSummary>(files: File[]): [string, File[]][] {
  return fileRoles.flatMap((role): [string, File[]][] => {
    const group = files.filter((file) => file.role === role)
    if (group.length <= mostApart) return group.map((file) => [file.sha256, [file]])
    return [
      [
        createHash('sha256')
          .update(group.map(({ sha256 }) => sha256).join())
          .digest('hex'),
        group
      ]
    ]
  })
}

/** On Windows, a virus scanner holds a new file for a moment. */
const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true, maxRetries: 5 })

/**
 * Keeps a copy of unsaved work: the source files once, named by their checksums, and an index with the plans.
 * The index is written after the files that it names, so a kill at any moment leaves a whole project.
 */
export async function keepRecovery(folder: string, project: Project): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 })
  const present = await readdir(folder)
  const copies = new Map(project.studies.flatMap(({ files }) => copiesOf(files)))
  for (const [name, files] of copies)
    if (!present.includes(name))
      await writeFileSafely(
        join(folder, name),
        files.map(({ bytes }) => bytes)
      )
  const studies = project.studies.map((study) => ({ ...study, files: study.files.map(summaryOf) }))
  await writeFileSafely(join(folder, indexName), JSON.stringify({ ...project, studies }))
  for (const name of present) if (name !== indexName && !copies.has(name)) await remove(join(folder, name))
}

export async function clearRecovery(folder: string): Promise<void> {
  await remove(join(folder, indexName))
  await remove(folder)
}

async function readCopies(folder: string): Promise<Project> {
  const index = indexSchema.parse(JSON.parse(await readFile(join(folder, indexName), 'utf8')))
  const store = new FileStore()
  for (const [copy, files] of new Map(index.studies.flatMap(({ files }) => copiesOf(files)))) {
    const bytes = sharedCopy(await readFile(join(folder, copy)))
    let start = 0
    for (const { role, name, size, sha256 } of files) {
      const file = sourceFile(role, name, bytes.subarray(start, start + size))
      if (file.sha256 !== sha256) throw new Error(`the copy of ${name} has changed`)
      store.add([file])
      start += size
    }
  }
  return { ...index, studies: index.studies.map((study) => ({ ...study, files: store.withBytes(study.files) })) }
}

/** The project that the last session left unsaved. A copy that cannot be read is moved aside, never overwritten. */
export async function readRecovery(folder: string): Promise<Project | null> {
  if (!existsSync(join(folder, indexName))) {
    // A kill in the first copying, or in the clearing, leaves data that no study needs.
    await remove(folder)
    return null
  }
  try {
    return await readCopies(folder)
  } catch {
    const aside = `${folder}-damaged-${Date.now()}`
    await rename(folder, aside)
    refuse('recoveryDamaged', { folder: aside })
  }
}
