import { readFileSync } from 'node:fs'
import { click, estimateOf, openCompare, rowOf, showTab } from './compare-screen'
import { expect, test } from './harness'

test('a plan is saved without ids, and applied to a file with other column names before it has a model', async ({
  launch
}) => {
  const app = await launch()
  await app.openExample('example-a')
  await openCompare(app.page)
  await showTab(app.page, 'Agree on a plan')
  const fingerprintOn = (page) => page.getByRole('group', { name: 'Fingerprint', exact: true }).locator('.value')
  await expect(fingerprintOn(app.page)).toHaveText(/^\w{4}-\w{4}-\w{4}$/)
  const agreed = await fingerprintOn(app.page).innerText()

  await click(app.page, 'Add a scenario')
  await app.page.getByLabel('Flag by').selectOption('Picked by hand')
  await app.page.getByLabel('Customer ids').fill('0050279')
  await click(app.page, 'Add')
  await expect(estimateOf(app.page, '1 customer picked by hand')).toHaveText('1.350')

  await app.menu('savePlan')
  await expect(app.page.getByRole('dialog')).toContainText('“1 customer picked by hand”')
  await expect(app.page.getByRole('dialog')).toContainText(agreed)
  const planPath = await app.saveFile('plan.json', () => click(app.page, 'Save…'))
  expect(readFileSync(planPath, 'utf8')).not.toContain('0050279')

  await app.kill()
  const other = await launch({ folder: app.path('other') })
  const { page } = other
  const renamed = readFileSync('resources/examples/example-a.csv', 'utf8').replace(
    'Pre kWh,Post kWh,Claimed kWh',
    'kwh_before,kwh_after,promised'
  )
  await other.openFile(other.write('next-year.csv', renamed))
  await expect(page.getByRole('navigation')).toBeVisible()
  await other.answerOpen(planPath)
  await other.menu('applyPlan')
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByRole('row', { name: /^Pre kWh/ })).toContainText('A guess')
  await expect(dialog.getByRole('button', { name: 'Apply', exact: true })).toBeDisabled()
  await dialog.getByLabel('Column for Claimed kWh').selectOption('promised')
  expect(await other.axe()).toEqual([])
  await click(dialog, 'Apply')

  await expect(estimateOf(page, 'DFFITS, low')).toHaveText('0.496')
  await expect(rowOf(page, '1 customer picked by hand')).toBeHidden()
  await showTab(page, 'Agree on a plan')
  await expect(fingerprintOn(page)).toHaveText(agreed)
})
