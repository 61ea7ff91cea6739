import { readFileSync } from 'node:fs'
import { csvParse } from 'd3-dsv'
import { read, utils } from 'xlsx'
import { reportsStart, simulateReports } from '../../scripts/simulate-reports.mts'
import { expect, test } from './harness'

const button = (page, name) => page.getByRole('button', { name }).first()
const goTo = (page, name) => page.getByRole('navigation', { name: 'Steps' }).getByRole('button', { name }).click()
const barOf = (page) => page.getByRole('banner', { name: 'Headline' })
const figureOf = (page, name) => barOf(page).getByRole('group', { name, exact: true }).locator('.value')
const answerOn = (page) => figureOf(page, 'Savings per participant (kWh)')

test('a trial goes by clicks from its bills to a workbook, and its monthly table gives the same answer', async ({
  app,
  page
}) => {
  const { trueSavings } = simulateReports()
  await app.openFile('resources/examples/reports-bills.csv')
  await button(page, 'A bill').click()
  await app.answerOpen(app.write('groups.csv', readFileSync('resources/examples/reports-groups.csv')))
  await button(page, 'Add the tracking table').click()
  await button(page, 'Type one start date').click()
  await page.getByLabel('Start date for everyone').fill(reportsStart)
  await button(page, 'Build the customer table').click()
  await button(page, 'Choose a design').click()
  await expect(button(page, /^Months after.*Recommended/)).toHaveAttribute('aria-pressed', 'true')

  await expect(figureOf(page, 'Participants in the fit')).toBeVisible()
  await expect(figureOf(page, 'Comparison group')).toBeVisible()

  const answer = await answerOn(page).innerText()
  const [lower, upper] = (await figureOf(page, '90% interval').innerText()).split(' to ').map(Number)
  expect(lower).toBeLessThan(trueSavings)
  expect(upper).toBeGreaterThan(trueSavings)
  expect(upper - lower).toBeLessThan(trueSavings / 2)
  expect(await app.axe()).toEqual([])

  await goTo(page, 'Diagnose')
  const months = await app.saveFile('months.csv', () => button(page, 'Save the monthly table').click())
  expect(csvParse(readFileSync(months, 'utf8')).length).toBeGreaterThan(10_000)

  await goTo(page, 'Report')
  const workbook = read(readFileSync(await app.saveFile('trial.xlsx', () => button(page, 'Save workbook').click())))
  const rows = utils.sheet_to_json(workbook.Sheets.Comparison, { header: 1 })
  expect(rows.find((row) => row.includes('Full sample'))).toContainEqual(expect.closeTo(Number(answer), 1))

  await app.answerMessage('Don’t Save')
  await app.openFile(months)
  await button(page, 'A customer’s month').click()
  await page.getByLabel('Fuel and unit').selectOption({ label: 'Electricity, in kWh' })
  await button(page, 'Choose a design').click()
  await button(page, /^Months after/).click()
  await expect(answerOn(page)).toHaveText(answer)
})
