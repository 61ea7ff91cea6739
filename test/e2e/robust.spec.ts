import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { billingModel, programIn, worlds } from '../../scripts/simulation/programs.mts'
import { randomOf } from '../../scripts/random.mts'
import { expect, test } from './harness'

const upTo = (first, last) => Array.from({ length: last - first + 1 }, (_, k) => first + k)
const card = (page, name) => page.getByRole('region', { name, exact: true })
const figureOf = (scope, name) => scope.getByRole('group', { name, exact: true }).locator('.value')
const goTo = (page, step) => page.getByRole('navigation').getByRole('button', { name: step }).click()

async function idsIn(scope) {
  const ids = await scope.locator('button.link.number').allInnerTexts()
  return ids.map(Number).sort((a, b) => a - b)
}

async function choose(page, scenario) {
  await goTo(page, 'Compare')
  await page.getByRole('row', { name: scenario }).first().click()
}

test('in the Hawkins-Bradu-Kass data, Huber blames rows 11 to 14 and the map finds 1 to 10', async ({ app, page }) => {
  await app.openExample('hbk')
  const weighing = card(page, 'How the robust fit weighs customers')
  const slighted = weighing.getByRole('table', { name: 'Customers with little or no weight' })
  await choose(page, /Robust, Huber/)
  await expect.poll(() => idsIn(slighted)).toEqual(upTo(11, 14))
  await choose(page, /Robust, MM/)
  await expect.poll(() => idsIn(slighted)).toEqual(upTo(1, 10))
  await expect(weighing).toContainText('The two fits disagree')
  expect(await app.axe()).toEqual([])

  await goTo(page, 'Diagnose')
  const notice = page.getByRole('note').filter({ hasText: 'The outlier map finds a cluster of 10 customers' })
  await notice.getByRole('button', { name: 'Show it on the outlier map' }).click()
  await expect(page.getByRole('img', { name: /outlier map/i })).toContainText(/Bad leverage\D*10/)
  await expect.poll(() => idsIn(page.getByRole('main'))).toEqual(upTo(1, 10))
})

test('a larger tuning constant sets fewer customers aside, and is undone', async ({ app, page }) => {
  await app.openExample('hbk')
  await choose(page, /Robust, Huber/)
  const weighing = card(page, 'How the robust fit weighs customers')
  await weighing.getByText('Tuning constants').click()
  await weighing.getByLabel('Full weight up to').fill('50')
  await page.keyboard.press('Enter')
  await expect(weighing).toContainText('none got under half weight')
  await expect(page.getByRole('row', { name: /Robust, Huber \(50\)/ }).first()).toBeVisible()
  await page.getByRole('button', { name: /^Undo/ }).click()
  await choose(page, /Robust, Huber/)
  await expect(weighing).toContainText('4 got under half weight')
})

test('screens and robust fits are bootstrapped unasked, and Cancel stops the row’s own draws', async ({
  app,
  page
}) => {
  await app.openExample('example-c')
  const bootstrap = card(page, 'Bootstrap')
  const planned = async (name) => (await app.workspace()).plan.bootstraps.filter(({ scenario }) => scenario === name)
  await choose(page, /DFFITS, low/)
  await expect(figureOf(bootstrap, '90% interval')).toHaveText(/\d to \d/)
  const interval = await figureOf(bootstrap, '90% interval').innerText()
  await expect(page.getByRole('row', { name: /DFFITS, low/ }).first()).toContainText(interval)

  await choose(page, /Robust, Huber/)
  await bootstrap.getByRole('radio', { name: 'Subsamples' }).click()
  await expect(bootstrap).toContainText('Subsamples of 640')
  await expect(figureOf(bootstrap, 'Failed draws')).toHaveText('0')
  expect(await planned('Robust, Huber')).toContainEqual(expect.objectContaining({ method: 'subsample' }))

  await choose(page, /Robust, MM/)
  await bootstrap.getByText('Bootstrap options').click()
  await bootstrap.getByLabel('Draws').fill('100000')
  await page.keyboard.press('Enter')
  const row = page.getByRole('row', { name: /Robust, MM/ }).first()
  await expect(row).toContainText('pending')
  await bootstrap.getByRole('button', { name: 'Cancel' }).click()
  await expect(bootstrap.getByRole('button', { name: 'Try again' })).toBeVisible()
  await expect(row).toContainText('none')
})

test('the built command line gives the same bootstraps on one thread and on three', async ({ app }) => {
  const scenarios = [{ name: 'It', steps: [{ rules: [{ measure: 'dffits', cutoff: 'low' }] }], estimator: 'huber' }]
  const bootstraps = ['cases', 'subsample'].map((method) => ({ scenario: 'It', method, replicates: 1500 }))
  const data = app.write('program.csv', programIn(worlds.Contaminated, randomOf(1)))
  const plan = app.write('plan.json', JSON.stringify({ ...billingModel, scenarios, bootstraps }))
  const [one, three] = ['1', '3'].map((threads) => {
    const env = { ...process.env, LEVERPOINT_THREADS: threads }
    execFileSync(process.execPath, ['out/main/cli.js', data, '--plan', plan, '--json', `${plan}.out`], { env })
    return JSON.parse(readFileSync(`${plan}.out`, 'utf8')).bootstraps
  })
  expect(one.map(({ se }) => se > 0)).toEqual([true, true])
  expect(three).toEqual(one)
})
