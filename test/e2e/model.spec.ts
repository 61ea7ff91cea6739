import { csvFormat } from 'd3-dsv'
import { randomOf } from '../../scripts/random.mts'
import { expect, test } from './harness'

const figureOf = (scope, name) => scope.getByRole('group', { name, exact: true }).locator('.value')
const barOf = (page) => page.getByRole('banner', { name: 'Headline' })

function homes() {
  const random = randomOf(4)
  return Array.from({ length: 900 }, (_, index) => {
    const [participant, pool, pre] = [
      +random.chance(0.5),
      +random.chance(0.06),
      Math.round(random.normal(11_000, 2000))
    ]
    const post = Math.round(pre - 850 * participant + 1800 * pool + random.normal(0, 400))
    return {
      account: `R${index}`,
      participant,
      pre_kwh: pre,
      post_kwh: post,
      pool,
      zone: random.pick(['Coast', 'Inland'])
    }
  })
}

test('the pool is offered when the model lacks it, tried side by side, taken and undone', async ({ app, page }) => {
  await app.openFile(app.write('homes.csv', csvFormat(homes())))
  await page.getByRole('button', { name: 'Choose a design' }).click()
  await expect(page.getByRole('button', { name: /^Savings per participant/ })).toHaveAttribute('aria-pressed', 'true')
  const headline = figureOf(barOf(page), 'Savings per participant (kWh)')
  const without = await headline.innerText()

  await page.getByRole('button', { name: 'Try pool' }).click()
  await expect(
    figureOf(page.getByRole('region', { name: 'Current model' }), 'Savings per participant (kWh)')
  ).toHaveText(without)
  const withPool = await figureOf(
    page.getByRole('region', { name: 'With pool' }),
    'Savings per participant (kWh)'
  ).innerText()
  expect(Math.abs(Number(withPool) - 850)).toBeLessThan(80)
  expect(await app.axe()).toEqual([])

  await page.getByRole('button', { name: 'Use the new model' }).click()
  await expect(headline).toHaveText(withPool)
  await expect(page.getByRole('button', { name: 'Try pool' })).toBeHidden()
  await page.getByRole('button', { name: 'Undo' }).click()
  await expect(headline).toHaveText(without)
})

test('terms, eligibility and a log outcome are added by clicks, and the headline keeps its meaning', async ({
  app,
  page
}) => {
  await app.openExample('example-a')
  await page.getByRole('button', { name: 'Add a term' }).click()
  await page.getByRole('radio', { name: 'Interaction' }).click()
  expect(await app.axe()).toEqual([])
  await page.getByRole('button', { name: 'Sector' }).click()
  await expect(page.getByRole('table', { name: 'Coefficients' })).toContainText(/Sector: Retail.*centred/)

  await page.getByText('Who is eligible').click()
  await page.getByLabel('Limit the sample by').selectOption({ label: 'Pre kWh' })
  await page.getByLabel('Least Pre kWh').fill('20,000')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: /rows left out/ })).toBeVisible()

  await page.getByText('More options').click()
  await page.getByLabel('Take the log of the outcome').check()
  await expect(figureOf(barOf(page), 'Fall in log(Post kWh)')).toBeVisible()
  await expect(barOf(page)).not.toContainText('Realization rate')
  expect(await app.axe()).toEqual([])

  await page.getByRole('button', { name: /^Measured on claimed/ }).click()
  await expect(figureOf(barOf(page), 'Ratio of sums')).toHaveText(/\d/)
})

test('a constant headline term is refused with its cause, and one click mends it', async ({ app, page }) => {
  await app.openFile(app.write('all.csv', csvFormat(homes().map((home) => ({ ...home, participant: 1 })))))
  await page.getByRole('button', { name: 'Choose a design' }).click()
  await page.getByRole('button', { name: 'Savings per participant' }).click()
  await expect(page.getByRole('main').getByRole('alert')).toContainText('participant')
  await page.getByLabel('Who took part').selectOption({ label: 'Those with a yes in pool' })
  const pools = homes().filter(({ pool }) => pool).length
  await expect(figureOf(barOf(page), 'Participants in the fit')).toHaveText(`${pools}`)
  await expect(figureOf(barOf(page), 'Comparison group')).toHaveText(`${900 - pools}`)
})
