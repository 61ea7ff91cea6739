import { existsSync, statSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import type { NamedInputs } from '@main/import/inputs'
import { isTableName } from '@main/import/source-file'
import { type Problem, problem, refuse } from '@shared/problems'
import { jsonBytes } from './json'
import type { Options } from './options'
import { extensionOf } from './read-inputs'

const outputsOf = ({ json, out = [], key }: Options): string[] => [json ?? [], out, key ?? []].flat()

/** The same for two paths to one file, whatever their letter case or links. */
function identityOf(path: string): string {
  const status = statSync(path, { bigint: true, throwIfNoEntry: false })
  return status?.isFile() && status.ino > 0 ? `${status.dev} ${status.ino}` : resolve(path)
}

/** Refuses, before any work is done, names that cannot be written or that would destroy an input. */
export function checkOutputs(options: Options): void {
  const { data, plan, join, bills, weather, typicalYear, out = [], key } = options
  const checkKind = (option: string, path: string, kinds: string[]): void => {
    if (!kinds.includes(extensionOf(path))) refuse('outputKind', { option, name: basename(path), kinds })
  }
  for (const path of out) checkKind('--out', path, ['.xlsx', '.leverpoint'])
  if (key !== undefined) checkKind('--key', key, ['.xlsx', '.csv'])
  const inputs = [data, plan, join, bills, weather, typicalYear].flat().filter((path) => path !== undefined)
  const taken = new Set(inputs.filter((path) => existsSync(path)).map(identityOf))
  for (const path of outputsOf(options)) {
    const name = basename(path)
    if (!existsSync(`${dirname(path)}/`)) refuse('folderGone', { name })
    const isInFolderRead = existsSync(path) && isTableName(name) && taken.has(identityOf(dirname(path)))
    if (isInFolderRead || taken.has(identityOf(path))) refuse('outputClash', { name })
    taken.add(identityOf(path))
  }
}

/** The window asks about the words that a workbook withholds for doubt. A replay cannot, and says so. */
export async function unsettledWords({ out = [], identify }: Options, studies: NamedInputs[]): Promise<Problem[]> {
  if (identify || !out.some((path) => extensionOf(path) === '.xlsx')) return []
  const { disclosureOf } = await import('@main/report/privacy/disclosure')
  const { report } = studies[0].plan
  const { texts } = disclosureOf(studies.map((study) => ({ ...study, plan: { ...study.plan, report } })))
  const words = texts.flatMap(({ text, doubts }) =>
    doubts.flatMap(({ word, namesCustomer }) => (namesCustomer === undefined ? { text, word } : []))
  )
  return words.length > 0 ? [problem('wordsUnsettled', { words })] : []
}

/** Works everything out before it writes anything, so that a refusal leaves no file. */
export async function writeOutputs(options: Options, studies: NamedInputs[], result: () => unknown): Promise<void> {
  if (outputsOf(options).length === 0) return
  const { json, out = [], key, identify = false } = options
  const [inputs] = studies
  const files = new Map<string, Uint8Array | Uint8Array[]>()
  if (json !== undefined) files.set(json, jsonBytes(result()))
  const ofKind = (extension: string): string[] => out.filter((path) => extensionOf(path) === extension)
  for (const path of ofKind('.xlsx')) {
    files.set(path, await (await import('@main/report/export')).workbookBytes(inputs, { identify }, studies))
  }
  if (key !== undefined) files.set(key, await (await import('@main/report/export')).keyBytes(inputs, key, studies))
  for (const path of ofKind('.leverpoint')) {
    await (await import('@main/project/project-file')).writeProject(path, { studies, open: 0 })
  }
  const { writeFileSafely } = await import('@main/project/write-file')
  for (const [path, content] of files) await writeFileSafely(path, content)
}
