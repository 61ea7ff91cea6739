import { csvFormat } from 'd3-dsv'
import { randomOf } from '../../scripts/random.mts'
import { click, openCompare, rowOf, showTab } from './compare-screen'
import { expect, test } from './harness'

const figureOf = (scope, name) => scope.getByRole('group', { name, exact: true }).locator('.value')
const goTo = (page, name) => page.getByRole('navigation', { name: 'Steps' }).getByRole('button', { name }).click()
const programOf = (page) => page.getByRole('region', { name: 'The program' })
const sum = (rows, of) => rows.reduce((total, row) => total + of(row), 0)
const whole = (value) => Math.round(value).toLocaleString('en-US')

const random = randomOf(23)
/** Everyone's usage falls by 4%, and much of the savings do not grow with the claim. Two participants claim nothing. */
const homes = Array.from({ length: 900 }, (_, row) => {
  const took = row % 4 === 0
  const pre = Math.round(10_000 * Math.exp(random.normal(0, 0.3)))
  const claimed = took && row > 4 ? Math.round(random.uniform(500, 2000)) : 0
  const post = Math.round(0.96 * pre - (claimed && 500) - 0.4 * claimed + random.normal(0, 300))
  const contractor = !took ? '' : row > 880 ? 'Elm' : row > 860 ? 'Dogwood' : random.pick(['Alder', 'Birch'])
  return { row, took, pre, post, claimed, contractor }
})
const participants = homes.filter(({ took }) => took)
const ratioOf = (rows) => sum(rows, ({ pre, post }) => pre - post) / sum(rows, ({ claimed }) => claimed)

function twoStageRate(own) {
  const others = homes.filter(({ took }) => !took)
  const [x, y] = ['pre', 'post'].map((side) => sum(others, (home) => home[side]) / others.length)
  const slope = sum(others, ({ pre, post }) => (pre - x) * (post - y)) / sum(others, ({ pre }) => (pre - x) ** 2)
  return sum(own, ({ pre, post }) => y + slope * (pre - x) - post) / sum(own, ({ claimed }) => claimed)
}

test('with a comparison group, every contractor shares it, and a ratio of sums leaves it out', async ({
  app,
  page
}) => {
  const rows = homes.map(({ row, took, pre, post, claimed, contractor }) => ({
    Account: `A${row}`,
    Group: took ? 'Treatment' : 'Control',
    Contractor: contractor,
    'Pre kWh': pre,
    'Post kWh': post,
    'Claimed kWh': claimed
  }))
  await app.openFile(app.write('homes.csv', csvFormat(rows)))
  await expect(figureOf(page, 'Participants')).toHaveText('225')
  await goTo(page, 'Results')
  const [rate, claimed] = [twoStageRate(participants), sum(participants, (home) => home.claimed)]
  await expect(figureOf(programOf(page), 'Evaluated savings')).toHaveText(`${whole(rate * claimed)} kWh`)
  await expect(programOf(page)).toContainText('which meets 90/10')

  const alder = participants.filter(({ contractor }) => contractor === 'Alder')
  await page.getByLabel('Split by').selectOption('Contractor')
  await expect(page.getByRole('row', { name: /^Alder/ })).toContainText(twoStageRate(alder).toFixed(3))
  await expect(page.getByRole('row', { name: /^All others 9 9 / })).toBeVisible()
  await expect(page.getByRole('region', { name: 'Cross-checks' })).toContainText('Billing regression')
  expect((await app.workspace()).plan.subgroups).toBeUndefined()
  expect(await app.axe()).toEqual([])

  await openCompare(page)
  await rowOf(page, 'Usage change, outer 1%').click()
  await click(page, 'Report this one…')
  await page.getByLabel('Why this scenario').fill('As in earlier years.')
  await click(page, 'Report it')
  const interval = rowOf(page, 'Usage change, outer 1%').getByRole('cell', { name: /†/ })
  const drawn = (await interval.innerText({ timeout: 60_000 })).replace('†', '').trim()
  await showTab(page, 'Subgroups')
  await page.getByLabel('Split by').selectOption('Contractor')
  await expect(page.getByRole('row', { name: `Alder ${alder.length} ${twoStageRate(alder).toFixed(3)}` })).toBeVisible()
  await expect(page.getByText('the whole comparison group of 675 customers')).toBeVisible()
  await goTo(page, 'Results')
  await expect(programOf(page).getByRole('group', { name: 'Realization rate', exact: true })).toContainText(drawn)

  await goTo(page, 'Model')
  await page.getByRole('button', { name: 'Measured on claimed', exact: true }).click()
  await expect(figureOf(page.getByRole('main'), 'Ratio of sums')).toHaveText(ratioOf(participants).toFixed(3))
})

test('without one, a slope is not scaled to a total, and the total covers whom the user says', async ({
  app,
  page
}) => {
  const claimants = participants.filter(({ claimed }) => claimed > 0)
  const rows = claimants.map(({ row, pre, post, claimed }) => ({
    Account: `A${row}`,
    'Pre kWh': pre,
    'Post kWh': post,
    'Claimed kWh': claimed,
    'Pre therms': pre / 10,
    'Post therms': post / 10,
    'Claimed therms': claimed / 10
  }))
  await app.openFile(app.write('claimants.csv', csvFormat(rows)))
  await expect(figureOf(page, 'Participants')).toHaveText('223')
  await goTo(page, 'Model')
  await page.getByRole('button', { name: 'Billing regression', exact: true }).click()
  await page.getByText('Who is eligible').click()
  await page.getByLabel('Limit the sample by').selectOption({ label: 'Claimed kWh' })
  await page.getByLabel('Least Claimed kWh').fill('800')
  await page.keyboard.press('Enter')

  await goTo(page, 'Results')
  const eligible = claimants.filter(({ claimed }) => claimed >= 800)
  await expect(page.getByRole('main')).toContainText(`The rules leave out ${223 - eligible.length} participants`)
  await expect(programOf(page)).toBeHidden()
  await click(page, 'No, leave them out of the total')
  const saved = figureOf(programOf(page), 'Evaluated savings')
  await expect(saved).toHaveText(`${whole(sum(eligible, ({ pre, post }) => pre - post))} kWh`)
  await expect(programOf(page)).toContainText('The rate is the ratio of sums, and not the model’s slope')

  await page.getByText('Change what the total covers').click()
  await page.getByLabel('Claimed savings of the whole program').fill('1,000,000')
  await page.keyboard.press('Enter')
  await expect(saved).toHaveText(`${whole(1e6 * ratioOf(eligible))} kWh`)
  expect(await app.axe()).toEqual([])

  await goTo(page, 'Data')
  await page.getByLabel('Claimed savings', { exact: true }).selectOption({ label: 'Claimed therms' })
  await goTo(page, 'Results')
  await expect(saved).toHaveText(`${whole(sum(eligible, ({ pre, post }) => pre - post) / 10)} therms`)
})
