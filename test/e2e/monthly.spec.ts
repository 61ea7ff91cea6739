import { simulatedMonths } from '../study/monthly/months'
import { expect, test } from './harness'

const button = (page, name) => page.getByRole('button', { name }).first()
const goTo = (page, name) => page.getByRole('navigation', { name: 'Steps' }).getByRole('button', { name }).click()
const figureIn = (place, name) => place.getByRole('group', { name, exact: true }).locator('.value')

test('a monthly table’s odd customer is found, researched and excluded whole', async ({ app, page }) => {
  const lines = simulatedMonths(1, 150, 14).map(({ id, month, after, claim, usage }) =>
    [id, month, after, claim, id === 'C7' && after ? 0 : usage].join()
  )
  await app.openFile(app.write('months.csv', ['account,month,after,claimed_kwh,kwh_per_day', ...lines].join('\n')))
  await button(page, 'A customer’s month').click()
  await button(page, 'Choose a design').click()
  await goTo(page, 'Diagnose')
  await expect(page.getByRole('img', { name: 'Savings month by month' })).toBeVisible()
  await expect(page.getByLabel('Plot', { exact: true }).getByRole('option')).toHaveText([
    'Williams graph',
    'Any two diagnostics'
  ])

  await button(page, /^C7$/).click()
  await expect(page.getByRole('img', { name: 'Months against the model' })).toBeVisible()
  expect(await app.axe()).toEqual([])
  const without = await figureIn(page, 'Without them').innerText()
  const answer = figureIn(page.getByRole('banner', { name: 'Headline' }), 'Realization rate')
  await expect(answer).not.toHaveText(without)
  await button(page, /^Exclude$/).click()
  await page.getByRole('dialog').getByLabel('Reason').fill('Vacant')
  await page.getByRole('dialog').getByLabel('Reason').press('Enter')
  await expect(answer).toHaveText(without)
})

test('a saved monthly plan applies to a table that has only just been opened', async ({ app, page }) => {
  // Each customer saves exactly three quarters of their claim, beside a little noise that is alike before and after.
  const lines = Array.from({ length: 40 * 8 }, (_, row) => {
    const [customer, month] = [row >> 3, row & 7]
    const [after, claim] = [Number(month >= 4), 365 * (customer % 5)]
    const noise = (customer % 3) * (month % 2)
    return [`C${customer}`, `2024-0${month + 1}`, after, claim, 30 + noise - (0.75 * after * claim) / 365].join()
  })
  await app.openFile(app.write('months.csv', ['account,month,after,claimed,usage', ...lines].join('\n')))
  await button(page, 'A customer’s month').waitFor()
  const term = { product: ['after', 'claimed'] }
  const model = { outcome: 'usage', terms: [term, { category: 'month' }], headline: { term, scale: -365 } }
  const plan = { version: 1, claimed: 'claimed', panel: { period: 'month' }, model }
  await app.answerOpen(app.write('plan.json', JSON.stringify(plan)))
  await app.menu('applyPlan')
  await page.getByRole('dialog').getByRole('button', { name: 'Apply', exact: true }).click()
  await expect(page.getByRole('banner', { name: 'Headline' }).locator('.answer .value')).toHaveText('0.750')
})
