// The one project that is open: what it holds, whether it is saved, and its copy for recovery.
import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { app } from 'electron'
import { FileStore } from '@main/project/file-store'
import { digestOf, summaryOf } from '@main/project/file-summary'
import type { Project, ProjectContent } from '@main/project/project'
import type { QueryRequest } from '@shared/ipc'
import { problem, problemOf, refuse } from '@shared/problems'
import type { Studies, Workspace } from '@shared/workspace'
import { holdOnly } from './engine-files'
import { disk } from './threads'
import { userDataPath } from './user-data'
import { mainWindow, send } from './window'

interface OpenProject {
  id: string
  project: Project
  store: FileStore
  /** The content that could be had again from a file or an example; absent for pasted and recovered work. */
  saved?: unknown
  recovered?: boolean
}

const recoveryFolder = userDataPath('recovery')

let current: OpenProject | null = null
let recoveryWritten = Promise.resolve()
let recoveryQueued = false
let recoveryFailing = false

/** Which study is open is left out: looking at another changes nothing. */
const contentOf = ({ studies }: Project): unknown =>
  studies.map((study) => ({ ...study, files: digestOf(study.files) }))

export const currentProject = (): Project => current?.project ?? refuse('noData')
export const currentProjectId = (): string | undefined => current?.id
export const fileStore = (): FileStore => current?.store ?? refuse('cancelled')
export const isUnsaved = (): boolean =>
  current !== null && !isDeepStrictEqual(contentOf(current.project), current.saved)

/** The project's studies, with the query's plan and files in place of the open one's. */
export function studiesFor({ plan, files }: Pick<QueryRequest, 'plan' | 'files'>): ProjectContent {
  const { studies, open } = currentProject()
  const asked = { ...studies[open], plan, files: files === undefined ? studies[open].files : fileStore().list(files) }
  return { studies: studies.with(open, asked), open }
}

export function workspace(): Workspace | null {
  if (!current) return null
  const { name, notes, open } = current.project
  const studies = current.project.studies.map((study) => ({ ...study, files: study.files.map(summaryOf) }))
  return { projectId: current.id, name, notes, studies, open, unsaved: isUnsaved(), recovered: current.recovered }
}

function announce(): void {
  const shown = workspace()
  send('workspace', shown)
  const window = mainWindow()
  window.setTitle(shown ? `${shown.name}${shown.unsaved ? ' (not saved)' : ''} – ${app.name}` : app.name)
  window.setDocumentEdited(shown?.unsaved ?? false)
  window.setRepresentedFilename(current?.project.path ?? '')
}

async function writeRecovery(): Promise<void> {
  recoveryQueued = false
  try {
    if (isUnsaved()) await disk.run('keepRecovery', [recoveryFolder, currentProject()])
    else await disk.run('clearRecovery', [recoveryFolder])
    recoveryFailing = false
  } catch (error) {
    const { code } = problemOf(error)
    const detail = code === 'diskFull' ? 'the disk is full' : `it cannot write to ${recoveryFolder}`
    if (!recoveryFailing) send('problem', problem('recoveryNotKept', { detail }))
    recoveryFailing = true
  }
}

/** Resolves once the disk has the present state. Edits that come while one is being written share the next write. */
function updateRecovery(): Promise<void> {
  if (!recoveryQueued) recoveryWritten = recoveryWritten.then(writeRecovery)
  recoveryQueued = true
  return recoveryWritten
}

export function setProject(project: Project | null, { unsaved = false, recovered = false } = {}): Promise<void> {
  const store = new FileStore()
  for (const { files } of project?.studies ?? []) store.add(files)
  current = project && { id: randomUUID(), project, store, saved: unsaved ? undefined : contentOf(project), recovered }
  holdOnly(project?.studies ?? [])
  announce()
  return updateRecovery()
}

export function changeStudies({ studies: listed, open }: Studies<string>): Promise<void> {
  if (!current) refuse('noData')
  const wasUnsaved = isUnsaved()
  const studies = listed.map((study) => ({ ...study, files: fileStore().list(study.files) }))
  current.project = { ...current.project, studies, open }
  holdOnly(studies)
  if (isUnsaved() !== wasUnsaved) announce()
  return updateRecovery()
}

/** Has the window start again from the studies that are held here, and drops its edits that are still on their way. */
export function resendProject(): void {
  if (current) current.id = randomUUID()
  announce()
}

/** Edits made while `written` was on its way to the disk stay unsaved. */
export function markSaved(written: Project, place: Pick<Project, 'path' | 'name' | 'edition'>): Promise<void> {
  if (current)
    current = { ...current, project: { ...current.project, ...place }, saved: contentOf(written), recovered: undefined }
  announce()
  return updateRecovery()
}

export async function recoverProject(): Promise<void> {
  const project = await disk.run('readRecovery', [recoveryFolder])
  if (project) await setProject(project, { unsaved: true, recovered: true })
}
