import { resolve } from 'node:path'
import { simulateWeatherization } from '../../scripts/simulate-weatherization.mts'
import { expect, test } from './harness'

const fileOf = (name) => resolve(`resources/examples/weatherization-${name}.csv`)
const numbersIn = (text) => text.match(/\d\.\d{3}/g).map(Number)

test('the weatherization example goes from its raw files to results that hold the truth', async ({ app, page }) => {
  const button = (name) => page.getByRole('button', { name }).first()
  const program = page.getByRole('region', { name: 'The program' })
  await app.setSize(1280, 720)

  await app.openFile(fileOf('tracking'))
  await button('A measure').click()
  await app.answerOpen(fileOf('bills'))
  await button('Add bills…').click()
  await app.answerOpen(fileOf('weather'))
  await button('Add weather…').click()
  await button('They are the comparison group').click()
  await button('Yes, go on without them').click()
  await button('Build the customer table').click()
  await expect(page.getByRole('group', { name: 'Bills received' })).toBeVisible()
  await page.getByRole('navigation', { name: 'Steps' }).getByRole('button', { name: 'Results' }).click()

  const rate = program.getByRole('group', { name: 'Realization rate', exact: true })
  const [, lower, upper] = numbersIn(await rate.innerText({ timeout: 20_000 }))
  const truth = simulateWeatherization().trueRates.kWh
  expect(lower).toBeLessThan(truth)
  expect(upper).toBeGreaterThan(truth)
  await expect(program).toContainText(/340 participants saved [\d,]+ kWh a year.* which meets 90\/10/)
  await expect(page.getByText('Air sealing and Insulation come together too often')).toBeVisible()
  await app.settled()
  await app.screenshot('/tmp/ps/d.png')
})
