import { readFileSync } from 'node:fs'
import type { Locator, Page } from '@playwright/test'
import { expect, test, type App } from './harness'
import { simulatedCsv, writeSimulatedProject } from './simulated-project'

const settled = (page: Page) => expect(page.locator('[aria-busy=true]')).toHaveCount(0)
const chart = (page: Page) => page.getByRole('region', { name: 'Plots' }).locator('.js-plotly-plot')
const table = (page: Page) => page.getByRole('table', { name: 'Customers' })
const listed = (page: Page) => table(page).locator('tbody button')
const panel = (page: Page) => page.getByRole('complementary', { name: 'Customer' })
const headline = (page: Page) => page.getByRole('banner')
const button = (within: Page | Locator, name: string | RegExp) => within.getByRole('button', { name, exact: true })
const choose = (within: Page | Locator, name: string, label: string) =>
  within.getByRole('combobox', { name, exact: true }).selectOption({ label })

async function diagnose(app: App, example?: string) {
  await app.setSize(1280, 720)
  if (example) await app.openExample(example)
  await app.page.getByRole('navigation').getByRole('button', { name: 'Diagnose' }).click()
  await expect(chart(app.page)).toContainText('Fine')
  await settled(app.page)
}

/** Where points are on the screen, from the top down. */
async function centresOf(points: Locator) {
  const boxes = await points.evaluateAll((all) => all.map((point) => point.getBoundingClientRect().toJSON()))
  return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })).sort((a, b) => a.y - b.y)
}
const pointsOf = (page: Page) => centresOf(chart(page).locator('.scatterlayer .point'))

async function drag(page: Page, path: { x: number; y: number }[]) {
  await page.mouse.move(path[0].x, path[0].y)
  await page.mouse.down()
  for (const { x, y } of path.slice(1)) await page.mouse.move(x, y, { steps: 4 })
}

test('the Williams graph shows days 4 and 21 of the stack-loss data', async ({ app, page }) => {
  await diagnose(app, 'stackloss')
  const [highest, next] = await pointsOf(page)
  await page.mouse.move(next.x, next.y)
  await expect(page.getByRole('tooltip')).toContainText(/^4 Flagged.*2\.639/)
  await page.mouse.click(highest.x, highest.y)
  await expect(panel(page).getByRole('heading', { level: 2 })).toHaveText('Customer 21')
  await expect(panel(page)).toContainText('Row 22 of stackloss.csv')
  await expect(panel(page).getByRole('row', { name: /Studentized residual/ })).toContainText('−3.312')

  await button(table(page), 'Customer').click()
  await expect(listed(page)).toHaveText(['1', '2', '4', '21'])
  await expect(table(page).getByRole('row', { name: /^21 / })).toContainText('Far below the model')
  await page.evaluate(() => document.querySelector('main')!.scrollTo(0, 0))
  await expect(table(page).getByRole('columnheader').first()).toBeInViewport()
  expect(await app.axe()).toEqual([])

  await page.getByRole('radio', { name: 'High' }).click()
  await expect(page.getByText('Nobody is flagged at these cutoffs.')).toBeVisible()
})

test('a customer opens from the id written beside their point', async ({ app, page }) => {
  await diagnose(app, 'stackloss')
  const [{ x, y }] = await centresOf(chart(page).locator('.textpoint', { hasText: '21' }))
  await page.mouse.click(x, y)
  await expect(panel(page).getByRole('heading').first()).toHaveText('Customer 21')
})

test('Cook’s distance finds 1951 and 1962 in the Longley data', async ({ app, page }) => {
  await diagnose(app, 'longley')
  await page.getByRole('tab', { name: 'Who moves it?' }).click()
  await choose(page, 'Plot', 'Index plot')
  await choose(page, 'Diagnostic', 'Cook’s distance')
  await expect(chart(page)).toContainText('Cook’s distance')
  await expect(chart(page).locator('.textpoint')).toHaveText([/1951/, /1962/])
  await button(table(page), 'Cook’s distance').click()
  await expect(listed(page)).toHaveText(['1951', '1962'])

  await choose(page, 'Cutoff rule', 'Fixed at 0.5')
  await expect(listed(page)).toHaveText(['1951'])
  await button(page.getByRole('region', { name: 'Cutoffs' }), 'Add to Compare').click()
  await expect
    .poll(async () => (await app.workspace()).plan.scenarios.at(-1).steps)
    .toEqual([{ rules: [{ measure: 'cook', cutoff: 0.5 }] }])
})

// R: 1.251 with all 21 days, and 0.473 without days 4 and 21.
test('lasso, exclude with a reason, see the headline move, and undo', async ({ app, page }) => {
  await diagnose(app, 'stackloss')
  await expect(headline(page)).toContainText('1.251')
  const before = await pointsOf(page)
  const [right, left] = before
  await drag(page, [
    { x: left.x - 20, y: left.y + 10 },
    { x: left.x - 20, y: right.y - 12 },
    { x: right.x + 20, y: right.y - 12 },
    { x: right.x + 20, y: left.y + 10 }
  ])
  await page.mouse.up()
  await expect(page.getByRole('region', { name: 'Selection' })).toContainText(/2 selected.*without them 0\.473/)
  await expect(listed(page)).toHaveText(['21', '4'])

  await button(page, 'Decide…').click()
  await button(page, 'Record decision').click()
  await expect(page.getByRole('dialog')).toContainText('1.251 now, 0.473 with this decision')
  expect((await app.workspace()).plan.decisions).toBeUndefined()
  await page.getByLabel('Reason').fill('Plant was starting up')
  expect(await app.axe()).toEqual([])
  await button(page, 'Record decision').click()
  await expect(headline(page)).toContainText('0.473')
  await expect(chart(page)).toContainText('Excluded')
  await expect(chart(page)).toContainText('Fine: 17')

  await page.getByRole('radio', { name: 'After' }).click()
  await expect.poll(async () => (await pointsOf(page)).length).toBe(19)
  await button(page, 'Decisions (2)').click()
  await expect(page.getByRole('dialog').getByRole('row', { name: /Excluded/ })).toHaveText([
    /\d{4}-\d\d-\d\d\s*21\s*Excluded\s*Plant was starting up/,
    /\d{4}-\d\d-\d\d\s*4\s*Excluded\s*Plant was starting up/
  ])
  expect(await app.axe()).toEqual([])
  await page.keyboard.press('Escape')

  await page.getByRole('button', { name: /^Undo/ }).click()
  await expect(headline(page)).toContainText('1.251')
  await expect.poll(() => pointsOf(page)).toEqual(before)
})

test('a customer’s later verdict replaces the earlier, and a correction stands beside it', async ({ app, page }) => {
  await diagnose(app, 'stackloss')
  await button(table(page), '21').click()
  const record = async (verb: string, fill = async () => {}) => {
    await button(panel(page), verb).click()
    await fill()
    await page.getByLabel('Reason').fill('Checked the log')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('dialog')).toHaveCount(0)
  }
  await record('Downweight')
  await record('Correct', async () => {
    await choose(page, 'Column', 'loss')
    await page.getByLabel('Correct value').fill('2,5')
    await expect(button(page, 'Record decision')).toBeDisabled()
    await page.getByLabel('Correct value').fill('25')
  })
  await record('Keep')
  await expect
    .poll(async () => (await app.workspace()).plan.decisions)
    .toMatchObject([
      { id: '21', action: 'correct', column: 'loss', value: 25 },
      { id: '21', action: 'keep', reason: 'Checked the log' }
    ])
  await expect(panel(page).getByRole('row', { name: /^loss/ })).toContainText('15 25')
})

test('a decision that is submitted before the engine has answered is recorded once it has', async ({ app, page }) => {
  await diagnose(app, 'stackloss')
  await button(table(page), '21').click()
  // All in one task, so that no answer can come between the steps.
  await button(panel(page), 'Exclude').evaluate(async (exclude) => {
    exclude.click()
    await Promise.resolve()
    const reason = document.querySelector('dialog input[required]')
    reason.value = 'Checked the log'
    reason.dispatchEvent(new Event('input', { bubbles: true }))
    document.querySelector('dialog button.primary').click()
  })
  await expect.poll(async () => (await app.workspace()).plan.decisions).toMatchObject([{ id: '21', action: 'exclude' }])
})

test('a decision that would leave no fit is not recorded', async ({ app, page }) => {
  await diagnose(app, 'stackloss')
  await choose(page, 'Customers listed', 'Everyone')
  await button(page, 'Select all listed').click()
  await button(page, 'Decide…').click()
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible()
  await expect(button(page, 'Record decision')).toBeDisabled()
})

test('the cluster that hides in the Hawkins-Bradu-Kass data is pointed out unasked', async ({ app, page }) => {
  await diagnose(app, 'hbk')
  await button(page, 'Show it on the outlier map').click()
  for (const label of ['Bad leverage: 10', 'Good leverage: 4', 'Vertical outliers: 0'])
    await expect(chart(page)).toContainText(label)
  await button(table(page), 'Customer').click()
  await expect(listed(page)).toHaveText(['1', '2', '3', '4', '5', '6', '7', '8', '9', '10'])
  await expect(table(page).getByRole('columnheader', { name: 'MM weight' })).toBeAttached()
})

test('in a crowd, hover, box and a dragged cutoff reach customers who are not points', async ({ app, page }) => {
  await app.openFile(writeSimulatedProject(app.path('crowd.leverpoint'), simulatedCsv(20_000)))
  await diagnose(app)
  expect((await pointsOf(page)).length).toBeLessThan(900)
  const grip = (await centresOf(page.getByRole('slider', { name: /Studentized/ }).locator('span')))[0]
  const middle = (await centresOf(chart(page)))[0]
  await page.mouse.move(middle.x - 100, middle.y + 30)
  await expect(page.getByRole('tooltip')).toContainText(/^A\d+/)

  const figures = page.getByRole('group', { name: 'Studentized residual' }).getByRole('status')
  await expect(figures).toContainText(/^0 flagged/)
  await drag(page, [grip, { x: grip.x, y: middle.y }])
  await expect(figures).toContainText(/^[\d,]{5,} flagged/)
  await page.mouse.up()
  await expect(chart(page)).toContainText(/Look closer: [\d,]{5,}/)

  await button(page, 'Select with a box').click()
  await drag(page, [
    { x: middle.x - 330, y: middle.y - 120 },
    { x: middle.x + 340, y: middle.y + 120 }
  ])
  await page.mouse.up()
  await expect(page.getByRole('region', { name: 'Selection' })).toContainText('20,000 selected')
})

test('every plot draws, saves and passes axe; the table searches, copies and exports', async ({ app, page }) => {
  await diagnose(app, 'example-a')
  const plots = page.getByRole('combobox', { name: 'Plot', exact: true })
  const drawn = []
  for (const tab of await page.getByRole('tab').all()) {
    await tab.click()
    for (const label of await plots.locator('option').allTextContents()) {
      await plots.selectOption({ label })
      await expect(page.getByRole('img', { name: label }).locator('.point').first()).toBeAttached()
      drawn.push(label)
    }
    await settled(page)
    expect(await app.axe()).toEqual([])
  }
  expect(drawn).toHaveLength(18)
  const svg = await app.saveFile('plot.svg', () => page.getByRole('button', { name: /Save as SVG/ }).click())
  expect(readFileSync(svg, 'utf8')).toContain('Claimed savings')

  await page.getByRole('searchbox').fill('0050279')
  await expect(listed(page)).toHaveText(['0050279'])
  await button(page, 'Copy: Customers').click()
  await expect.poll(() => app.clipboard()).toMatch(/^Customer\tWhy flagged.*COVRATIO.*\n0050279\t[^\n]*$/)
  const csv = await app.saveFile('list.csv', () => button(page, 'Save as CSV: Customers').click())
  expect(readFileSync(csv, 'utf8').trim().split('\n')).toHaveLength(2)
})

test('an id in a column’s name stays out of the report’s plots', async ({ app, page }) => {
  const csv = simulatedCsv().replaceAll('\nA', '\nZQ-7310').replace('measured_kwh', 'measured less ZQ-7310150')
  await app.openFile(app.write('customers.csv', csv))
  await button(page, 'Choose a design').click()
  await page.getByRole('navigation').getByRole('button', { name: 'Report' }).click()
  await button(page, 'Preview Plots').click()
  await expect(page.locator('.js-plotly-plot', { hasText: 'Fitted measured less' })).toBeVisible()
  await expect(page.getByRole('main')).not.toContainText('7310150')
})
