import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './harness'
import {
  decide,
  readProject,
  simulatedCsv,
  simulatedPlan,
  simulatedSlope,
  writeSimulatedProject
} from './simulated-project'

const refusal = (message) => ({ ok: false, problem: { message: expect.stringMatching(message) } })
const nameShown = (app) => expect.poll(async () => (await app.workspace())?.name)

/** Starts another copy of the running app, and gives its exit code and signal. */
function launchAgain({ command: { executable, args, env }, folder }, ...files) {
  return once(spawn(executable, [...args, '--no-sandbox', ...files], { env, cwd: folder }), 'exit')
}

let project
test.beforeEach(({ folder }) => {
  project = writeSimulatedProject(join(folder, 'Retrofit.leverpoint'))
})

test('Save As writes data and plan, and the next launch offers the project', async ({ app, launch }) => {
  await app.openFile(project)
  const plan = await decide(app, 'A3')
  await expect(app.page.getByText('Unsaved changes', { exact: true })).toBeVisible()
  await app.answerSave(app.path('Final'))
  await app.menu('saveAs')
  await expect(app.page.getByText('No unsaved changes')).toBeVisible()
  const saved = readProject(app.path('Final.leverpoint'))
  expect(saved.plan).toEqual(plan)
  expect(saved.csv).toBe(simulatedCsv())
  expect(readProject(project).plan).toEqual(simulatedPlan)
  await app.quit()

  const next = await launch()
  await next.page.getByRole('button', { name: 'Final.leverpoint' }).click()
  await expect.poll(next.workspace).toMatchObject({ name: 'Final', plan, unsaved: false })
})

test('a project or a data file named on the command line opens', async ({ launch }) => {
  const first = await launch({ args: [project] })
  await nameShown(first).toBe('Retrofit')
  const table = first.write('Gas customers.csv', simulatedCsv())
  await first.quit()
  await nameShown(await launch({ args: [table] })).toBe('Gas customers')
})

test('a second launch hands its file to the first, and so does the macOS desktop', async ({ app }) => {
  expect(await launchAgain(app, 'Retrofit.leverpoint')).toEqual([0, null])
  await nameShown(app).toBe('Retrofit')

  const table = app.write('gas.csv', simulatedCsv())
  await app.electron.evaluate(({ app }, path) => app.emit('open-file', { preventDefault() {} }, path), table)
  await nameShown(app).toBe('gas')
})

test('further launches end without a crash, on a busy machine too', async ({ app }) => {
  for (let round = 0; round < 6; round++)
    for (const exit of await Promise.all([1, 2, 3].map(() => launchAgain(app)))) expect(exit).toEqual([0, null])
})

test('a closed study gives way to the welcome screen, and the next one opens', async ({ app, page }) => {
  await app.openFile(project)
  await app.menu('closeStudy')
  await page.getByRole('button', { name: 'Retrofit.leverpoint' }).click()
  await expect(page.getByRole('banner', { name: 'Headline' })).toContainText(simulatedSlope().toFixed(3))
})

test('a dropped file and pasted cells each start a study', async ({ app }) => {
  await app.drop([project])
  await nameShown(app).toBe('Retrofit')
  await app.setClipboard(simulatedCsv().replaceAll(',', '\t'))
  await app.menu('paste')
  await expect.poll(app.workspace).toMatchObject({ name: 'Pasted cells', unsaved: true })
})

test('closing asks, and stays open unless the work is saved or given up', async ({ app }) => {
  await app.openFile(project)
  const plan = await decide(app, 'A3')
  await app.answerMessage('Cancel')
  await app.closeWindow()
  await expect.poll(async () => (await app.dialogsShown()).at(-1).message).toBe('Save your work on “Retrofit”?')
  expect(await app.workspace()).toMatchObject({ plan, unsaved: true })

  await app.answerMessage('Save')
  await app.quit()
  expect(readProject(project).plan).toEqual(plan)
})

test('text that is still being typed is saved with the rest', async ({ app, page }) => {
  await app.openFile(project)
  await app.menu('report')
  await page.getByText('Title and options').click()
  await page.getByRole('textbox', { name: 'Title' }).pressSequentially('Retrofit 20')
  await app.answerMessage('Save')
  await app.quit()
  expect(readProject(project).plan.report).toEqual({ title: 'Retrofit 20' })
})

test('work that was given up does not come back, and no copy of its data stays', async ({ app, launch }) => {
  await app.openFile(project)
  await decide(app, 'A3')
  expect(existsSync(app.path('user-data/recovery'))).toBe(true)
  await app.answerMessage('Don’t Save')
  await app.quit()
  expect(existsSync(app.path('user-data/recovery'))).toBe(false)
  expect(await (await launch()).workspace()).toBeNull()
})

test('opening the open project again, and saving on the way, shows what was saved', async ({ app }) => {
  await app.openFile(project)
  const plan = await decide(app, 'A3')
  await app.answerMessage('Save')
  await app.openFile(project)
  expect(await app.workspace()).toMatchObject({ plan, unsaved: false })
})

test('Save replaces a project that a colleague has saved meanwhile only if told to', async ({ app, launch }) => {
  await app.openFile(project)
  const plan = await decide(app, 'A3')
  await app.kill()
  const theirs = simulatedCsv(250)
  writeSimulatedProject(project, theirs)

  const next = await launch()
  await nameShown(next).toBe('Retrofit')
  const save = async () => (await next.call('save', { as: false })).value
  expect(await save()).toBe(false)
  await next.answerMessage('Save a Copy…')
  await next.answerSave(next.path('Mine.leverpoint'))
  expect(await save()).toBe(true)
  expect(readProject(project).csv).toBe(theirs)

  // A new date alone is no change.
  utimesSync(next.path('Mine.leverpoint'), 0, 0)
  expect(await save()).toBe(true)
  writeSimulatedProject(next.path('Mine.leverpoint'), theirs)
  await next.answerMessage('Replace')
  expect(await save()).toBe(true)
  expect(readProject(next.path('Mine.leverpoint'))).toMatchObject({ plan, csv: simulatedCsv() })
})

test('a save that fails on closing says why, and keeps the window and the work', async ({ app }) => {
  mkdirSync(app.path('drive'))
  renameSync(project, app.path('drive/Retrofit.leverpoint'))
  await app.openFile(app.path('drive/Retrofit.leverpoint'))
  const plan = await decide(app, 'A3')
  rmSync(app.path('drive'), { recursive: true })
  await app.answerMessage('Save')
  await app.closeWindow()
  await expect(app.page.getByRole('alert').getByText(/its folder does not exist/)).toBeVisible()
  expect(await app.workspace()).toMatchObject({ plan, unsaved: true })
})

test('a file that cannot be read leaves the open work as it is', async ({ app }) => {
  await app.openFile(project)
  await decide(app, 'A3')
  const before = await app.workspace()
  const dialog = { from: 'dialog' }

  await app.answerOpen(app.write('cut.leverpoint', readFileSync(project).subarray(0, 900)))
  expect(await app.call('open', dialog)).toMatchObject(refusal(/“cut.leverpoint” is damaged/))
  const workbook = app.write('cut.xlsx', readFileSync(project).subarray(0, 900))
  await app.answerOpen(workbook)
  expect(await app.call('open', dialog)).toMatchObject(refusal(/cut.xlsx/))
  await app.answerOpen(workbook)
  expect(await app.call('pickFiles', { role: 'data', origin: dialog })).toMatchObject(refusal(/cut.xlsx/))
  await app.answerOpen(project)
  expect(await app.call('pickFiles', { role: 'data', origin: dialog })).toMatchObject(refusal(/is a project/))

  expect(await app.workspace()).toEqual(before)
})

test('an edit that arrives after another study has opened is ignored', async ({ app }) => {
  await app.openFile(project)
  const { projectId } = await app.workspace()
  await app.openFile(project)
  await app.setPlan({ version: 1 }, projectId)
  expect((await app.workspace()).plan).toEqual(simulatedPlan)
})

test('the window opens at the size at which it was closed', async ({ app, launch }) => {
  await app.setSize(1000, 640)
  await app.quit()
  const { page } = await launch()
  await expect.poll(() => page.evaluate(() => [innerWidth, innerHeight])).toEqual([1000, 640])
})
