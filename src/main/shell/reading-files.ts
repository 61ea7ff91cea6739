// Reads and checks the files that the user points at. Nothing here changes the open project.
import { basename, parse } from 'node:path'
import { clipboard } from 'electron'
import type { Inputs, SourceFile } from '@main/import/inputs'
import { isProjectPath } from '@main/project/project-file'
import { loneStudy, type Project } from '@main/project/project'
import { readingRequestId, type FileOrigin } from '@shared/ipc'
import { planVersion } from '@shared/plan/version'
import { refuse } from '@shared/problems'
import { withChanges } from '@shared/project/history'
import { suggestedReading } from '@shared/project/reading'
import type { QueryAnswer, QueryArgument, QueryName } from '@shared/queries'
import { type FileRole, type FileSummary, roleNames, takesSeveral } from '@shared/workspace'
import { askFilesToOpen, filters } from './dialogs'
import { forEngine } from './engine-files'
import { currentProject, currentProjectId, fileStore } from './open-project'
import type { Watcher } from './thread'
import { disk, engine, watched } from './threads'

const pastedName = 'Pasted cells.tsv'

function ask<Name extends QueryName>(
  name: Name,
  inputs: Inputs,
  argument: QueryArgument<Name>,
  watcher: Watcher
): Promise<QueryAnswer<Name>> {
  const studies = forEngine(loneStudy(inputs), currentProjectId() ? currentProject().studies : [])
  return engine.run('ask', [name, studies, argument], watcher) as Promise<QueryAnswer<Name>>
}

/** Without paths, the cells on the clipboard. */
async function readFiles(role: FileRole, paths: string[] | undefined, watcher: Watcher): Promise<SourceFile[]> {
  const project = paths?.find(isProjectPath)
  if (project) refuse('projectAsData', { name: basename(project) })
  if (paths) return disk.run('readSourceFiles', [role, paths], watcher)
  const text = await clipboard.readText()
  if (text.trim() === '') refuse('nothingToPaste')
  return [await disk.run('sourceFile', [role, pastedName, new TextEncoder().encode(text)])]
}

async function checkedFiles(role: FileRole, paths: string[] | undefined, watcher: Watcher): Promise<Inputs> {
  const inputs: Inputs = { files: await readFiles(role, paths, watcher), plan: { version: planVersion } }
  await ask('checkFiles', inputs, { role }, watcher)
  return inputs
}

/** A new project from a table or, without a path, from the clipboard. */
export async function projectOfTable(path: string | undefined, watcher: Watcher): Promise<Project> {
  const { files, plan } = await checkedFiles('data', path === undefined ? undefined : [path], watcher)
  const reading = suggestedReading(plan, await ask('dataSuggestions', { files, plan }, null, watcher))
  return { name: parse(files[0].name).name, ...loneStudy({ files, plan: withChanges(plan, reading) }) }
}

/** Null if the user backs out. */
export async function pickFiles(role: FileRole, origin: FileOrigin): Promise<FileSummary[] | null> {
  const store = fileStore()
  const given = origin.from === 'paths' ? origin.paths : undefined
  const paths =
    origin.from === 'dialog'
      ? await askFilesToOpen(filters.table, takesSeveral(role), `Choose ${roleNames[role]}`)
      : given
  if (paths?.length === 0) return null
  if (paths && paths.length > 1 && !takesSeveral(role)) refuse('oneFileAtATime')
  return store.add((await watched(readingRequestId, (watcher) => checkedFiles(role, paths, watcher))).files)
}
