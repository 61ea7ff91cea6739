import { basename } from 'node:path'
import { listExamples } from '@main/project/examples'
import type { Calls } from '@shared/ipc'
import { resume } from './desktop'
import { askFilesToOpen, filters } from './dialogs'
import { forEngine } from './engine-files'
import { exportAnswer, exportFile, pdfOf } from './exports'
import { changeStudies, currentProject, currentProjectId, fileStore, studiesFor, workspace } from './open-project'
import { settings } from './settings'
import { closeStudy, open, openExample, save } from './project-actions'
import { pickFiles } from './reading-files'
import { cancel, disk, engine, watched } from './threads'
import { inTurn } from './turns'
import { resourcePath } from './window'

/** The preload script does the copying. */
export type ShellCalls = Omit<Calls, 'copy'>

type Handlers = {
  [Name in keyof ShellCalls]: (argument: Parameters<Calls[Name]>[0]) => Promise<ReturnType<Calls[Name]>>
}

export const handlers: Handlers = {
  start: () => resume().then(workspace),
  welcome: async () => ({
    recent: settings.recent.map((path) => ({ path, name: basename(path) })),
    examples: (await listExamples(resourcePath('examples'))).map(({ key, title, notes }) => ({ key, title, notes }))
  }),
  open: (origin) => inTurn(() => open(origin)),
  openExample: (key) => inTurn(() => openExample(key)),
  closeStudy: () => inTurn(closeStudy),
  pickFiles: ({ role, origin }) => inTurn(() => pickFiles(role, origin)),
  async listFiles({ key, files }) {
    fileStore().setList(key, files)
    return null
  },
  save: ({ as }) => inTurn(() => save(as)),
  async studiesChanged({ projectId, ...studies }) {
    if (projectId === currentProjectId()) await changeStudies(studies)
    return null
  },
  query: (query) =>
    watched(query.requestId, (watcher) =>
      engine.run('ask', [query.name, forEngine(studiesFor(query), currentProject().studies), query.argument], watcher)
    ),
  async cancel(requestId) {
    cancel(requestId)
    return null
  },
  exportQuery: ({ query, fileName }) => exportAnswer(query, fileName),
  exportPdf: ({ query, fileName }) => exportAnswer(query, fileName, pdfOf),
  exportBytes: ({ bytes, fileName }) => exportFile(fileName, async () => bytes),
  async openPlan() {
    const [path] = await askFilesToOpen(filters.plan)
    return path ? disk.run('readPlanFile', [path]) : null
  }
}
