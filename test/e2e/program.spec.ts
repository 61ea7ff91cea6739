import { csvFormat } from 'd3-dsv'
import { randomOf } from '../../scripts/random.mts'
import { openCompare, rowOf } from './compare-screen'
import { expect, test } from './harness'

const button = (page, name) => page.getByRole('button', { name }).first()
const figureOf = (scope, name) => scope.getByRole('group', { name, exact: true }).locator('.value')
const barOf = (page) => page.getByRole('banner', { name: 'Headline' })
const rateOn = (page) => figureOf(barOf(page), 'Realization rate')
const goTo = (page, name) => page.getByRole('navigation', { name: 'Steps' }).getByRole('button', { name }).click()
const choose = (page, label, option) => page.getByLabel(label, { exact: true }).selectOption({ label: option })
const chosenIn = (page, label) => page.getByLabel(label, { exact: true }).locator('option:checked')
const planOf = async (app) => (await app.workspace()).plan
const sum = (rows, of) => rows.reduce((total, row) => total + of(row), 0)

const random = randomOf(14)
/** One home in eight took part, with one to three measures. */
const homes = Array.from({ length: 1600 }, (_, index) => {
  const pre = Math.round(10_000 * Math.exp(random.normal(0, 0.35)))
  const measures = ['Insulation', 'Air sealing', 'Heat pump']
    .slice(0, index % 8 ? 0 : 1 + (index % 3))
    .map((name) => ({ name, claimed: Math.round(pre * random.uniform(0.03, 0.08)) }))
  const claimed = sum(measures, (measure) => measure.claimed)
  const post = Math.round(200 + 1.02 * pre - 0.7 * claimed + random.normal(0, 0.04 * pre))
  return { account: `A${index}`, group: claimed ? 'Treatment' : 'Control', pre, post, claimed, measures }
})
const [participants, comparison] = [true, false].map((took) => homes.filter(({ claimed }) => claimed > 0 === took))

/** The two stages by hand: the comparison group's line, and participants' distance under it. */
function twoStageRate() {
  const [pre, post] = ['pre', 'post'].map((side) => sum(comparison, (home) => home[side]) / comparison.length)
  const slope =
    sum(comparison, (home) => (home.pre - pre) * (home.post - post)) / sum(comparison, (home) => (home.pre - pre) ** 2)
  const saved = sum(participants, (home) => post + slope * (home.pre - pre) - home.post)
  return saved / sum(participants, (home) => home.claimed)
}

test('a row for each measure, in either table, becomes a program whose sides are screened apart', async ({
  app,
  page
}) => {
  const usage = ({ account, group, pre, post }) => ({ account, group, pre_kwh: pre, post_kwh: post })
  const measure = ({ name, claimed }) => ({ measure: name, claimed_kwh: claimed })
  const rows = homes.flatMap((home) =>
    (home.claimed ? home.measures.map(measure) : [{}]).map((row) => ({ ...usage(home), ...row }))
  )
  await app.openFile(app.write('measures.csv', csvFormat(rows)))
  await expect(page.getByRole('group', { name: 'What is a row?' })).toBeVisible()
  await button(page, 'A measure').click()
  await expect(figureOf(page, 'Participants')).toHaveText('200')
  await expect(figureOf(page, 'Comparison group')).toHaveText('1,400')
  const total = sum(participants, (home) => home.claimed).toLocaleString('en-US')
  await expect(figureOf(page, 'Total claimed')).toHaveText(`${total} kWh`)
  await expect(page.getByLabel('Treatment')).toBeChecked()
  expect(await app.axe()).toEqual([])

  await button(page, 'Choose a design').click()
  await expect(button(page, /against the comparison group.*Recommended/)).toHaveAttribute('aria-pressed', 'true')
  await expect(rateOn(page)).toHaveText(twoStageRate().toFixed(3))
  expect(await app.axe()).toEqual([])

  await button(page, 'Billing regression').click()
  await expect(barOf(page)).toContainText('billing regression')
  await openCompare(page)
  for (const name of ['DFBETAS, low', 'Leverage, low']) {
    const cell = rowOf(page, name).getByRole('cell', { name: /\d \(\d+\)/ })
    const [removed, removedParticipants] = (await cell.innerText()).match(/\d+/g).map(Number)
    expect(removedParticipants).toBeGreaterThan(0)
    expect(removedParticipants / 200).toBeLessThan(0.15)
    expect((removed - removedParticipants) / 1400).toBeLessThan(0.15)
  }

  await app.answerMessage('Don’t Save')
  await app.openFile(app.write('usage.csv', csvFormat(homes.map(usage))))
  await page.getByRole('tab', { name: 'Second table' }).click()
  await app.answerOpen(app.write('survey.csv', 'account,pool\nA1,1\nA1,1\nA2,0\nZ9,0\nZ9,1'))
  await button(page, 'Choose a file').click()
  await expect(figureOf(page, 'Customers matched')).toHaveText('2')
  await page.getByRole('group', { name: 'Second table' }).getByRole('button', { name: 'Remove' }).click()
  const tracking = homes.flatMap(({ account, measures }) => measures.map((one) => ({ account, ...measure(one) })))
  await app.answerOpen(app.write('tracking.csv', csvFormat(tracking)))
  await button(page, 'Choose a file').click()
  await button(page, 'Each row is a measure').click()
  await expect(figureOf(page, 'Total claimed')).toHaveText(`${total} kWh`)
  await goTo(page, 'Compare')
  await expect(rateOn(page)).toHaveText(twoStageRate().toFixed(3))
})

const twoFuels = homes.slice(0, 400).map(({ account, pre, post, claimed }, index) => ({
  Account: account,
  'Ex Ante kWh': claimed,
  'Ex Ante Therms': Math.round(claimed / 12),
  'Pre kWh': index % 50 === 1 ? 0 : pre,
  'Post kWh': post,
  'Pre therms': index % 40 === 2 ? 0 : Math.round(pre / 11),
  'Post therms': index % 40 === 3 ? 0 : Math.round(post / 11),
  Area: 900 + ((index * 37) % 1500),
  Pool: +(index % 7 === 0),
  Freezer: +(index % 3 === 0),
  'Case weight': 1 + (index % 4)
}))

test('choices outlast a change of fuel, of design, of scale and of appliance', async ({ app, page }) => {
  const noData = (column) =>
    page
      .getByRole('group', { name: `Zeros in ${column}` })
      .getByRole('button', { name: 'No data' })
      .click()
  const equation = page.getByRole('region', { name: 'The equation' })
  await app.openFile(app.write('two fuels.csv', csvFormat(twoFuels)))
  await expect(chosenIn(page, 'Sampling weights')).toHaveText('Case weight')
  await button(page, 'Choose a design').click()
  await noData('Pre kWh')
  await button(page, 'Billing regression').click()
  await button(page, 'Add a term').click()
  await page.getByRole('radio', { name: 'Interaction' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Area' }).click()
  await page.getByText('Weights', { exact: true }).click()
  await choose(page, 'Size weights: one over', 'Pre kWh²')
  await expect(equation).toContainText('weighted by 1 / Pre kWh²')
  await app.setPlan({ ...(await planOf(app)), program: { claimedTotal: 5e6 } })
  await page.reload()

  await choose(page, 'Claimed savings', 'Ex Ante Therms')
  await noData('Pre therms')
  await expect(chosenIn(page, 'Usage after')).toHaveText('Post therms')
  await expect(rateOn(page)).toBeHidden()
  await noData('Post therms')
  await expect(equation).toContainText('Ex Ante Therms × Area (centred)')
  await expect(equation).not.toContainText('kWh')
  const { model, unit, program } = await planOf(app)
  expect([unit, program?.claimedTotal]).toEqual(['therms', undefined])

  for (const design of [/^Ratio of sums$/, 'Your own model', 'Conditional demand']) {
    await button(page, design).click()
    await expect(button(page, design)).toHaveAttribute('aria-pressed', 'true')
  }
  await choose(page, 'Usage', 'Post therms')
  await choose(page, 'Appliance of interest', 'Freezer')
  await expect(equation).toContainText('a constant, Freezer and Pool')
  await button(page, 'Billing regression').click()
  await expect.poll(async () => (await planOf(app)).model).toEqual(model)

  await page.getByText('More options').click()
  await page.getByLabel('Take the log of the outcome').check()
  await expect(equation).toContainText('(Ex Ante Therms / Pre therms) × Area (centred)')

  await button(page, 'Your own model').click()
  await choose(page, 'Outcome', 'Post therms')
  await choose(page, 'Term whose effect is the answer', 'Ex Ante Therms')
  await expect(barOf(page)).toContainText('Effect of Ex Ante Therms')
  await expect(page.getByRole('group', { name: 'Ratio of sums' })).toBeHidden()
})

test('bills are noticed by their repeated ids, and a claim in another fuel is not set against them', async ({
  app,
  page
}) => {
  const few = participants.slice(0, 40)
  const dateOf = (month) => new Date(Date.UTC(2021, month, 1)).toISOString().slice(0, 10)
  const bills = few.flatMap(({ account, pre, claimed }, home) =>
    Array.from({ length: 28 }, (_, month) => {
      const days = (Date.parse(dateOf(month + 1)) - Date.parse(dateOf(month))) / 86_400_000
      const therms = ((pre / 10 - (month >= 14 ? (0.6 * claimed) / 12 : 0)) * days) / 365
      return {
        'Bill ID': 100 * home + month,
        Premise: account,
        Start: dateOf(month),
        End: dateOf(month + 1),
        Therms: therms
      }
    })
  )
  const tracking = few.map(({ account, claimed }) => ({
    Premise: account,
    'Install Date': dateOf(14),
    'Ex Ante kWh': claimed,
    'Ex Ante Therms': claimed / 12
  }))
  await app.openFile(app.write('gas.csv', csvFormat(bills)))
  await expect(chosenIn(page, 'Customer id')).toHaveText('Premise')
  await page.getByRole('group', { name: 'What is a row?' }).getByRole('button', { name: 'A bill' }).click()
  await app.answerOpen(app.write('tracking.csv', csvFormat(tracking)))
  await button(page, 'Add the tracking table').click()
  await expect(chosenIn(page, 'Claimed savings')).toHaveText('Ex Ante Therms')
  await button(page, 'Build the customer table').click()
  await button(page, 'Choose a design').click()
  await expect(rateOn(page)).toHaveText('0.600')

  await choose(page, 'Claimed savings', 'Ex Ante kWh')
  await expect(page.getByRole('alert')).toContainText('different fuels')
  await goTo(page, 'Compare')
  await expect(page.getByText('has a question whose answer changes the result')).toBeVisible()
  await expect(rateOn(page)).toBeHidden()
})

test('a plan with only a finished model changes when the offer is taken, and not before', async ({ app, page }) => {
  await app.openFile(app.write('two fuels.csv', csvFormat(twoFuels.filter((home) => home['Pre kWh']))))
  const [claimed, pre, post] = ['Ex Ante kWh', 'Pre kWh', 'Post kWh']
  const model = { outcome: post, terms: [pre, claimed], headline: { term: claimed, scale: -1 }, weights: 'Case weight' }
  const released = { version: 1, id: 'Account', claimed, design: { kind: 'realization', claimed, pre, post }, model }
  await app.setPlan(released)
  await page.reload()
  await goTo(page, 'Model')
  const offer = page.getByRole('region', { name: 'State the program' })
  await expect(offer).toContainText('50 participants and a comparison group of 342')
  await expect(offer).toContainText('“Case weight” now acts as a precision weight')
  await expect(offer).toContainText(`answer stays ${await rateOn(page).innerText()}`)
  expect(await app.axe()).toEqual([])
  expect(await planOf(app)).toEqual(released)

  await offer.getByRole('button').click()
  await expect(button(page, 'Billing regression')).toHaveAttribute('aria-pressed', 'true')
  expect(await planOf(app)).toMatchObject({ participant: claimed, unit: 'kWh', sampling: { weights: 'Case weight' } })

  await app.answerMessage('Don’t Save')
  await app.openExample('hbk')
  await expect(page.getByRole('table', { name: 'Coefficients' })).toBeVisible()
  await expect(page.getByText('Before the first result')).toBeHidden()
})
