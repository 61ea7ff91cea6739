import { readFileSync } from 'node:fs'
import { read, utils } from 'xlsx'
import { expect, type App } from './harness'
import { simulatedCsv, simulatedRatio } from './simulated-project'

export function expectInWorkbook(path: string, answer: number) {
  const cells = utils.sheet_to_json(read(readFileSync(path)).Sheets.Comparison, { header: 1 })
  expect(cells.flat()).toContainEqual(expect.closeTo(answer, 9))
}

/** From a file of customers, through every step by clicks, to a workbook, a PDF and a project. */
export async function doMainJob(app: App) {
  const { page } = app
  const click = (name, scope = page) => scope.getByRole('button', { name }).first().click()
  async function goTo(step) {
    await click(step, page.getByRole('navigation', { name: 'Steps' }))
    await expect(page.getByRole('heading', { level: 1, name: step })).toBeVisible()
  }

  await app.answerOpen(app.write('customers.csv', simulatedCsv()))
  await click('Open a data file')
  await click('Choose a design')
  await expect(page.getByRole('banner', { name: 'Headline' })).toContainText(simulatedRatio().toFixed(3))
  await goTo('Diagnose')
  await expect(page.locator('.js-plotly-plot .main-svg').first()).toBeVisible()
  await goTo('Compare')
  await expect(page.getByRole('row', { name: /^Full sample/ })).toContainText(simulatedRatio().toFixed(3))

  await goTo('Results')
  await expect(page.getByRole('main')).toContainText(simulatedRatio().toFixed(3))
  await goTo('Report')
  expectInWorkbook(await app.saveFile('report.xlsx', () => click('Save workbook')), simulatedRatio())
  const pdf = await app.saveFile('report.pdf', () => click('Save PDF'))
  expect(readFileSync(pdf, 'latin1')).toMatch(/^%PDF-[^]*\/Type \/Page\b/)
  await app.saveFile('study.leverpoint', () => click('Save project'))
}
