import { join } from 'node:path'
import { app, BrowserWindow, nativeTheme, screen } from 'electron'
import type { Events } from '@shared/ipc'
import { windowUrl } from './pages'
import { lockedPreferences } from './security'
import { changeSettings, settings } from './settings'

const usualSize = { width: 1440, height: 900, maximized: false }
const leastSize = { minWidth: 960, minHeight: 600 }

let window: BrowserWindow | undefined

export const resourcePath = (name: string): string => join(app.getAppPath(), 'resources', name)

export function mainWindow(): BrowserWindow {
  if (!window) throw new Error('the window is not open yet')
  return window
}

export function send<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
  if (window && !window.isDestroyed()) window.webContents.send(name, payload)
}

export function openWindow(): BrowserWindow {
  const { width, height, maximized } = settings.window ?? usualSize
  const workArea = screen.getPrimaryDisplay().workAreaSize
  window = new BrowserWindow({
    ...leastSize,
    width: Math.min(width, workArea.width),
    height: Math.min(height, workArea.height),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#15191c' : '#f5f6f7',
    icon: process.platform === 'linux' ? resourcePath('icon.png') : undefined,
    webPreferences: { ...lockedPreferences, preload: join(__dirname, '../preload/index.js') }
  })
  if (maximized) window.maximize()
  window.on('page-title-updated', (event) => event.preventDefault())
  // The study lives in this process, so a page that has crashed only needs loading again.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit' && reason !== 'launch-failed') setImmediate(() => window?.reload())
  })
  void window.loadURL(windowUrl)
  return window
}

export function bringToFront(): void {
  if (window?.isMinimized()) window.restore()
  window?.focus()
}

export function rememberWindowSize(): Promise<void> {
  const { width, height } = mainWindow().getNormalBounds()
  return changeSettings({ window: { width, height, maximized: mainWindow().isMaximized() } })
}
