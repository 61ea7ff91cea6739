// What the File menu does to the open project. Nothing here replaces work before its replacement has been read.
import { basename, parse } from 'node:path'
import { isProjectPath, projectExtension } from '@main/project/project-file'
import type { Project } from '@main/project/project'
import { readingRequestId, type FileOrigin } from '@shared/ipc'
import { refuse } from '@shared/problems'
import { askAboutChangedFile, askAboutUnsavedWork, askFilesToOpen, askWhereToSave, filters } from './dialogs'
import { currentProject, isUnsaved, markSaved, setProject } from './open-project'
import { projectOfTable } from './reading-files'
import { addRecent } from './recent'
import type { Watcher } from './thread'
import { disk, engine, watched } from './threads'
import { finishTyping } from './typing'
import { resourcePath } from './window'

/** Whether the project's file has been saved from somewhere else since it was last read or written here. */
async function isOvertaken({ path, edition }: Project): Promise<boolean> {
  const onDisk = path && (await disk.run('editionOf', [path]))
  return onDisk !== undefined && onDisk !== edition
}

async function whereToSave(project: Project, as: boolean): Promise<string | null> {
  const askWhere = (name: string): Promise<string | null> => askWhereToSave(`${name}.${projectExtension}`)
  if (as || !project.path) return askWhere(project.name)
  if (!(await isOvertaken(project))) return project.path
  const choice = await askAboutChangedFile(basename(project.path))
  if (choice === 'copy') return askWhere(`${project.name} (copy)`)
  return choice === 'replace' ? project.path : null
}

export async function save(as: boolean): Promise<boolean> {
  await finishTyping()
  const path = await whereToSave(currentProject(), as)
  if (!path) return false
  const project = currentProject()
  await watched(readingRequestId, (watcher) => disk.run('compressProject', [path, project], watcher))
  // Cancel does not reach the writing, so a save that was called off has never replaced the file.
  await disk.run('writeProject', [path, project])
  await markSaved(project, { path, name: parse(path).name, edition: await disk.run('editionOf', [path]) })
  addRecent(path)
  return true
}

/** False if the user wants to keep the open project after all. */
export async function mayLeaveProject(): Promise<boolean> {
  await finishTyping()
  while (isUnsaved()) {
    const choice = await askAboutUnsavedWork(currentProject().name)
    if (choice === 'discard') return true
    if (choice === 'cancel' || !(await save(false))) return false
  }
  return true
}

export async function closeStudy(): Promise<boolean> {
  if (!(await mayLeaveProject())) return false
  await setProject(null)
  engine.restart()
  return true
}

async function openPasted(): Promise<boolean> {
  const project = await watched(readingRequestId, (watcher) => projectOfTable(undefined, watcher))
  if (!(await mayLeaveProject())) return false
  await setProject(project, { unsaved: true })
  return true
}

async function readPath(path: string, watcher: Watcher): Promise<Project> {
  watcher.onProgress({ label: `Reading ${basename(path)}` })
  if (!isProjectPath(path)) return projectOfTable(path, watcher)
  const edition = await disk.run('editionOf', [path])
  return { ...(await disk.run('readProject', [path])), path, edition, name: parse(path).name }
}

export async function open(origin: FileOrigin): Promise<boolean> {
  if (origin.from === 'paste') return openPasted()
  const [path, ...others] = origin.from === 'paths' ? origin.paths : await askFilesToOpen(filters.study)
  if (!path) return false
  if (others.length > 0) refuse('oneFileAtATime')
  const read = (): Promise<Project> => watched(readingRequestId, (watcher) => readPath(path, watcher))
  const project = await read()
  if (!(await mayLeaveProject())) return false
  // Saving on the way out may have written to the very project that was just read.
  await setProject((await isOvertaken(project)) ? await read() : project)
  addRecent(path)
  return true
}

export async function openExample(key: string): Promise<boolean> {
  const project = await disk.run('readExample', [resourcePath('examples'), key])
  if (!(await mayLeaveProject())) return false
  await setProject(project)
  return true
}
