import { click } from './compare-screen'
import { expect, test } from './harness'
import { simulatedCsv, writeSimulatedProject } from './simulated-project'

const withDetails = simulatedCsv(60)
  .split('\n')
  .map((line, row) =>
    row === 0
      ? `${line},installed,pool,sector`
      : `${line},2021-03-15,${row % 2 ? 'yes' : 'no'},${row % 3 ? 'Office' : 'Retail'}`
  )
  .join('\n')

test('lists, selections and decisions hold what they say', async ({ app, page }) => {
  await app.openFile(writeSimulatedProject(app.path('study.leverpoint'), withDetails))
  await page.getByRole('navigation').getByRole('button', { name: 'Diagnose' }).click()
  const table = page.getByRole('table', { name: 'Customers' })
  const listed = table.locator('tbody button')
  const scope = page.getByLabel('Customers listed')
  const bar = page.getByRole('region', { name: 'Selection' })
  const panel = page.getByRole('complementary', { name: 'Customer' })
  const dialog = page.getByRole('dialog')
  const find = (id) => page.getByLabel('Find a customer by id').fill(id)
  const record = async (reason) => {
    await page.getByLabel('Reason').fill(reason)
    await click(page, 'Record decision')
    await expect(dialog).toHaveCount(0)
  }

  await test.step('a search says that it lists everyone, and does not pass for the selection', async () => {
    await find('A1')
    await expect(scope.locator('option:checked')).toHaveText('Everyone')
    await expect(listed).toHaveCount(11)
    await click(page, 'Select all listed')
    await find('A2')
    await scope.selectOption('Selected')
    await expect(listed).toHaveText(Array(11).fill(/^A1/))
  })

  await test.step('a correction must be a value that its column can hold', async () => {
    await click(table, 'A12')
    await click(panel, 'Correct')
    await dialog.getByLabel('Column').selectOption('installed')
    await dialog.getByLabel('Correct value').fill('2011-13-45')
    await expect(dialog).toContainText('Type a real date')
    await dialog.getByLabel('Column').selectOption('pool')
    await expect(dialog.getByLabel('Correct value').locator('option:enabled')).toHaveText(['Yes', 'No'])
    await dialog.getByLabel('Column').selectOption('sector')
    await expect(dialog.getByLabel('Correct value').locator('option:enabled')).toHaveText([
      'Office',
      'Retail',
      /nobody/
    ])
    await click(dialog, 'Cancel')
  })

  await test.step('a decision on the selection leaves an earlier Keep standing', async () => {
    await click(panel, 'Keep')
    await record('Visited the site')
    await click(panel, 'Close the customer')
    await click(bar, 'Decide…')
    await expect(dialog).toContainText('Decide on 10 customers')
    await record('Meters were swapped')
    await expect.poll(async () => (await app.workspace()).plan.decisions.length).toBe(11)
    expect((await app.workspace()).plan.decisions[0]).toMatchObject({ id: 'A12', reason: 'Visited the site' })
  })

  await test.step('once the selection is gone, clicking a row leaves the list as it is', async () => {
    await expect(scope.locator('option:checked')).toHaveText('Flagged in this plot')
    await scope.selectOption('Decided')
    await expect(listed).toHaveCount(11)
    await table.getByRole('row', { name: /^A13 / }).getByText('Excluded').click()
    await expect(panel).toContainText('Customer A13')
    await expect(listed).toHaveCount(11)
  })

  await test.step('the selection counts only those in the fit', async () => {
    await click(panel, 'Close the customer')
    await click(page, 'Select all listed')
    await expect(bar).toContainText(/11 selected\s+\(10 already out\).*after your decisions/)
    await page.getByRole('radio', { name: 'After' }).click()
    await expect(bar).toContainText(/^\s*1 selected/)
  })
})
