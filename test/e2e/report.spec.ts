import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { csv, ids, simplePlan } from '../report/program'
import { partsOf, readBack } from '../report/read-back'
import { expect, test, type App } from './harness'

const plan = {
  version: 1,
  ...simplePlan,
  decisions: [{ id: ids[4], action: 'exclude', reason: `Shares a meter with ${ids[5]}` }],
  scenarios: [
    { name: 'Full sample' },
    { name: 'DFFITS, low', steps: [{ rules: [{ measure: 'dffits', cutoff: 'low' }] }] }
  ]
}

/** Opens the study at its Report step, and gives the workbook that the command line writes of it. */
async function openReport(app: App, changes = {}) {
  const [project, workbook] = [app.path('study.leverpoint'), app.path('command-line.xlsx')]
  const inputs = [
    app.write('customers.csv', csv),
    '--plan',
    app.write('plan.json', JSON.stringify({ ...plan, ...changes }))
  ]
  execFileSync(process.execPath, [resolve('out/main/cli.js'), ...inputs, '--out', project, '--out', workbook], {
    stdio: 'pipe'
  })
  await app.openFile(project)
  await app.page.getByRole('navigation').getByRole('button', { name: 'Report' }).click()
  await expect(app.page.getByRole('article', { name: 'Summary' })).toContainText('Realization rate')
  return readBack(readFileSync(workbook))
}

const save = async (app: App, button: string | RegExp, name: string) =>
  readFileSync(await app.saveFile(name, () => app.page.getByRole('button', { name: button }).first().click()))

test('the window saves the command line’s workbook with the plots, a PDF and the key', async ({ app, page }) => {
  const expected = await openReport(app)
  expect(await app.axe()).toEqual([])

  const bytes = await save(app, 'Save workbook', 'report.xlsx')
  const workbook = readBack(bytes)
  expect(workbook.book.SheetNames.filter((name) => name !== 'Plots')).toEqual(expected.book.SheetNames)
  for (const name of ['Comparison', 'Flags', 'Decisions', 'Methods', 'Provenance']) {
    expect(workbook.rows(name)).toEqual(expected.rows(name))
  }
  const parts = partsOf(bytes)
  expect(Object.keys(parts).filter((path) => path.endsWith('.png')).length).toBeGreaterThan(5)
  const everything = Object.values(parts).join()
  expect(ids.filter((id) => everything.includes(id))).toEqual([])

  const pdf = (await save(app, 'Save PDF', 'report.pdf')).toString('latin1')
  expect(pdf.match(/\/Type \/Page\b/g)!.length).toBeGreaterThan(8)
  expect(pdf).toContain('/Subtype /Image')

  const key = readBack(await save(app, 'Save key to stand-ins', 'key.xlsx')).table('Key', 'Stand-in')
  await page.getByRole('button', { name: 'Read what is printed' }).click()
  await expect(page.getByRole('dialog')).toContainText(`Shares a meter with ${key[5]['Stand-in']}`)
})

test('sheets are chosen, tables export, and real ids take a tick that does not last', async ({ app, page }) => {
  await openReport(app)
  for (const name of ['Plots', 'Methods']) await page.getByRole('checkbox', { name: `Include ${name}` }).uncheck()
  await page.getByRole('button', { name: 'Preview Decisions' }).click()
  const decisions = page.getByRole('table', { name: 'Decisions' })
  await expect(decisions).toContainText(/Shares a meter with [A-Z]{2}-[A-Z]{2}-[A-Z]{2}/)

  await page.getByRole('checkbox', { name: 'Show real ids' }).check()
  await expect(decisions).toContainText(ids[4])
  expect(await app.axe()).toEqual([])
  expect(String(await save(app, 'Save as CSV: Decisions', 'decisions.csv'))).toContain(`${ids[4]},Excluded`)
  await page.getByRole('button', { name: 'Copy: Decisions' }).click()
  await expect.poll(() => app.clipboard()).toContain(`${ids[4]}\tExcluded`)
  const workbook = readBack(await save(app, 'Save workbook', 'report.xlsx'))
  expect(workbook.book.SheetNames).not.toContain('Methods')
  expect(workbook.table('Decisions', 'Customer')[0].Customer).toBe(ids[4])
  expect((await app.workspace()).plan.report).toEqual({ omit: ['methods', 'plots'] })

  await app.menu('model')
  await expect(decisions).toBeHidden()
  await app.menu('report')
  await expect(page.getByRole('checkbox', { name: 'Show real ids' })).not.toBeChecked()
})

test('what leaves Compare has stand-ins, a slow copy still copies, and a list says that it has real ids', async ({
  app,
  page
}) => {
  await openReport(app, { scenarios: [plan.scenarios[0], { ...plan.scenarios[1], name: `Sites under ${ids[30]}` }] })
  await app.menu('compare')
  const standIn = /[B-Z]{2}-[B-Z]{2}-[B-Z]{2}/
  const expectCleared = (text: string) => {
    expect(text).toMatch(standIn)
    expect(ids.filter((id) => text.includes(id))).toEqual([])
  }

  const copy = page.getByRole('button', { name: 'Copy the summary' })
  await expect(copy).toBeEnabled()
  // Like a query that outlasts the five seconds in which a click lets a page copy. Playwright's own calls count as clicks.
  await copy.evaluate((button: HTMLElement) => void setTimeout(() => button.click(), 5500))
  await app.electron.evaluate(() => new Promise((resolve) => setTimeout(resolve, 7000)))
  await expect.poll(() => app.clipboard()).toMatch(/moves the answer most/)
  expectCleared(await app.clipboard())

  expectCleared(String(await save(app, /^Save as CSV: /, 'comparison.csv')))
  await page.getByRole('tab', { name: 'Every cutoff' }).click()
  expectCleared(String(await save(app, /^Save as SVG: The answer at every cutoff/, 'curve.svg')))
  await app.menu('savePlan')
  await expect(page.getByRole('dialog')).toContainText('Scenarios are renamed')
  expectCleared(String(await save(app, 'Save…', 'saved-plan.json')))

  await app.menu('diagnose')
  await expect(page.getByText('With real ids').first()).toBeVisible()
})

test('a doubtful word is withheld until it is settled, and quitting finishes a PDF first', async ({ app, page }) => {
  await openReport(app, { report: { title: 'Order 88123456', appendix: false } })
  const summary = page.getByRole('article', { name: 'Summary' })
  await expect(summary).toContainText('Order [withheld]')
  await page.getByRole('button', { name: 'Settle the words' }).click()
  await page.getByRole('radio', { name: 'Print it' }).check()
  expect(await app.axe()).toEqual([])
  await page.getByRole('button', { name: 'Done' }).click()
  await expect(summary).toContainText('Order 88123456')

  await app.electron.evaluate(
    ({ app }) => void app.once('browser-window-created', () => setImmediate(() => app.quit()))
  )
  await app.answerSave(app.path('report.pdf'))
  await app.answerMessage('Don’t Save')
  await Promise.all([app.electron.waitForEvent('close'), page.getByRole('button', { name: 'Save PDF' }).click()])
  expect(readFileSync(app.path('report.pdf'), 'latin1')).toMatch(/^%PDF.*%%EOF\s*$/s)
})
