// What the operating system asks of the app: to open a file, and to close.
import { resolve } from 'node:path'
import { app } from 'electron'
import { outcomeOf } from '@shared/problems'
import { finishExports } from './exports'
import { currentProjectId, recoverProject, setProject } from './open-project'
import { mayLeaveProject, open } from './project-actions'
import { inTurn } from './turns'
import { bringToFront, mainWindow, rememberWindowSize, send } from './window'

/** Set once the page has started. Until then, files to open have to wait. */
let recovered: Promise<void> | undefined
const waitingPaths: string[] = []

/** For actions that the window did not ask for, and so has no answer to show a problem from. */
async function unasked(action: () => Promise<unknown>): Promise<void> {
  const outcome = await outcomeOf(() => inTurn(action))
  if (!outcome.ok && outcome.problem.code !== 'cancelled') send('problem', outcome.problem)
}

export function openFromDesktop(paths: string[]): void {
  if (!recovered) waitingPaths.push(...paths)
  else if (paths.length > 0) void unasked(() => open({ from: 'paths', paths }))
  bringToFront()
}

/** The files on this process's command line. Unpackaged, the first name there is the app's own folder. */
export const pathsOnCommandLine = (): string[] =>
  process.argv
    .slice(1)
    .filter((argument) => !argument.startsWith('-'))
    .slice(app.isPackaged ? 0 : 1)
    .map((path) => resolve(path))

/** Once the page listens: brings back unsaved work first, so that a file opened from the desktop cannot displace it. */
export function resume(): Promise<void> {
  if (!recovered) {
    recovered = unasked(recoverProject)
    openFromDesktop(waitingPaths)
  }
  return recovered
}

async function leave(): Promise<void> {
  if (!(await mayLeaveProject())) return
  await rememberWindowSize()
  mainWindow().hide()
  // With no study open, any copy for recovery is the last session's. It has not been offered yet, and must stay.
  if (currentProjectId()) await setProject(null)
  app.exit()
}

let isClosing = false

/** An export that is under way is finished first. If it fails, the window stays to say so. */
export function closeApp(): void {
  if (isClosing) return
  isClosing = true
  void finishExports()
    .then((finished) => (finished ? unasked(leave) : undefined))
    .finally(() => (isClosing = false))
}
