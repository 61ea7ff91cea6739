import { createHash } from 'node:crypto'
import { open, readdir } from 'node:fs/promises'
import { basename, extname, join } from 'node:path'
import { checkpoint } from '@main/work/job'
import { isShared, sharedArray, sharedCopy } from '@main/work/shared-array'
import { Refusal, refuse } from '@shared/problems'
import { wayOut } from '@shared/problems/audience'
import { type FileRole, takesSeveral } from '@shared/workspace'
import type { Inputs, SourceFile } from './inputs'
import { maxFileBytes } from './limits'

const descriptions: Record<FileRole, string> = {
  data: 'a table of customers',
  join: 'the second table that it joins',
  bills: 'a table of bills',
  weather: 'a table of temperatures',
  typicalYear: 'the temperatures of a typical year'
}
const flags: Partial<Record<FileRole, string>> = {
  join: ' (--join)',
  bills: ' (--bills)',
  weather: ' (--weather)',
  typicalYear: ' (--typical-year)'
}

export const tableExtensions = ['csv', 'tsv', 'txt', 'xlsx', 'xlsm', 'xlsb', 'xls', 'ods', 'htm', 'html', 'epw']

/** Enough to keep the disk busy, and far fewer than a process may have open. */
const filesAtOnce = 32
const smallFileBytes = 2 ** 18

function checkSize(file: string, size: number): void {
  if (size > maxFileBytes) refuse('fileTooLarge', { file, size, limit: maxFileBytes })
}

export function sourceFile(role: FileRole, name: string, bytes: Uint8Array): SourceFile {
  checkSize(name, bytes.length)
  const sha256 = createHash('sha256').update(bytes).digest('hex')
  const shared = isShared(bytes) ? bytes : sharedCopy(bytes)
  return { role, name, size: bytes.length, sha256, bytes: shared }
}

/** Reads straight into shared memory, hashing each piece while the next is read. The event loop is never held up. */
async function readPieces(role: FileRole, path: string): Promise<SourceFile> {
  const name = basename(path)
  const handle = await open(path)
  try {
    const status = await handle.stat()
    if (status.isDirectory()) refuse('fileIsFolder', { file: path })
    if (!status.isFile()) return sourceFile(role, name, await handle.readFile())
    checkSize(name, status.size)
    const bytes = sharedArray(Uint8Array, status.size)
    const hash = createHash('sha256')
    let size = 0
    const readOn = async (): Promise<number> =>
      size < bytes.length ? (await handle.read(bytes, size, Math.min(2 ** 22, bytes.length - size))).bytesRead : 0
    for (let last = await readOn(); last > 0;) {
      size += last
      const next = readOn()
      hash.update(bytes.subarray(size - last, size))
      last = await next
    }
    return { role, name, size, sha256: hash.digest('hex'), bytes: bytes.subarray(0, size) }
  } finally {
    await handle.close()
  }
}

export async function readSourceFile(role: FileRole, path: string): Promise<SourceFile> {
  try {
    return await readPieces(role, path)
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (error instanceof Refusal || code === undefined) throw error
    if (code === 'ENOENT' || code === 'ENOTDIR') refuse('fileNotFound', { file: path })
    if (code === 'EISDIR') refuse('fileIsFolder', { file: path })
    return refuse('fileUnreadable', { file: path, code })
  }
}

/** Hidden files and Excel's lock files are no tables. */
export const isTableName = (name: string): boolean =>
  !/^(\.|~\$)/.test(name) && tableExtensions.includes(extname(name).slice(1).toLowerCase())

/** The tables in a folder, by name; or the path itself, if it is no folder. */
async function tablesAt(path: string): Promise<string[]> {
  const names = await readdir(path).catch(() => undefined)
  if (!names) return [path]
  const tables = names.filter(isTableName).sort()
  return tables.length > 0
    ? tables.map((name) => join(path, name))
    : refuse('folderHasNoTables', { name: basename(path) })
}

/**
 * Moves many small files into one block of shared memory. Handing blocks to another thread takes time that grows with
 * the square of their number.
 */
export function packedTogether(files: SourceFile[]): SourceFile[] {
  const small = files.filter(({ size }) => size < smallFileBytes)
  if (small.length <= filesAtOnce) return files
  const block = sharedArray(
    Uint8Array,
    small.reduce((sum, { size }) => sum + size, 0)
  )
  let end = 0
  return files.map((file) => {
    if (file.size >= smallFileBytes) return file
    block.set(file.bytes, end)
    end += file.size
    return { ...file, bytes: block.subarray(end - file.size, end) }
  })
}

/** In a role that takes several files, a folder stands for the tables in it. */
export async function readSourceFiles(role: FileRole, given: string[]): Promise<SourceFile[]> {
  const paths = takesSeveral(role) ? (await Promise.all(given.map(tablesAt))).flat() : given
  const files: SourceFile[] = []
  while (files.length < paths.length) {
    checkpoint('Reading files', files.length / paths.length)
    const next = paths.slice(files.length, files.length + filesAtOnce)
    files.push(...(await Promise.all(next.map((path) => readSourceFile(role, path)))))
  }
  return packedTogether(files)
}

export const fileOf = ({ files }: Inputs, role: FileRole): SourceFile =>
  files.find((file) => file.role === role) ??
  refuse('fileNotGiven', { what: descriptions[role] + wayOut({ window: '', plan: flags[role] ?? '' }) })
