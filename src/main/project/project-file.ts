import { createHash } from 'node:crypto'
import { readFile, stat } from 'node:fs/promises'
import { basename, extname } from 'node:path'
import type { SourceFile } from '@main/import/inputs'
import { packedTogether, sourceFile } from '@main/import/source-file'
import { Refusal, refuse } from '@shared/problems'
import { unpackAll, unpackedSizes, zip, type Entry } from './archive'
import { summaryOf } from './file-summary'
import { safeFileName } from './file-name'
import { firstPlanEntry, formatName, formatVersion, headerSchema, type Manifest, manifestSchema } from './manifest'
import type { ProjectContent } from './project'
import { storedPlanSchema } from './stored-plan'
import { errorCode, writeFileSafely } from './write-file'

export const projectExtension = formatName
const manifestEntry = 'manifest.json'
const limits = { bytes: 2e9, jsonBytes: 1e8, entries: 50_000, inWords: '50,000 files and 2 GB, with a plan of 100 MB' }

const sha256 = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex')
const jsonOf = (bytes: Uint8Array): unknown => JSON.parse(new TextDecoder().decode(bytes))

function jsonEntry(filename: string, value: unknown): Entry {
  const bytes = Buffer.from(JSON.stringify(value, null, 2))
  return { filename, bytes, sha256: sha256(bytes) }
}

export const isProjectPath = (path: string): boolean => extname(path).toLowerCase() === `.${projectExtension}`

function checkSizes(name: string, sizes: Map<string, number>): void {
  const total = [...sizes.values()].reduce((sum, size) => sum + size, 0)
  const isJsonTooLarge = [...sizes].some(([entry, size]) => /^[^/]*\.json$/.test(entry) && size > limits.jsonBytes)
  if (sizes.size > limits.entries || total > limits.bytes || isJsonTooLarge)
    refuse('projectTooLarge', { name, limit: limits.inWords })
}

/** The source files, byte for byte and each once, with the plans. The format is described in docs/projects.md. */
function archiveOf(path: string, { studies, open }: ProjectContent): Promise<Uint8Array[]> {
  const sources = new Map<string, Entry>()
  function entryOf({ name, bytes, sha256 }: SourceFile): string {
    const source = sources.get(sha256) ?? { filename: `files/${sources.size + 1}/${safeFileName(name)}`, bytes, sha256 }
    sources.set(sha256, source)
    return source.filename
  }
  const plans = studies.map(({ plan }, place) =>
    jsonEntry(place === 0 ? firstPlanEntry : `plan-${place + 1}.json`, plan)
  )
  const manifest: Manifest = {
    format: formatName,
    version: formatVersion,
    open,
    studies: studies.map(({ name, files }, place) => ({
      name,
      planEntry: plans[place].filename,
      planSha256: plans[place].sha256,
      files: files.map((file) => ({ ...summaryOf(file), entry: entryOf(file) }))
    }))
  }
  const entries = [jsonEntry(manifestEntry, manifest), ...plans, ...sources.values()]
  checkSizes(basename(path), new Map(entries.map(({ filename, bytes }) => [filename, bytes.length])))
  return zip(entries)
}

/** Does the slow part of `writeProject` ahead of it, and touches no file. */
export async function compressProject(path: string, content: ProjectContent): Promise<void> {
  await archiveOf(path, content)
}

export async function writeProject(path: string, content: ProjectContent): Promise<void> {
  await writeFileSafely(path, await archiveOf(path, content))
}

function unpackProject(name: string, archive: Uint8Array): ProjectContent {
  const damaged = (detail: string): never => refuse('projectDamaged', { name, detail })
  checkSizes(name, unpackedSizes(archive))
  const entries = new Map(Object.entries(unpackAll(archive)))
  // Each entry is given out once, so that a manifest cannot multiply what the limits allowed.
  function take(entry: string): Uint8Array {
    const bytes = entries.get(entry) ?? damaged(`“${entry}” is missing from it`)
    entries.delete(entry)
    return bytes
  }

  const header = headerSchema.parse(jsonOf(take(manifestEntry)))
  if (header.version > formatVersion) refuse('projectFromLaterRelease', { name })
  const { studies, open } = manifestSchema.parse(header)
  const listed = [...new Map(studies.flatMap(({ files }) => files).map((file) => [file.entry, file])).values()]
  const unpacked = packedTogether(listed.map(({ role, name, entry }) => sourceFile(role, name, take(entry))))
  const sources = new Map(listed.map(({ entry }, place) => [entry, unpacked[place]]))
  const read = studies.map((study) => {
    const planBytes = take(study.planEntry)
    if (sha256(planBytes) !== study.planSha256) damaged('its plan has changed since it was saved')
    const files = study.files.map(({ role, name, sha256, entry }): SourceFile => {
      const source = sources.get(entry)
      return source?.sha256 === sha256
        ? { ...source, role, name }
        : damaged(`its copy of “${name}” has changed since it was saved`)
    })
    // The checksum shows that Leverpoint wrote this plan, so keys unknown here are those of a later release.
    const plan = storedPlanSchema.safeParse(jsonOf(planBytes)).data ?? refuse('projectFromLaterRelease', { name })
    return { name: study.name, files, plan }
  })
  return { studies: read, open }
}

export async function readProject(path: string): Promise<ProjectContent> {
  const name = basename(path)
  const unreadable = (error: unknown): never =>
    errorCode(error) === 'ENOENT'
      ? refuse('projectNotFound', { name })
      : refuse('projectUnreadable', { name, detail: errorCode(error) })
  const { size } = await stat(path).catch(unreadable)
  checkSizes(name, new Map([[path, size]]))
  const archive = await readFile(path).catch(unreadable)
  try {
    return unpackProject(name, archive)
  } catch (error) {
    if (error instanceof Refusal) throw error
    refuse('projectDamaged', { name, detail: 'its contents cannot be unpacked' })
  }
}
