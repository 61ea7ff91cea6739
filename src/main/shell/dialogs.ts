import { existsSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { app, dialog, type FileFilter } from 'electron'
import { tableExtensions } from '@main/import/source-file'
import { safeFileName } from '@main/project/file-name'
import { projectExtension } from '@main/project/project-file'
import { settings } from './settings'
import { mainWindow } from './window'

const anyFile = { name: 'All files', extensions: ['*'] }

export const filters = {
  study: [{ name: 'Projects and tables', extensions: [projectExtension, ...tableExtensions] }, anyFile],
  table: [{ name: 'CSV and Excel files', extensions: tableExtensions }, anyFile],
  plan: [{ name: 'Leverpoint plans', extensions: ['json'] }]
}

let lastFolder: string | undefined

function documentsFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    // Windows has none while the server or the OneDrive folder that stands for it is out of reach.
    return app.getPath('home')
  }
}

const startingFolder = (): string =>
  lastFolder ?? (settings.recent.length > 0 ? dirname(settings.recent[0]) : documentsFolder())

/** No paths when the user backs out. */
export async function askFilesToOpen(filters: FileFilter[], several = false, title?: string): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(mainWindow(), {
    title,
    // macOS shows no title.
    message: title,
    defaultPath: startingFolder(),
    filters,
    properties: several ? ['openFile', 'multiSelections'] : ['openFile']
  })
  if (filePaths.length > 0) lastFolder = dirname(filePaths[0])
  return filePaths
}

/** The only source of paths to write to, apart from the open project's own. */
export async function askWhereToSave(suggestion: string): Promise<string | null> {
  const name = safeFileName(suggestion)
  const extension = extname(name).slice(1)
  const { canceled, filePath } = await dialog.showSaveDialog(mainWindow(), {
    defaultPath: join(startingFolder(), name),
    filters: [{ name: `.${extension} files`, extensions: [extension] }],
    properties: ['createDirectory', 'showOverwriteConfirmation']
  })
  if (canceled) return null
  lastFolder = dirname(filePath)
  return filePath.toLowerCase().endsWith(`.${extension}`) ? filePath : withExtension(`${filePath}.${extension}`)
}

/** The dialog did not check the name that the extension makes, so replacing that file needs its own consent. */
async function withExtension(path: string): Promise<string | null> {
  if (!existsSync(path)) return path
  const { response } = await dialog.showMessageBox(mainWindow(), {
    type: 'warning',
    message: `“${basename(path)}” already exists. Replace it?`,
    buttons: ['Replace', 'Cancel'],
    defaultId: 1,
    cancelId: 1,
    noLink: true
  })
  return response === 0 ? path : null
}

export async function askAboutChangedFile(name: string): Promise<'copy' | 'replace' | 'cancel'> {
  const { response } = await dialog.showMessageBox(mainWindow(), {
    type: 'warning',
    message: `“${name}” has been saved from somewhere else since you opened it.`,
    detail: 'If you replace it, the changes that were made there will be lost. Save a copy to keep both.',
    buttons: ['Save a Copy…', 'Replace', 'Cancel'],
    defaultId: 0,
    cancelId: 2,
    noLink: true
  })
  return (['copy', 'replace', 'cancel'] as const)[response]
}

export async function askAboutUnsavedWork(name: string): Promise<'save' | 'discard' | 'cancel'> {
  const { response } = await dialog.showMessageBox(mainWindow(), {
    type: 'question',
    message: `Save your work on “${name}”?`,
    detail: 'If you don’t save, the changes to its model, decisions and scenarios will be lost.',
    buttons: ['Save', 'Don’t Save', 'Cancel'],
    defaultId: 0,
    cancelId: 2,
    noLink: true
  })
  return (['save', 'discard', 'cancel'] as const)[response]
}
