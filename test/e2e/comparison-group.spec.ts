import { csvFormat } from 'd3-dsv'
import { randomOf } from '../../scripts/random.mts'
import { expect, test } from './harness'

const goTo = (page, name) => page.getByRole('navigation', { name: 'Steps' }).getByRole('button', { name }).click()
const click = (scope, name) => scope.getByRole('button', { name, exact: true }).click()
const cardOf = (page, name) => page.getByRole('region', { name, exact: true })
const slow = { timeout: 30_000 }

test('the example shows balance, matching, later participants and a placebo', async ({ app, page }) => {
  await app.openExample('weatherization')
  await goTo(page, 'Model')
  const card = cardOf(page, 'Comparison group')
  await expect(card).toContainText(
    /not alike: participants used \d\d% more before the work and live where it is colder/,
    slow
  )
  await click(page, 'Compare the groups')
  await expect(card.getByRole('heading')).toBeInViewport()

  await click(card, 'Match on usage before')
  await expect(card).toContainText(
    /participants were matched to their nearest neighbour in monthly usage before, with the same Station/,
    slow
  )
  await expect(card).toContainText('Participants and the comparison group are alike')
  await expect(card.getByRole('columnheader', { name: 'Without matching' })).toBeVisible()
  await expect(cardOf(page, 'Attrition')).toContainText('In the pool, and not chosen as a match')
  await card.getByText('How matches are chosen').click()
  await card.getByLabel('A match is poor beyond (%)').fill('12')
  await page.keyboard.press('Enter')
  await expect(card).toContainText(/\d+ participants have a poor match, over 12% from their own usage. They stay/, slow)
  expect(await app.axe()).toEqual([])

  await click(card, 'List poor matches')
  await page.getByRole('dialog').locator('button.link').first().click()
  await expect(cardOf(page, 'Match')).toContainText(
    /Matched with \d+\. They differ by [\d.]+% before the work, which is a poor match/
  )
  await expect(cardOf(page, 'Match').getByLabel('Bills beside the match’s').first()).toBeVisible()
  await page.keyboard.press('Escape')
  await click(card, 'Set aside poor matches')
  await expect(cardOf(page, 'Attrition')).toContainText('Participant with a poor match', slow)
  await click(card, 'Keep poor matches')

  await goTo(page, 'Results')
  await click(cardOf(page, 'Placebo'), 'Run it, and add it to the report')
  await expect(cardOf(page, 'Placebo')).toContainText(/the study finds −?0\.0\d+, which cannot be told from zero/, slow)

  await goTo(page, 'Model')
  await click(card, 'Stop matching')
  await click(card, 'Use later participants')
  await expect(card).toContainText('drawn from those who took part from 2024-12-01 on')
  await expect(card).toContainText(/participants, and \d\d in the comparison group/, slow)

  // A date that is refused can be mended where it was typed.
  await card.getByLabel('Later participants are those from').fill('2030-01-01')
  await page.keyboard.press('Enter')
  await expect(card).toContainText('Nobody took part from 2030-01-01 on', slow)
  await click(card, 'Stop using later participants')
  await expect(card).toContainText('not alike', slow)
})

test('a table is matched on its usage before, and one without a comparison group sees nothing of it', async ({
  app,
  page
}) => {
  const { normal } = randomOf(5)
  const homes = Array.from({ length: 1200 }, (_, row) => {
    const claimed = row % 8 === 0 ? Math.round(normal(1200, 200)) : 0
    const pre = Math.round(10_000 * Math.exp(normal(claimed ? 0.25 : 0, 0.3)))
    return {
      Account: `A${row}`,
      'Pre kWh': pre,
      'Post kWh': Math.round(pre - 0.8 * claimed + normal(0, 300)),
      'Claimed kWh': claimed
    }
  })
  await app.openFile(app.write('participants.csv', csvFormat(homes.filter((home) => home['Claimed kWh']))))
  await goTo(page, 'Model')
  await expect(cardOf(page, 'The equation')).toBeVisible()
  await app.settled()
  const card = cardOf(page, 'Comparison group')
  await expect(card).toHaveCount(0)

  await app.answerMessage('Don’t Save')
  await app.openFile(app.write('homes.csv', csvFormat(homes)))
  await goTo(page, 'Model')
  await expect(card).toContainText(/not alike: participants used \d\d% more/)
  await click(card, 'Match on usage before')
  await expect(card).toContainText(
    '150 participants were matched to their nearest neighbour in usage before: 150 from a pool of 1,050'
  )
  await expect(card).toContainText('are alike')
})
