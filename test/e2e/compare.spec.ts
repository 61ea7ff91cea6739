// The figures are those of R's lm, hatvalues, rstudent, dffits and dfbetas on the example files.
import { click, estimateOf, openCompare, rowOf, showTab, tableOf } from './compare-screen'
import { expect, test } from './harness'
import { simulatedCsv, writeSimulatedProject } from './simulated-project'

const summaryOf = (page) => page.getByRole('region', { name: 'Summary' })

test('Example A: the rate swings with the cutoff, and repeated screening does not settle', async ({ app, page }) => {
  await app.openExample('example-a')
  await openCompare(page)
  await expect(estimateOf(page, 'Full sample')).toHaveText('0.960')
  await expect(estimateOf(page, 'DFFITS, low')).toHaveText('0.496')
  await expect(summaryOf(page)).toContainText('runs from 0.471 (DFBETAS, low) to 1.140 (DFBETAS, high)')
  await expect(page.getByRole('group', { name: 'Across 13 scenarios' })).toContainText('0.471 to 1.140')
  expect(await app.axe()).toEqual([])

  await showTab(page, 'Every cutoff')
  const cursor = page.getByRole('slider')
  await expect(cursor).toHaveAttribute('aria-valuetext', '19 customers removed, answer 0.496')
  await expect(page.getByText('The largest jumps')).toContainText('0050279 (0.960 to 1.350)')
  const { x, y, width } = (await cursor.boundingBox())!
  await page.mouse.move(x + width / 2, y + 50)
  await page.mouse.down()
  await page.mouse.move(x + 1, y + 50, { steps: 5 })
  await page.mouse.up()
  await expect(cursor).toHaveAttribute('aria-valuenow', '0')
  await cursor.press('ArrowRight')
  await expect(page.getByRole('table', { name: /Customers who have left/ }).getByRole('button')).toHaveText(['0050279'])
  expect((await app.workspace()).plan.scenarios).toHaveLength(14)
  expect(await app.axe()).toEqual([])

  await cursor.click({ position: { x: 0.7 * width, y: 50 } })
  const [, removed, estimate] = /^(\d+) customers removed, answer (.*)$/.exec(
    (await cursor.getAttribute('aria-valuetext'))!
  )!
  await showTab(page, 'Scenarios')
  const added = tableOf(page).getByRole('row', { name: /^DFFITS beyond/ })
  await expect(added.getByRole('cell').first()).toHaveText(estimate)
  await expect(added).toContainText(new RegExp(`\\b${removed} *\\(`))

  await showTab(page, 'Rounds')
  await expect(page.getByText('It does not settle')).toContainText('193 customers are left')
  await expect(page.getByText('It does not settle')).toContainText('between 0.475 and 0.861')
  await click(page, 'Make it a scenario')
  expect(await app.axe()).toEqual([])

  await showTab(page, 'Fragility')
  const toOne = page.getByRole('region', { name: 'Savings as claimed: 1' })
  await expect(toOne).toContainText('Removing 1 customer')
  await toOne.getByText('Who they are').click()
  await expect(toOne.getByRole('button', { name: '0050279' })).toBeVisible()
  await page.getByLabel('A threshold').fill('0.7')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('region', { name: 'Threshold: 0.7' })).toContainText('at or past 0.7')
  expect(await app.axe()).toEqual([])

  await showTab(page, 'Subgroups')
  await page.getByLabel('Split by').selectOption('Sector')
  await page.getByRole('row', { name: /^Office/ }).click()
  await expect(page.getByRole('row', { name: /^Office 51 / })).toBeVisible()
  await expect(page.getByRole('region', { name: 'Office' })).toContainText('DFFITS, low')
  await page.getByRole('button', { name: 'Add to the report' }).click()
  expect(await app.axe()).toEqual([])

  await showTab(page, 'Scenarios')
  await expect(summaryOf(page)).toContainText('Repeated screening does not settle in “DFFITS, low, 10 rounds”')
  const { curves, fragility, subgroups } = (await app.workspace()).plan
  expect([curves, fragility, subgroups]).toEqual([undefined, undefined, [{ category: 'Sector' }]])
})

test('Example B: a battery removes many customers and changes little, and the full sample is reported', async ({
  app,
  page
}) => {
  await app.openExample('example-b')
  await openCompare(page)
  const battery = rowOf(page, 'Battery, any of 4')
  await expect(estimateOf(page, 'Full sample')).toHaveText('0.805')
  await expect(estimateOf(page, 'Battery, any of 4')).toHaveText('0.799')
  await expect(battery).toContainText('†', { timeout: 90_000 })
  expect((await app.workspace()).plan.bootstraps).toBeUndefined()

  await battery.click()
  const detail = page.getByRole('region', { name: 'Battery, any of 4' })
  await expect(detail).toContainText('142 rows')
  await expect(detail.getByRole('group', { name: 'Formula’s interval' })).toContainText('Ignores that the data chose')
  await expect(detail.getByRole('row', { name: /^Claimed kWh/ })).toContainText(/−0.805.*−0.799/)
  expect(await app.axe()).toEqual([])

  await rowOf(page, 'Full sample').click()
  await click(page, 'Report this one…')
  await page.getByLabel('Why this scenario').fill('The battery changes little.')
  await click(page, 'Report it')
  await expect(summaryOf(page)).toContainText('The evaluator reports “Full sample”: 0.805')

  await showTab(page, 'Overlap')
  await expect(page.getByText('The four diagnostics')).toContainText('flag 142 customers')
  expect(await app.axe()).toEqual([])
})

test('a scenario is built by clicks, reported, renamed, made unfittable, deleted and brought back', async ({
  app,
  page
}) => {
  await app.openExample('example-a')
  await openCompare(page)
  await click(page, 'Add a scenario')
  const builder = page.getByRole('dialog')
  await builder.getByLabel('Flag by').selectOption('Outside a range')
  await click(builder, 'Add')
  await expect(builder.getByRole('status')).toHaveText('Choose what the rule looks at.')
  await builder.getByLabel('Looking at').selectOption('Pre kWh')
  await builder.getByLabel('Highest to keep').fill('2,000,000')
  await click(builder, 'Then another screen')
  const second = builder.getByRole('region', { name: /^Screen 2/ })
  await click(second, 'Add a rule')
  await second.getByLabel('Customers flagged by').selectOption('All the rules')
  await second.getByLabel('What to do').selectOption('Give them less weight')
  await second.getByLabel('Rounds, at most').fill('2')
  await second.getByLabel('Weight kept').fill('')
  await click(builder, 'Add')
  await expect(second.getByLabel('Weight kept')).toHaveAttribute('aria-invalid', 'true')
  await second.getByLabel('Weight kept').fill('0.5')
  await expect(second.getByLabel('Weight kept')).toHaveAttribute('aria-invalid', 'false')
  await builder.getByLabel('Fit what is left by').selectOption('Robust: Hampel')
  await builder.getByText('Tuning constants').click()
  await builder.getByLabel('No weight beyond').fill('1')
  await click(builder, 'Add')
  await expect(builder.getByRole('status').last()).toHaveText('The constants must rise from first to last.')
  await builder.getByLabel('Fit what is left by').selectOption('Robust: Huber')
  await builder.getByLabel('Name').fill('<b>Mine')
  await expect(builder.getByRole('status')).toContainText('with less weight')
  expect(await app.axe()).toEqual([])
  await click(builder, 'Add')
  const planned = async () => (await app.workspace()).plan
  const rules = ['dffits', 'leverage'].map((measure) => ({ measure, cutoff: 'low' }))
  await expect
    .poll(async () => (await planned()).scenarios.at(-1))
    .toEqual({
      name: '<b>Mine',
      steps: [{ rules: [{ variable: 'Pre kWh', max: 2_000_000 }] }, { rules, atLeast: 2, weight: 0.5, passes: 2 }],
      estimator: 'huber'
    })

  await expect(rowOf(page, '<b>Mine')).toBeInViewport()
  await rowOf(page, '<b>Mine').click()
  await click(page, 'Report this one…')
  await page.getByLabel('Why this scenario').fill('Agreed')
  await click(page, 'Report it')
  await click(page, 'Edit…')
  await builder.getByLabel('Highest to keep').fill('0')
  await builder.getByLabel('Name').fill('Nobody')
  await click(builder, 'Save')
  await expect(rowOf(page, 'Nobody')).toContainText('too few rows')
  await expect(page.getByText('“Nobody” has changed, so it is no longer reported.')).toBeVisible()
  expect((await planned()).reported).toBeUndefined()
  await expect(estimateOf(page, 'DFFITS, low')).toHaveText('0.496')
  expect(JSON.stringify(await planned())).not.toContain('Mine')

  await click(page, 'Delete')
  await expect(rowOf(page, 'Nobody')).toBeHidden()
  expect(JSON.stringify(await planned())).not.toContain('Nobody')
  await click(page, /^Undo/)
  await expect(rowOf(page, 'Nobody')).toBeVisible()
  await click(page, /^Undo/)
  await expect(rowOf(page, '<b>Mine')).toContainText('Reported')
})

test('the keyboard follows a scenario’s details, and fragility follows the interval', async ({ app, page }) => {
  await app.openExample('example-a')
  await openCompare(page)
  const nameOf = (name: string) => tableOf(page).getByRole('button', { name, exact: true })
  await nameOf('Leverage, low').press('Enter')
  await page.keyboard.press('Tab')
  await expect(page.getByRole('button', { name: 'Report this one…' })).toBeFocused()
  await page.getByRole('button', { name: 'Delete', exact: true }).press('Enter')
  await expect(nameOf('Leverage, high')).toBeFocused()

  await showTab(page, 'Fragility')
  const lowerEnd = page.getByRole('region', { name: /^The interval’s lower end/ }).getByRole('heading')
  const before = await lowerEnd.innerText()
  await page.getByRole('region', { name: 'Savings as claimed: 1' }).getByText('Who they are').click()
  await click(page, '0050279')
  await click(page.getByRole('complementary'), 'Exclude')
  await page.getByLabel('Reason').fill('Closed for a year.')
  await click(page, 'Record decision')
  await expect(lowerEnd).not.toHaveText(before)
  await expect(page.getByRole('region', { name: /^Threshold/ })).toHaveCount(0)
})

test('work cancelled in one step is taken up again on coming to Compare', async ({ app, page }) => {
  await app.openFile(writeSimulatedProject(app.path('large.leverpoint'), simulatedCsv(100_000)))
  await openCompare(page)
  await click(page, 'Restore the standard scenarios')
  await click(page.getByRole('banner'), 'Cancel')
  await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible()
  await expect(summaryOf(page)).toHaveAttribute('aria-busy', 'false')
  await click(page.getByRole('navigation'), 'Data')
  await openCompare(page)
  await expect(estimateOf(page, 'Robust, MM')).toHaveText(/^0\.(799|80[01])$/)
  await expect(summaryOf(page)).toContainText('No single customer moves the answer by as much as 0.001.')
})
