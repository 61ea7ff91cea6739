import { resolve } from 'node:path'
import { simulateWeatherization } from '../../scripts/simulate-weatherization.mts'
import { expect, test } from './harness'

const fileOf = (name) => resolve(`resources/examples/weatherization-${name}.csv`)
const numbersIn = (text) => text.match(/\d\.\d{3}/g).map(Number)

test('the weatherization example goes from its raw files to results that hold the truth', async ({ app, page }) => {
  const button = (name) => page.getByRole('button', { name }).first()
  const program = page.getByRole('region', { name: 'The program' })
  const { trueRates } = simulateWeatherization()
  async function expectToHold(truth) {
    const rate = program.getByRole('group', { name: 'Realization rate', exact: true })
    await expect(rate).toContainText(/\d to \d/)
    const [, lower, upper] = numbersIn(await rate.innerText())
    expect(lower).toBeLessThan(truth)
    expect(upper).toBeGreaterThan(truth)
  }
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

  await expectToHold(trueRates.kWh)
  await expect(program).toContainText(/340 participants saved [\d,]+ kWh a year.* which meets 90\/10/)
  await expect(page.getByText('Air sealing and Insulation come together too often')).toBeVisible()
  await expect(page.getByRole('region', { name: 'Cross-checks' })).toContainText('Customer and month effects')

  await app.answerMessage('Don’t Save')
  await app.openExample('weatherization')
  await button('Gas').click()
  await page.getByRole('navigation', { name: 'Steps' }).getByRole('button', { name: 'Results' }).click()
  await expect(program).toContainText('therms a year')
  await expectToHold(trueRates.therms)
})
