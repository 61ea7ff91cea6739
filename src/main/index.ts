import { app, type Event } from 'electron'
import { closeApp, openFromDesktop, pathsOnCommandLine } from './shell/desktop'
import { openGate } from './shell/gate'
import { installMenu } from './shell/menu'
import { servePages } from './shell/pages'
import { lockApp } from './shell/security'
import { disk, engine } from './shell/threads'
import { openWindow } from './shell/window'

async function start(paths: string[]): Promise<void> {
  // Not sooner: a second copy would crash, if it ended while its threads were starting.
  engine.warmUp()
  disk.warmUp()
  // The page holds little, and would otherwise keep about 100 MB of old plots as garbage.
  app.commandLine.appendSwitch('js-flags', '--optimize-for-size')
  lockApp()
  openFromDesktop(paths)
  app.on('second-instance', (_event, _argv, _folder, handed) => openFromDesktop((handed as { paths: string[] }).paths))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    openFromDesktop([path])
  })
  await app.whenReady()
  servePages()
  openGate()
  installMenu()
  const close = (event: Event): void => {
    event.preventDefault()
    closeApp()
  }
  openWindow().on('close', close)
  // Left to itself, quitting closes every window, the one that is printing a PDF too.
  app.on('before-quit', close)
}

// One copy of the app owns the settings and the recovery folder. A second hands over its files and ends.
const paths = pathsOnCommandLine()
if (app.requestSingleInstanceLock({ paths })) void start(paths)
else app.exit()
