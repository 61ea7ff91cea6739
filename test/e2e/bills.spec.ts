import { readFileSync } from 'node:fs'
import { simulatedPlan, simulateProgram, trueRate } from '../../scripts/simulate-bills.mts'
import { expect, test } from './harness'

const program = simulateProgram({ customers: 400, seed: 1 })
const button = (page, name) => page.getByRole('button', { name, exact: true })
const figureOf = (page, name) => page.getByRole('group', { name, exact: true })

async function attach(app, label, name, content) {
  await app.answerOpen(app.write(name, content))
  await button(app.page, label).click()
  await expect(app.page.getByText(name).first()).toBeVisible()
}

test('goes by clicks from bills, tracking data and weather to the true realization rate', async ({ app, page }) => {
  await app.setSize(1280, 720)
  await app.openFile(app.write('bills.csv', program.bills))
  await expect(page.getByText('This file looks like bills.')).toBeVisible()
  await page.getByRole('button', { name: 'build customers from these bills' }).click()
  await expect(page.getByText('Still needed: a tracking table.')).toBeVisible()
  await attach(app, 'Add the tracking table…', 'tracking.csv', program.tracking)
  await page.getByLabel('Blackout (days)').fill('15')
  await attach(app, 'Add weather…', 'weather.csv', program.weather)
  expect(await app.axe()).toEqual([])
  await button(page, 'Build the customer table').click()

  const bills = program.bills.toString().trim().split('\n').length - 1
  await expect(figureOf(page, 'Bills received')).toContainText(bills.toLocaleString('en-US'))
  await expect(figureOf(page, 'Annualized')).toContainText('For weather')
  const attrition = page.getByRole('table', { name: 'Attrition' })
  await expect(attrition.getByRole('row', { name: 'Accounts received' })).toContainText('400')
  expect(await app.axe()).toEqual([])

  const exported = await app.saveFile('customers.csv', () =>
    button(page, 'Export the customer table, with real ids').click()
  )
  expect(readFileSync(exported, 'utf8').trim().split('\n')).toHaveLength(401)

  await attrition.getByRole('row', { name: 'Closed account' }).getByRole('button').last().click()
  await page.getByRole('dialog').getByRole('table').getByRole('button').first().click()
  const panel = page.getByRole('complementary', { name: 'Customer' })
  await expect(panel.getByText('Closed account, without a year after.')).toBeVisible()
  for (const name of ['Bills over time', 'Usage against temperature'])
    await expect(panel.getByRole('img', { name }).locator('.point').first()).toBeAttached()
  await page.getByRole('radio', { name: 'Chart' }).click()
  await expect(page.getByRole('img', { name: 'Attrition' })).toContainText('Bills overlap')
  expect(await app.axe()).toEqual([])

  await button(page, 'Choose a design').click()
  await expect(figureOf(page, 'Realization rate').first()).toBeVisible()
  const [lower, upper] = (await figureOf(page, '90% interval').first().innerText()).match(/\d\.\d+/g)!.map(Number)
  expect(lower).toBeLessThan(trueRate)
  expect(upper).toBeGreaterThan(trueRate)
  expect(upper - lower).toBeLessThan(0.15)
  expect((await app.workspace()).plan).toMatchObject({
    id: simulatedPlan.id,
    claimed: simulatedPlan.claimed,
    bills: simulatedPlan.bills
  })
})

/** Twelve bills a year, read on the first of the month, so that their dates do not show their order. */
const yearOfBills = (year, perDay) =>
  [
    'Acct No,From,To,Therms',
    ...['P1', 'P2', 'X1'].flatMap((account) =>
      Array.from({ length: 12 }, (_, month) => {
        const [from, to] = [month, month + 1].map((one) => new Date(Date.UTC(year, one, 1)))
        const dayFirst = (date) => date.toLocaleDateString('en-GB', { timeZone: 'UTC' })
        return [account, dayFirst(from), dayFirst(to), (perDay * (+to - +from)) / 86_400_000].join()
      })
    )
  ].join('\n')

test('with the tracking table first, settles the dates by their periods, and asks about accounts that it lacks', async ({
  app,
  page
}) => {
  await app.setSize(1280, 720)
  await app.setTheme('dark')
  await app.openFile(app.write('tracking.csv', 'Account,Installed,Claimed therms\nP1,2022-01-01,40\nP2,2022-01-01,60'))
  await attach(app, 'Add bills…', '2021.csv', yearOfBills(2021, 3))
  await attach(app, 'Add more bills…', '2022.csv', yearOfBills(2022, 2))
  await button(page, 'Build the customer table').click()
  await expect(figureOf(page, 'Bills received')).toBeVisible()
  await expect(page.getByText('The tracking table lacks 1 billed account.')).toBeVisible()
  await expect(page.getByText('includes any general trend in usage')).toBeVisible()
  await page.getByText('What became of each bill').click()
  expect(await app.axe()).toEqual([])
  await button(page, 'They are the comparison group').click()
  await expect(figureOf(page, 'Comparison group').first()).toContainText('1')
  await expect(page.getByText('includes any general trend in usage')).toBeHidden()
  const exported = await app.saveFile('customers.csv', () =>
    button(page, 'Export the customer table, with real ids').click()
  )
  expect(readFileSync(exported, 'utf8')).toContain('\nX1,,0,1095,730,')
})

test('the example’s bills that are out of line are a click away', async ({ app, page }) => {
  await app.setSize(1280, 900)
  await app.openExample('bills')
  await button(page, 'Data').click()
  await button(page, '2 customers').click()
  await page.getByRole('dialog').getByRole('table').getByRole('button').first().click()
  const panel = page.getByRole('complementary', { name: 'Customer' })
  await expect(panel.getByRole('img', { name: 'Bills over time' })).toContainText('Out of line')
  await panel.getByRole('button', { name: 'List the bills' }).click()
  await expect(page.getByRole('dialog')).toContainText('far out of line')
  expect(await app.axe()).toEqual([])
})
