// npm run screenshots: walks through the tutorial, saves its pictures in docs/images, and checks its figures.
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Locator } from '@playwright/test'
import { App } from '../test/e2e/app'

const fileOf = (name: string): string => resolve(`resources/examples/weatherization-${name}.csv`)
const figuresIn = (text: string): string[] => text.match(/\d+(?:[.,]\d+)*/g) ?? []

/** Gives the text of every screen on the way. */
async function walk(app: App): Promise<string> {
  const { page } = app
  page.setDefaultTimeout(300_000)
  const click = (name: string, scope: Locator = page.locator('body')): Promise<void> =>
    scope.getByRole('button', { name }).first().click()
  const goTo = (step: string): Promise<void> => click(step, page.getByRole('navigation', { name: 'Steps' }))

  let shown = ''
  async function read(awaited: string | RegExp): Promise<void> {
    await page.getByText(awaited).first().waitFor()
    await app.settled()
    shown += `\n${await page.locator('body').innerText()}`
  }
  async function picture(name: string): Promise<void> {
    await page.mouse.move(0, 0)
    await app.settled()
    await app.screenshot(resolve(`docs/images/${name}.png`))
  }

  await app.setSize(1280, 760)
  await read('The true realization rates')
  await app.openFile(fileOf('tracking'))
  await click('A measure')
  await read('Total claimed')
  await app.answerOpen(fileOf('bills'))
  await click('Add bills…')
  await app.answerOpen(fileOf('weather'))
  await click('Add weather…')
  await click('They are the comparison group')
  await page.getByLabel('Blackout (days)').fill('15')
  await page.keyboard.press('Enter')
  await read('Is that what you expect?')
  await click('Yes, go on without them')
  await click('Build the customer table')
  await read('Bills received')

  await goTo('Model')
  await read('The groups are not alike')
  await click('Match on usage before')
  await read('were matched to')
  await page.getByRole('region', { name: 'Comparison group', exact: true }).evaluate((card) => card.scrollIntoView())
  await picture('matching')

  await goTo('Diagnose')
  await click('335993')
  await read('Dashed: installed')
  await page.getByRole('heading', { level: 1 }).scrollIntoViewIfNeeded()
  await picture('diagnose')
  await click('Close the customer')

  await goTo('Compare')
  await read('From a bootstrap')
  await picture('compare')
  await page.getByRole('tab', { name: 'Rehearsal' }).click()
  await read('The choice is yours')
  await click('Add to the report')
  await page.getByRole('tab', { name: 'Scenarios' }).click()
  await page.getByRole('row', { name: /^Full sample/ }).click()
  await click('Report this one…')
  await page.getByLabel('Why this scenario').fill('The rehearsal found it the safest.')
  await click('Report it')

  await goTo('Results')
  await page.getByLabel('Split by').selectOption({ label: 'Contractor' })
  await click('Add to the report', page.getByRole('region', { name: 'By group' }))
  await click('Run it, and add it to the report')
  await read('Where there was nothing to find')
  await page.getByRole('heading', { level: 1 }).scrollIntoViewIfNeeded()
  await picture('results')

  await app.menu('addOtherFuel')
  await click('Add the study')
  await click('Yes, go on without them')
  await goTo('Results')
  await read('therms a year')

  await goTo('Report')
  await read(/project code/i)
  await picture('report')
  return shown
}

void App.launch().then(async (app) => {
  try {
    const shown = new Set(figuresIn(await walk(app)))
    const outdated = figuresIn(readFileSync('docs/tutorial.md', 'utf8')).filter((figure) => !shown.has(figure))
    if (outdated.length > 0) throw new Error(`The tutorial has figures that no screen showed: ${outdated.join(' ')}`)
  } catch (error) {
    process.exitCode = 1
    console.error(error)
  }
  await app.kill()
  process.exit()
})
