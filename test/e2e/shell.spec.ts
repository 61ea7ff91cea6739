import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { expect, test } from './harness'
import { listen } from './listener'
import { expectInWorkbook } from './main-job'
import { decide, simulatedPlan, writeSimulatedProject, simulatedSlope } from './simulated-project'

const rejected = { ok: false, problem: { code: 'callRejected' } }

test('the page has the bridge and nothing of Node, runs no inline script and gets no permission', async ({ app }) => {
  const found = await app.page.evaluate(async () => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.inlineRan = true' }))
    return {
      node: [typeof require, typeof process],
      bridge: Object.keys(window.leverpoint),
      inlineRan: window.inlineRan ?? false,
      notifications: await Notification.requestPermission()
    }
  })
  expect(found).toEqual({
    node: ['undefined', 'undefined'],
    bridge: ['call', 'on', 'pathOf'],
    inlineRan: false,
    notifications: 'denied'
  })
  expect(app.errors.splice(0)).toEqual([expect.stringContaining('Content Security Policy')])
  const preferences = await app.electron.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].getLastWebPreferences()
  )
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
})

test('neither the page nor the shell can reach a server, and the window goes nowhere', async ({ app }) => {
  const listener = await listen()
  const { url } = listener
  const home = app.page.url()

  await expect(app.page.evaluate((url) => fetch(url), url)).rejects.toThrow('Failed to fetch')
  await expect(app.electron.evaluate(({ net }, url) => net.fetch(url), url)).rejects.toThrow('BLOCKED_BY_CLIENT')
  expect(await app.page.evaluate((url) => window.open(url), url)).toBeNull()
  const stayedAt = await app.electron.evaluate(async ({ webContents }, url) => {
    const [page] = webContents.getAllWebContents()
    const stopped = new Promise((resolve) => page.once('did-stop-loading', resolve))
    await page.executeJavaScript(`location.href = '${url}'`)
    await stopped
    return page.getURL()
  }, url)
  expect(stayedAt).toBe(home)
  expect(listener.connections).toBe(0)
  expect(app.errors.splice(0).every((error) => error.includes('Content Security Policy'))).toBe(true)

  await fetch(url)
  expect(listener.connections).toBe(1)
})

test('calls of the wrong shape, and paths that the user did not point at, are refused', async ({ app }) => {
  const project = writeSimulatedProject(app.path('Retrofit.leverpoint'))
  expect(await app.call('open', { from: 'paths', paths: [project] })).toMatchObject(rejected)
  await app.openFile(project)
  expect(await app.call('save', { as: false, path: app.path('elsewhere') })).toMatchObject(rejected)
  expect(await app.call('exportBytes', { bytes: new Uint8Array(1), fileName: 'run.bat' })).toMatchObject(rejected)
  expect(await app.workspace()).toMatchObject({ plan: simulatedPlan })
})

test('after an edit that cannot be stored, the window goes back to the stored plan', async ({ app, page }) => {
  await app.openFile(writeSimulatedProject(app.path('Retrofit.leverpoint')))
  const plan = await decide(app, 'A3')
  const outcome = await app.setPlan({ ...plan, confidence: 90 })
  expect(outcome.problem.message).toMatch(/could not be made.*confidence/)

  // Only now does the window learn of the decision, which was made behind its back.
  await app.menu('report')
  await page.getByText('Title and options').click()
  await page.getByRole('textbox', { name: 'Title' }).fill('Retrofit 2024')
  await page.getByRole('textbox', { name: 'Title' }).blur()
  await expect.poll(app.workspace).toMatchObject({ plan: { ...plan, report: { title: 'Retrofit 2024' } } })
})

test('closing waits for an export that is under way', async ({ app }) => {
  await app.openFile(writeSimulatedProject(app.path('Retrofit.leverpoint')))
  await app.menu('report')
  await app.answerSave(app.path('report.xlsx'))
  await app.page.getByRole('button', { name: 'Save workbook' }).first().click()
  await expect.poll(async () => (await app.dialogsShown()).at(-1).kind, { intervals: [1] }).toBe('save')
  await app.quit()
  expectInWorkbook(app.path('report.xlsx'), simulatedSlope())
})

test('a call from any other window is refused', async ({ app }) => {
  const outcome = await app.electron.evaluate(async ({ app, BrowserWindow }, url) => {
    const preload = `${app.getAppPath()}/out/preload/index.js`
    const other = new BrowserWindow({ show: false, webPreferences: { preload } })
    await other.loadURL(url)
    return other.webContents.executeJavaScript("leverpoint.call('welcome')")
  }, app.page.url())
  expect(outcome).toMatchObject(rejected)
})

test('an export suggests a safe name, and replaces no file that the dialog did not ask about', async ({ app }) => {
  const request = { bytes: new TextEncoder().encode('new'), fileName: '../C&I: 2024?.csv' }
  const old = app.write('flags.csv', 'old')
  await app.answerSave(app.path('flags'))
  expect(await app.call('exportBytes', request)).toEqual({ ok: true, value: null })
  expect(readFileSync(old, 'utf8')).toBe('old')
  expect(basename((await app.dialogsShown())[0].defaultPath)).toBe('-C&I- 2024-.csv')

  await app.answerSave(app.path('flags'))
  await app.answerMessage('Replace')
  expect(await app.call('exportBytes', request)).toEqual({ ok: true, value: 'flags.csv' })
  expect(readFileSync(old, 'utf8')).toBe('new')
})

test('copying puts a table on the clipboard', async ({ app }) => {
  await app.call('copy', { text: 'a\tb', html: '<table><tr><td>a<td>b</table>' })
  await expect.poll(app.clipboard).toBe('a\tb')
})

test('Undo in the menu undoes typing in a text field, and otherwise the analysis', async ({ app, page }) => {
  await app.openFile(writeSimulatedProject(app.path('Retrofit.leverpoint')))
  await app.menu('report')
  await page.getByText('Title and options').click()
  const title = page.getByRole('textbox', { name: 'Title' })
  const titleInPlan = async () => (await app.workspace()).plan.report?.title
  await title.pressSequentially('Retrofit 2024')
  await title.blur()
  await expect.poll(titleInPlan).toBe('Retrofit 2024')

  const author = page.getByRole('textbox', { name: 'Prepared by' })
  await author.pressSequentially('x')
  await app.menu('undo')
  await expect(author).toHaveValue('')
  expect(await titleInPlan()).toBe('Retrofit 2024')

  await author.blur()
  await app.menu('undo')
  await expect.poll(titleInPlan).toBeUndefined()
  await app.menu('redo')
  await expect.poll(titleInPlan).toBe('Retrofit 2024')
})
