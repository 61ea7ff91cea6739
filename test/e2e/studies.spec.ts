import { readFileSync } from 'node:fs'
import { click } from './compare-screen'
import { expect, test } from './harness'

/** Measured savings are 0.8 of the electric claims and 0.6 of the gas claims. */
const table = (count) =>
  [
    'Account,Claimed kWh,Measured kWh,Claimed therms,Measured therms',
    ...Array.from({ length: count }, (_, i) =>
      [`A${i}`, 500 + 25 * i, 400 + 20 * i + (i % 3) / 10, 50 + 5 * i, 30 + 3 * i + (i % 2) / 100].join()
    )
  ].join('\n')
const plan = {
  version: 1,
  id: 'Account',
  claimed: 'Claimed kWh',
  unit: 'kWh',
  model: { outcome: 'Measured kWh', terms: ['Claimed kWh'], headline: { term: 'Claimed kWh' } },
  include: [{ variable: 'Claimed kWh', min: 520 }],
  decisions: [
    { id: 'A5', action: 'exclude', reason: 'Vacant' },
    { id: 'A6', action: 'correct', column: 'Measured kWh', value: 520 }
  ]
}
const headlineOf = (page) => page.getByRole('banner', { name: 'Headline' })
const studiesOf = (page) => page.getByRole('group', { name: 'Studies' })

test('a project gains the other fuel, shares its files, and is saved and opened whole', async ({ app, page }) => {
  await app.openFile(app.write('both.csv', table(40)))
  await app.setPlan(plan)
  await page.reload()
  await expect(headlineOf(page)).toContainText('0.800')
  await expect(studiesOf(page)).toBeHidden()

  await app.menu('addOtherFuel')
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByLabel('Dropped')).toContainText('Eligibility limits on “Claimed kWh”')
  expect(await app.axe()).toEqual([])
  await click(dialog, 'Add the study')
  await expect(headlineOf(page)).toContainText(/0\.600.*Customers\s*40/s)
  expect((await app.workspace()).plan).toMatchObject({ claimed: 'Claimed therms', unit: 'therms' })

  await app.menu('copyDecisions')
  await expect(dialog).toContainText('1 of its 2 decisions')
  await click(dialog, 'Copy')
  await expect(headlineOf(page)).toContainText(/0\.600.*after decisions\s*39/s)

  await app.answerOpen(app.write('later.csv', table(50)))
  await app.menu('replaceData')
  await expect(dialog.getByRole('checkbox', { name: 'Also in Electricity' })).toBeChecked()
  await click(dialog, 'Replace')
  await expect(headlineOf(page)).toContainText(/0\.600.*after decisions\s*49/s)
  await click(studiesOf(page), 'Electricity')
  await expect(headlineOf(page)).toContainText(/0\.800.*after decisions\s*48/s)

  await click(page, 'Copy this study')
  await dialog.getByLabel('The new study’s name').fill('gas')
  await expect(dialog).toContainText('a name of its own')
  await dialog.getByLabel('The new study’s name').fill('Wave 2')
  await dialog.getByLabel('Its table of customers').check()
  await app.answerOpen(app.write('wave.csv', table(20)))
  await click(dialog, 'Add the study')
  await click(dialog, 'Replace')
  await expect(headlineOf(page)).toContainText(/0\.800.*after decisions\s*18/s)

  await click(page, 'Rename or remove studies')
  await click(dialog, 'Remove Gas')
  await click(dialog, 'Apply')
  await expect(studiesOf(page).getByRole('listitem')).toHaveText(['Electricity', 'Wave 2'])
  await click(page, 'Undo')
  await expect(studiesOf(page).getByRole('listitem')).toHaveText(['Electricity', 'Gas', 'Wave 2'])

  const path = await app.saveFile('All.leverpoint', () => app.menu('save'))
  await expect.poll(app.workspace).toMatchObject({ unsaved: false })
  const { studies } = await app.workspace()
  await app.openFile(path)
  expect(await app.workspace()).toMatchObject({ studies, open: 2 })
  await app.menu('nextStudy')
  await expect.poll(app.workspace).toMatchObject({ open: 0, unsaved: false })
})

test('the other fuel of a study from bills finds its bills in the same files', async ({ app, page }) => {
  const examples = JSON.parse(readFileSync('resources/examples/index.json', 'utf8'))
  const gas = examples.find(({ key }) => key === 'weatherization').studies[1].plan
  await app.openExample('weatherization')
  await click(page, 'Rename or remove studies')
  await click(page, 'Remove Gas')
  await click(page, 'Apply')
  await app.menu('addOtherFuel')
  await expect(page.getByRole('dialog')).toContainText('hold gas too')
  await click(page, 'Add the study')
  // The loss of customers that was accepted for electricity is asked about again.
  await expect.poll(app.workspace).toMatchObject({ open: 1, plan: { ...gas, answered: [] } })
})
