import { simulateProgram } from '../../scripts/simulate-bills.mts'
import { expect, test } from './harness'

const button = (page, name) => page.getByRole('button', { name }).first()
const goTo = (page, name) => page.getByRole('navigation', { name: 'Steps' }).getByRole('button', { name }).click()
const barOf = (page) => page.getByRole('banner', { name: 'Headline' })
const figureOn = (page, name) => barOf(page).getByRole('group', { name }).locator('.value')

const unnamedColumns = [
  'V1,V2,V3,V4',
  ...Array.from({ length: 60 }, (_, row) => {
    const [pre, claimed] = [9000 + 37 * row, row % 2 ? 0 : 800 + ((row * 53) % 700)]
    return [`C${row}`, pre, Math.round(pre - 0.8 * claimed + 90 * Math.sin(row)), claimed].join()
  })
].join('\n')

test('columns chosen by hand, and the sample, survive a tour of the other designs', async ({ app, page }) => {
  await app.openFile(app.write('export.csv', unnamedColumns))
  await button(page, 'Choose a design').click()
  await page.getByLabel('Claimed savings').selectOption({ label: 'V4' })
  await page.getByLabel('Usage before').selectOption({ label: 'V2' })
  await page.getByLabel('Usage after').selectOption({ label: 'V3' })
  await expect(figureOn(page, 'Comparison group')).toHaveText('30')
  const { model } = (await app.workspace()).plan

  await button(page, /^Conditional demand/).click()
  await expect(barOf(page)).toContainText('once there is a model')
  expect(await app.axe()).toEqual([])
  await button(page, /^Ratio of sums$/).click()
  await expect(figureOn(page, 'Customers')).toHaveText('30')
  await button(page, /^Your own model/).click()
  await expect.poll(async () => (await app.workspace()).plan.design.kind).toBe('custom')
  await button(page, /against the comparison group/).click()
  await expect(figureOn(page, 'Comparison group')).toHaveText('30')
  expect((await app.workspace()).plan.model).toEqual(model)
})

test('an early visit to Model leads back to the bills, whose answers are kept', async ({ app, page }) => {
  const program = simulateProgram({ customers: 40, seed: 1 })
  await app.openFile(app.write('bills.csv', program.bills))
  await expect(page.getByText('This file looks like bills.')).toBeVisible()
  await goTo(page, 'Model')
  await button(page, 'Go to Data').click()
  await button(page, 'Build customers from these bills').click()
  await app.drop([app.write('tracking.csv', program.tracking)], button(page, 'Add the tracking table'))
  await page.getByLabel('Blackout (days)').fill('15')

  await goTo(page, 'Model')
  await expect(page.getByText('The bills are not in use yet.')).toBeVisible()
  await button(page, 'Go to Data').click()
  await expect(page.getByLabel('Blackout (days)')).toHaveValue('15')
})

test('weather added late is pointed out until it is applied, and undo says what it undid', async ({ app, page }) => {
  const program = simulateProgram({ customers: 40, seed: 1 })
  await app.openFile(app.write('tracking.csv', program.tracking))
  await app.answerOpen(app.write('bills.csv', program.bills))
  await button(page, 'Add bills').click()
  await button(page, 'Build the customer table').click()
  await page.getByText('Files, columns and weather').click()
  await app.answerOpen(app.write('weather.csv', program.weather))
  await button(page, 'Add weather').click()
  await expect(button(page, 'Apply changes')).toBeEnabled()

  await button(page, 'Choose a design').press('Enter')
  await expect(page.getByRole('heading', { name: 'Model', exact: true })).toBeFocused()
  await expect(page.getByText('The weather is not in use yet.')).toBeVisible()
  await button(page, 'Go to Data').click()
  await button(page, 'Apply changes').click()
  await goTo(page, 'Model')
  await expect(page.getByText('The weather is not in use yet.')).toBeHidden()
  await button(page, 'Undo').click()
  await expect(page.getByText('Undone: Build customers from bills')).toBeVisible()
})

test('the refusal of a wrong file goes once the right one opens', async ({ app, page }) => {
  await app.answerOpen(app.write('empty.xlsx', ''))
  await button(page, 'Open a data file').click()
  await expect(page.getByText('empty.xlsx')).toBeVisible()
  await app.answerOpen(app.write('export.csv', unnamedColumns))
  await button(page, 'Open a data file').click()
  await expect(button(page, 'Choose a design')).toBeVisible()
  await expect(page.getByText('empty.xlsx')).toBeHidden()
})

test('a reviewer sees the reported figure on opening the project, and the report’s code', async ({
  app,
  page,
  launch
}) => {
  await app.openExample('stackloss')
  await goTo(page, 'Report')
  const choice = page.getByLabel('Figure to report')
  const label = await choice.getByRole('option', { name: 'DFFITS, low' }).innerText()
  await choice.selectOption({ label })
  await page.getByLabel('Why this scenario').fill('Agreed beforehand')
  await button(page, 'Report it').click()
  await expect(page.getByText('Agreed beforehand')).toBeVisible()
  const summary = await page.getByRole('region', { name: 'Preview' }).getByText('Project code').innerText()
  const [code] = summary.match(/Project code \w{4}-\w{4}-\w{4}/)
  const project = await app.saveFile('filed.leverpoint', () => button(page, 'Save project').click())
  await app.kill()

  const reviewer = await launch({ folder: app.path('reviewer'), args: [project] })
  const reported = barOf(reviewer.page).getByRole('group', { name: 'Reported: DFFITS, low' })
  await expect(reported).toContainText(label.split(' ')[0])
  await expect(reviewer.page.getByRole('heading', { name: 'Compare', exact: true })).toBeVisible()
  await goTo(reviewer.page, 'Report')
  await expect(reviewer.page.getByText('Plan fingerprint')).toContainText(code)
})

test('strata whose populations no header names are asked about before any figure', async ({ app, page }) => {
  // Ten small sites stand for 100 and save all of their claim. Ten large ones are taken whole, and save half.
  const sites = Array.from({ length: 20 }, (_, row) =>
    row < 10 ? `S${row},Small,100,100,${row % 2 ? 90 : 110}` : `S${row},Large,10,1000,${row % 2 ? 400 : 600}`
  )
  await app.openFile(app.write('sites.csv', ['Site,Size Stratum,Frame,Claimed kWh,Verified kWh', ...sites].join('\n')))
  await button(page, 'Choose a design').click()
  await expect(barOf(page)).toContainText('question is settled')
  await button(page, 'No: count each row once').click()
  await expect(figureOn(page, 'Realization rate')).toHaveText((6000 / 11_000).toFixed(3))

  await button(page, 'Undo').click()
  await button(page, 'Yes: choose the sampling weights').click()
  await page.getByLabel('Sampling weights').selectOption({ label: 'From strata and their populations' })
  await page.getByLabel('Sites in the stratum').selectOption({ label: 'Frame' })
  await expect(figureOn(page, 'Realization rate')).toHaveText('0.750')
})
