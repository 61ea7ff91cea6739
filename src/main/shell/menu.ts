import { basename, join } from 'node:path'
import { app, Menu, shell, type MenuItemConstructorOptions as Item } from 'electron'
import type { Command } from '@shared/ipc'
import { closeApp, openFromDesktop } from './desktop'
import { clearRecent, recentFiles } from './recent'
import { settings } from './settings'
import { isTyping } from './typing'
import { mainWindow, send } from './window'

const isMac = process.platform === 'darwin'
const separator: Item = { type: 'separator' }
const steps = ['Data', 'Model', 'Diagnose', 'Compare', 'Results', 'Report'] as const

const item = (label: string, command: Command, accelerator?: string): Item => ({
  id: command,
  label,
  accelerator,
  click: () => send('command', command)
})

/** In a text field, Undo and Redo belong to the text. Anywhere else they belong to the plan. */
const historyItem = (label: string, command: 'undo' | 'redo', accelerator: string): Item => ({
  ...item(label, command, accelerator),
  async click() {
    if (await isTyping()) mainWindow().webContents[command]()
    else send('command', command)
  }
})

const recentItems = (): Item[] => [
  ...settings.recent.map((path) => ({
    label: basename(path).replaceAll('&', '&&'),
    click: () => openFromDesktop([path])
  })),
  separator,
  { id: 'clearRecent', label: 'Clear Recent Files', enabled: settings.recent.length > 0, click: clearRecent }
]

const template = (): Item[] => [
  ...(isMac ? [{ role: 'appMenu' } as const] : []),
  {
    label: '&File',
    submenu: [
      item('Open…', 'open', 'CmdOrCtrl+O'),
      { id: 'recent', label: 'Open Recent', submenu: recentItems() },
      item('New Project from Copied Cells', 'paste', 'CmdOrCtrl+Shift+N'),
      separator,
      item('Save', 'save', 'CmdOrCtrl+S'),
      item('Save As…', 'saveAs', 'CmdOrCtrl+Shift+S'),
      separator,
      item('Replace Data…', 'replaceData'),
      item('Replace Bills…', 'replaceBills'),
      item('Save Plan…', 'savePlan'),
      item('Apply Plan…', 'applyPlan'),
      separator,
      item('Close Project', 'closeStudy', 'CmdOrCtrl+W'),
      ...(isMac ? [] : [{ id: 'exit', label: 'Exit', accelerator: 'Ctrl+Q', click: closeApp }])
    ]
  },
  {
    label: '&Edit',
    submenu: [
      historyItem('Undo', 'undo', 'CmdOrCtrl+Z'),
      historyItem('Redo', 'redo', process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
      separator,
      { role: 'cut' },
      { role: 'copy' },
      { role: 'paste' },
      { role: 'selectAll' }
    ]
  },
  {
    label: '&Study',
    submenu: [
      item('Add the Other Fuel…', 'addOtherFuel'),
      item('Copy This Study…', 'copyStudy'),
      separator,
      item('Copy Decisions from Another Study…', 'copyDecisions'),
      item('Rename or Remove Studies…', 'listStudies'),
      item('Next Study', 'nextStudy', 'Ctrl+Tab')
    ]
  },
  {
    label: '&View',
    submenu: [
      ...steps.map((step, index) => item(step, step.toLowerCase() as Command, `CmdOrCtrl+${index + 1}`)),
      separator,
      { role: 'resetZoom' },
      // The role's own shortcut, with Plus, needs Shift on most keyboards.
      { role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
      { role: 'zoomOut' },
      { role: 'togglefullscreen' },
      ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' } as const])
    ]
  },
  ...(isMac ? [{ role: 'windowMenu' } as const] : []),
  {
    label: '&Help',
    role: 'help',
    submenu: [
      item('Manual', 'manual', 'F1'),
      { label: 'Third-Party Licences', enabled: app.isPackaged, click: showLicences },
      ...(isMac ? [] : [{ role: 'about' } as const])
    ]
  }
]

const showLicences = (): void => void shell.openPath(join(process.resourcesPath, 'THIRD-PARTY-LICENSES.txt'))

export function installMenu(): void {
  const build = (): void => Menu.setApplicationMenu(Menu.buildFromTemplate(template()))
  build()
  recentFiles.on('change', build)
}
