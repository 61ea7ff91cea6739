import { expect, test } from './harness'

test('in a lopsided sample each side has its own cutoff, and participants are screened too', async ({ app, page }) => {
  await app.openExample('weatherization')
  await page.getByRole('navigation').getByRole('button', { name: 'Diagnose' }).click()
  const leverage = page.getByRole('group', { name: 'Leverage' })
  await expect(leverage).toContainText('for the comparison group')
  const cutoffs = async () => (await leverage.innerText()).match(/[\d.]+(?= for )/g).map(Number)
  const [participants, comparison] = await cutoffs()
  expect(participants).toBeGreaterThan(3 * comparison)

  await leverage.getByLabel('Times the low cutoff').fill('2')
  await page.keyboard.press('Enter')
  await expect.poll(async () => (await cutoffs())[0] / participants).toBeCloseTo(2, 1)
  expect((await cutoffs())[1] / comparison).toBeCloseTo(2, 1)

  await page.getByRole('tab', { name: 'Who moves it?' }).click()
  await expect(page.getByRole('group', { name: 'DFBETAS' })).toContainText(/Participants\s[1-9]/)
  await expect(page.getByText('Spared:')).toHaveCount(0)
})
