import { readdirSync, readFileSync, watch } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './harness'
import { decide, readProject, simulatedCsv, simulatedPlan, writeSimulatedProject } from './simulated-project'

test('killed in mid-edit, the app comes back with every edit that it had taken', async ({ app, launch }) => {
  const project = writeSimulatedProject(app.path('Retrofit.leverpoint'))
  await app.openFile(project)
  let taken = []
  const editing = async () => {
    for (let i = 0; i < 150; i++) taken = (await decide(app, `A${i}`)).decisions
  }
  const stopped = editing().catch(() => 'by the kill')
  await expect.poll(() => taken.length, { intervals: [1] }).toBeGreaterThan(5)
  await app.kill()
  expect(await stopped).toBe('by the kill')

  const next = await launch()
  await expect(next.page.getByText('Your unsaved work has been recovered.')).toBeVisible()
  const { plan, unsaved } = await next.workspace()
  expect(unsaved).toBe(true)
  expect(plan.decisions.slice(0, taken.length)).toEqual(taken)
  expect(await next.call('save', { as: false })).toEqual({ ok: true, value: true })
  expect(readProject(project).plan).toEqual(plan)
})

test('killed in mid-save, the app leaves the old file whole and comes back with the work', async ({ app, launch }) => {
  const project = writeSimulatedProject(app.path('Large.leverpoint'), simulatedCsv(500_000))
  const oldBytes = readFileSync(project)
  await app.openFile(project)
  const plan = await decide(app, 'A3')

  const isTemporary = (name) => String(name).startsWith('Large.leverpoint.tmp')
  const watcher = watch(app.folder)
  // Windows and macOS also report changes to other things in the folder.
  const writingBegins = new Promise((begun) => watcher.on('change', (_, name) => isTemporary(name) && begun(name)))
  await app.menu('save')
  await writingBegins
  await app.kill()
  watcher.close()
  // On a fast disk the save may just have won the race.
  const wasCutShort = readdirSync(app.folder).some(isTemporary)
  if (wasCutShort) expect(readFileSync(project).equals(oldBytes)).toBe(true)
  else expect(readProject(project).plan).toEqual(plan)

  const next = await launch({ args: wasCutShort ? [] : [project] })
  await expect.poll(next.workspace).toMatchObject({ name: 'Large', plan })
  if (!wasCutShort) await next.answerMessage('Replace')
  expect(await next.call('save', { as: false })).toEqual({ ok: true, value: true })
  const saved = readProject(project)
  expect(saved.plan).toEqual(plan)
  expect(saved.csv === simulatedCsv(500_000)).toBe(true)
  expect(readdirSync(app.folder).filter(isTemporary)).toEqual([])
})

test('a file named at launch does not displace recovered work unasked', async ({ app, launch }) => {
  await app.openFile(writeSimulatedProject(app.path('Retrofit.leverpoint')))
  const plan = await decide(app, 'A3')
  await app.kill()

  const next = await launch({ args: [writeSimulatedProject(join(app.folder, 'Other.leverpoint'))] })
  // The question may come before the harness has replaced the native dialog, which disables the window.
  const hasAsked = ({ BrowserWindow }) =>
    globalThis.dialogs.shown.length > 0 || !BrowserWindow.getAllWindows()[0].isEnabled()
  await expect.poll(() => next.electron.evaluate(hasAsked)).toBe(true)
  expect(await next.workspace()).toMatchObject({ name: 'Retrofit', plan })
})

test('the user is told when the copy for recovery cannot be kept, and can still save', async ({ app }) => {
  const project = writeSimulatedProject(app.path('Retrofit.leverpoint'))
  await app.openFile(project)
  app.write('user-data/recovery', 'a file where the folder belongs')
  const plan = await decide(app, 'A3')
  await expect(app.page.getByText(/cannot keep its copy of unsaved work/)).toBeVisible()
  expect(await app.call('save', { as: false })).toEqual({ ok: true, value: true })
  expect(readProject(project).plan).toEqual(plan)
})

test('a page that crashes is loaded again with the open work', async ({ app }) => {
  await app.openFile(writeSimulatedProject(app.path('Retrofit.leverpoint')))
  await decide(app, 'A3')
  const shown = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await new Promise((loaded) => webContents.once('did-finish-load', loaded))
    return webContents.executeJavaScript("leverpoint.call('start')")
  })
  expect(shown.value).toMatchObject({ name: 'Retrofit', studies: [{ plan: { decisions: [{ id: 'A3' }] } }] })
})

test('an engine thread that dies is reported and replaced, with the work intact', async ({ app }) => {
  await app.openFile(writeSimulatedProject(app.path('Retrofit.leverpoint')))
  const plan = await decide(app, 'A3')
  await app.electron.evaluate(() => {
    const { prototype } = process.getBuiltinModule('node:worker_threads').Worker
    const { postMessage } = prototype
    prototype.postMessage = function (order) {
      if (order.inputs?.[2]?.isFatal) this.terminate()
      else postMessage.call(this, order)
    }
  })
  const ask = (isFatal) =>
    app.call('query', { requestId: 1e6, name: 'checkFiles', plan: simulatedPlan, argument: { role: 'data', isFatal } })
  expect((await ask(true)).problem.message).toMatch(/stopped unexpectedly.*work are intact/)
  expect(await ask(false)).toEqual({ ok: true, value: null })
  expect(await app.workspace()).toMatchObject({ plan })
})
