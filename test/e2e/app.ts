import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { _electron, expect, type ElectronApplication, type Locator, type Page } from '@playwright/test'
import { provideElectron } from '../../scripts/electron.mjs'
import { displayEnvironment } from './display'

const root = resolve(__dirname, '../..')

/** In a script run by tsx, functions that are sent to the app call this. */
const tsxHelper = 'void (globalThis.__name = (named) => named)'

export interface LaunchOptions {
  /** Holds the app's user data and the test's files. Pass an earlier app's folder to start "the next day". */
  folder?: string
  args?: string[]
  /** A packaged app, in place of the build in out/. */
  executable?: string
}

/** Runs in the main process: native dialogs take their answers from a queue, and are cancelled when it is empty. */
function replaceDialogs({ dialog }) {
  const dialogs = (globalThis.dialogs = { open: [], save: [], message: [], shown: [] })
  const show = (kind, options) => {
    dialogs.shown.push({ kind, ...options })
    return dialogs[kind].shift()
  }
  dialog.showOpenDialog = async (_window, options) => {
    const filePaths = show('open', options) ?? []
    return { canceled: filePaths.length === 0, filePaths }
  }
  dialog.showSaveDialog = async (_window, options) => {
    const filePath = show('save', options) ?? ''
    return { canceled: !filePath, filePath }
  }
  dialog.showMessageBox = async (_window, options) => {
    const button = show('message', options)
    return { response: button ? options.buttons.indexOf(button) : options.cancelId }
  }
}

/** The running app, driven as a user would. */
export class App {
  /** Uncaught exceptions and console errors of the page. */
  readonly errors: string[] = []
  private readonly process

  constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
    readonly folder: string,
    readonly command: { executable: string; args: string[]; env: object },
    private readonly pid: number
  ) {
    this.process = electron.process()
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message))
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
  }

  static async launch({ folder, args = [], executable }: LaunchOptions = {}) {
    folder ??= mkdtempSync(join(tmpdir(), 'leverpoint-'))
    mkdirSync(folder, { recursive: true })
    const command = {
      executable: executable ?? provideElectron().executable,
      args: [...(executable ? [] : [root]), `--user-data-dir=${join(folder, 'user-data')}`, ...args],
      env: { ...process.env, ...(await displayEnvironment()) }
    }
    const electron = await _electron.launch({
      executablePath: command.executable,
      args: command.args,
      env: command.env
    })
    await electron.evaluate(tsxHelper)
    await electron.evaluate(replaceDialogs)
    const app = new App(
      electron,
      await electron.firstWindow(),
      folder,
      command,
      await electron.evaluate(() => process.pid)
    )
    await app.page.waitForLoadState()
    await app.page.evaluate(tsxHelper)
    return app
  }

  /** A path in the test's own folder. */
  path = (name: string) => join(this.folder, name)

  write(name: string, content: string | Uint8Array) {
    writeFileSync(this.path(name), content)
    return this.path(name)
  }

  private answer = (kind, answer) =>
    this.electron.evaluate((_, { kind, answer }) => globalThis.dialogs[kind].push(answer), { kind, answer })

  /** Each of these answers the next native dialog of its kind. */
  answerOpen = (...paths: string[]) => this.answer('open', paths)
  answerSave = (path: string) => this.answer('save', path)
  answerMessage = (button: string) => this.answer('message', button)
  dialogsShown = () => this.electron.evaluate(() => globalThis.dialogs.shown)

  /** Answers the Save dialog that `action` brings up, and gives the file's path once it is written. */
  async saveFile(name: string, action: () => Promise<unknown>) {
    await this.answerSave(this.path(name))
    await action()
    await expect.poll(() => existsSync(this.path(name)), { timeout: 90_000, message: `${name} is written` }).toBe(true)
    return this.path(name)
  }

  /** Calls the shell as the page does, and gives the outcome. */
  call = (name: string, argument?: unknown) =>
    this.page.evaluate(([name, argument]) => window.leverpoint.call(name, argument), [name, argument])

  /** The project as the shell holds it, with the open study's plan and files. */
  workspace = async () => {
    const project = (await this.call('start')).value
    return project && { ...project.studies[project.open], ...project }
  }

  /** Hands the shell a plan for the open study, as the page does. The page shows it once it is reloaded. */
  async setPlan(plan: object, projectId?: string) {
    const { studies, open, ...project } = await this.workspace()
    for (const [place, { files }] of studies.entries()) await this.call('listFiles', { key: `${place}`, files })
    const listed = studies.map((one, place) => ({ ...one, files: `${place}`, plan: place === open ? plan : one.plan }))
    return this.call('studiesChanged', { projectId: projectId ?? project.projectId, studies: listed, open })
  }

  async openFile(path: string) {
    await this.answerOpen(resolve(path))
    expect(await this.call('open', { from: 'dialog' })).toEqual({ ok: true, value: true })
  }

  async openExample(key: string) {
    expect(await this.call('openExample', key)).toEqual({ ok: true, value: true })
  }

  /** Drops files from the desktop on the middle of the window, or of an element. */
  async drop(paths: string[], target?: Locator) {
    // A drop lands on a point, and an element may still move as results appear above it.
    await target?.waitFor().then(() => this.settled())
    const { x, y, width, height } = (await (target ?? this.page.locator('body')).boundingBox())!
    const devTools = await this.page.context().newCDPSession(this.page)
    const data = { items: [], files: paths.map((path) => resolve(path)), dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await devTools.send('Input.dispatchDragEvent', { type, x: x + width / 2, y: y + height / 2, data })
  }

  /** Chooses a native menu item by its id. Keys pressed through Playwright do not reach the menu. */
  menu = (id: string) =>
    this.electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id)

  setClipboard = (text: string) => this.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
  /** Windows ends the clipboard's lines in its own way. */
  clipboard = async () =>
    (await this.electron.evaluate(({ clipboard }) => clipboard.readText())).replaceAll('\r\n', '\n')

  async setSize(width: number, height: number) {
    // Windows and macOS keep a window within the screen, which on a build server is small.
    const room = await this.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workAreaSize)
    if (width > room.width || height > room.height) return this.page.setViewportSize({ width, height })
    const browserWindow = await this.electron.browserWindow(this.page)
    await browserWindow.evaluate((window, [width, height]) => window.setContentSize(width, height), [width, height])
    await this.page.waitForFunction((width) => innerWidth === width, width)
  }

  setTheme = (colorScheme: 'light' | 'dark') => this.page.emulateMedia({ colorScheme })

  /** A relative path is taken from test-results/screenshots. */
  screenshot = (path: string) => this.page.screenshot({ path: resolve(root, 'test-results/screenshots', path) })

  /** Waits until nothing on the page is being worked out or drawn. */
  async settled() {
    await this.page.waitForFunction(() => !document.querySelector('[aria-busy=true], progress'), null, { timeout: 0 })
  }

  /** What axe finds wrong with the page, a line for each element. Results that are out of date are dimmed on purpose. */
  async axe(): Promise<string[]> {
    await this.settled()
    await this.page.evaluate(readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'))
    const { violations } = await this.page.evaluate(() => window.axe.run({ exclude: ['.stale'] }, { preload: false }))
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
  }

  get isRunning() {
    return this.process.exitCode === null && this.process.signalCode === null
  }

  closeWindow = () =>
    this.electron.evaluate(({ BrowserWindow }) => void setTimeout(() => BrowserWindow.getAllWindows()[0].close()))

  /** Closes the window and waits for the app to end. If there is unsaved work, answer its question first. */
  async quit() {
    await Promise.all([this.electron.waitForEvent('close'), this.closeWindow()])
  }

  /** Ends the app as a power cut would. */
  async kill() {
    if (!this.isRunning) return
    const ended = once(this.process, 'exit')
    // Where there are process groups, the app leads its own, and its helper processes end with it.
    process.kill(process.platform === 'win32' ? this.pid : -this.pid, 'SIGKILL')
    await ended
  }
}
