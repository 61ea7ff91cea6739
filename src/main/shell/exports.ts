import { randomUUID } from 'node:crypto'
import { basename } from 'node:path'
import { BrowserWindow, session } from 'electron'
import type { QueryRequest } from '@shared/ipc'
import { askWhereToSave } from './dialogs'
import { forEngine } from './engine-files'
import { studiesFor } from './open-project'
import { pageResponse } from './pages'
import { lockedPreferences, scheme } from './security'
import { disk, engine, watched } from './threads'
import { inTurn } from './turns'

const running = new Set<Promise<unknown>>()

/** Waits for the exports that are under way. False if any of them failed or was cancelled. */
export const finishExports = async (): Promise<boolean> =>
  (await Promise.allSettled(running)).every(({ status }) => status === 'fulfilled')

/** Asks where to save before making the content. Gives the file's name, or null if the user backs out. */
export async function exportFile(fileName: string, content: () => Promise<Uint8Array>): Promise<string | null> {
  const path = await askWhereToSave(fileName)
  if (!path) return null
  const writing = content().then((bytes) => inTurn(() => disk.run('writeFileSafely', [path, bytes])))
  running.add(writing)
  await writing.finally(() => running.delete(writing))
  return basename(path)
}

/** Saves what a query answers for the files that are open now, whatever is opened while the dialog shows. */
export function exportAnswer(
  { requestId, name, argument, ...inputs }: QueryRequest,
  fileName: string,
  convert = async (bytes: Uint8Array): Promise<Uint8Array> => bytes
): Promise<string | null> {
  const studies = studiesFor(inputs)
  return exportFile(fileName, () =>
    watched(requestId, (watcher) =>
      engine.run('askForFile', [name, forEngine(studies), argument], watcher).then(convert)
    )
  )
}

/** Prints a self-contained page in a hidden window that runs no script and keeps nothing on disk. */
export async function pdfOf(html: Uint8Array): Promise<Uint8Array> {
  const printing = session.fromPartition(randomUUID())
  printing.protocol.handle(scheme, () => pageResponse(html.slice(), '.html'))
  const window = new BrowserWindow({
    show: false,
    webPreferences: { ...lockedPreferences, javascript: false, session: printing }
  })
  try {
    await window.loadURL(`${scheme}://print/`)
    return await window.webContents.printToPDF({
      printBackground: true,
      preferCSSPageSize: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true
    })
  } finally {
    window.destroy()
    printing.protocol.unhandle(scheme)
  }
}
