// What reaches the app from the desktop and not from its own page.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync } from 'node:fs'
import { expect, test } from './harness'
import { readProject, simulatedCsv, writeSimulatedProject } from './simulated-project'

const hasKeyboard = process.platform === 'linux' && !spawnSync('xdotool', ['help']).error

/** Real key presses, through the X server: those that Playwright makes never reach the menu. */
async function keyboardOf(app) {
  const xdotool = (...args) => execFileSync('xdotool', args, { env: app.command.env })
  const handle = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].getNativeWindowHandle().readUInt32LE()
  )
  xdotool('windowfocus', '--sync', String(handle))
  return (keys) => xdotool('key', keys)
}

test('the menu’s shortcuts open, move between steps, undo, save, close and quit', async ({ app, page }) => {
  test.skip(!hasKeyboard, 'needs xdotool')
  await expect(page.getByRole('button', { name: /^Open a data file/ })).toBeVisible()
  const press = await keyboardOf(app)
  const project = writeSimulatedProject(app.path('Retrofit.leverpoint'))
  await app.answerOpen(project)
  press('ctrl+o')
  await expect(page.getByRole('navigation')).toBeVisible()
  for (const [place, step] of ['Data', 'Model', 'Diagnose', 'Compare', 'Results', 'Report'].entries()) {
    press(`ctrl+${place + 1}`)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(step)
  }

  await app.menu('copyStudy')
  await page.getByRole('button', { name: 'Add the study' }).click()
  const shown = async () => (await app.workspace())?.studies.map(({ name }) => name)
  await expect.poll(shown).toEqual(['Study 1', 'Study 2'])
  press('ctrl+Tab')
  await expect.poll(app.workspace).toMatchObject({ open: 0 })
  press('ctrl+z')
  await expect.poll(shown).toEqual([''])
  press('ctrl+shift+z')
  await expect.poll(shown).toHaveLength(2)
  const saved = readFileSync(project)
  press('ctrl+s')
  await expect.poll(app.workspace).toMatchObject({ unsaved: false })
  expect(readFileSync(project).equals(saved)).toBe(false)
  expect(readProject(project).csv).toBe(simulatedCsv())

  press('ctrl+w')
  await expect.poll(app.workspace).toBeNull()
  press('F1')
  await expect(page.getByRole('dialog')).toBeVisible()
  await Promise.all([app.electron.waitForEvent('close'), press('ctrl+q')])
})

test('a folder dropped on the bills adds its tables, in one step of undo, and they survive a crash', async ({
  app,
  launch,
  page
}) => {
  await app.openFile(app.write('tracking.csv', 'Account,Installed\n1001,2023-01-15\n1002,2023-02-15'))
  await app.answerOpen(app.write('1000.csv', 'Account,Read Date,kWh\n1000,2022-01-31,900\n1000,2022-02-28,800'))
  await page.getByRole('button', { name: 'Add bills…' }).click()
  mkdirSync(app.path('bills'))
  for (let account = 1001; account <= 1200; account++)
    app.write(`bills/${account}.csv`, `Account,Read Date,kWh\n${account},2022-01-31,900\n${account},2022-02-28,800`)
  app.write('bills/~$open in Excel.xlsx', 'locked')
  const count = async (of) => (await of.workspace()).files.length
  await app.drop([app.path('bills')], page.getByRole('button', { name: 'Add more bills…' }))
  await expect.poll(() => count(app)).toBe(202)
  await app.menu('undo')
  await expect.poll(() => count(app)).toBe(2)
  await app.menu('redo')
  await expect.poll(() => count(app)).toBe(202)
  // The shell answers an edit once the copy for recovery has it.
  await app.setPlan({ ...(await app.workspace()).plan, seed: 2 })
  await app.kill()
  expect(await count(await launch())).toBe(202)
})
