import { readFileSync } from 'node:fs'
import { utils, write } from 'xlsx'
import { expect, test } from './harness'

const ids = Array.from({ length: 40 }, (_, index) => String(1001 + index).padStart(6, '0'))
const lineOf = (id, index) => [
  id,
  index % 3 ? 'Office' : 'Retail',
  9000 + 137 * index,
  8200.5 + 131 * index + (index % 7) * 40
]
const csv = (rows, separator = ',') => rows.map((cells) => cells.join(separator)).join('\n')
const customers = (chosen = ids) => [['Account', 'Sector', 'Pre kWh', 'Post kWh'], ...chosen.map(lineOf)]

const planOf = async (app) => (await app.workspace()).plan
const grid = (page) => page.getByRole('table', { name: 'Rows of the data' })

/** Opens a study with this plan, as a saved project would. */
async function openProject(app, rows, plan) {
  await app.openFile(app.write('first.csv', csv(rows)))
  await expect(grid(app.page)).toBeVisible()
  await app.setPlan({ version: 1, ...plan })
  await app.page.reload()
  await expect(grid(app.page)).toBeVisible()
}

test('shows the rows, suggests the id, and lets a row that was set aside back in', async ({ app, page }) => {
  await app.openFile(app.write('program.csv', csv([['Lighting program'], [], ...customers(), ['Total', '', 1, 2]])))
  await expect(page.getByText('40 rows and 4 columns')).toBeVisible()
  await expect(grid(page).getByRole('columnheader')).toHaveText([
    'Row',
    'Account Customer id',
    'Sector Text',
    'Pre kWh Number',
    'Post kWh Number'
  ])
  await expect(grid(page).getByRole('row').nth(1).getByRole('cell')).toHaveText([
    '4',
    '001001',
    'Retail',
    '9000',
    '8200.5'
  ])
  expect((await planOf(app)).id).toBe('Account')

  await page.getByText('split at commas, names in row 3, decimal point, 2 rows set aside').click()
  expect(await app.axe()).toEqual([])
  await page.getByRole('button', { name: 'Use as data: row 44' }).click()
  await expect(page.getByText('41 rows and 4 columns')).toBeVisible()
  await app.menu('undo')
  await expect(page.getByText('40 rows and 4 columns')).toBeVisible()
})

test('scrolls to the end of a long table', async ({ app, page }) => {
  const rows = Array.from({ length: 260_000 }, (_, index) => [`C${index + 1}`, index])
  await app.openFile(app.write('long.csv', csv([['id', 'kwh'], ...rows])))
  await page.getByRole('button', { name: 'Later rows' }).click()
  await expect(grid(page).getByText('C250001')).toBeVisible()
  await grid(page).hover({ position: { x: 100, y: 100 }, force: true })
  await page.mouse.wheel(0, 1e6)
  await expect(grid(page).getByText('C260000')).toBeVisible()
})

test('explains a repeated id', async ({ app, page }) => {
  await app.openFile(app.write('twice.csv', csv(customers([...ids, ids[4]]))))
  const question = page.getByRole('group', { name: 'What is a row?' })
  await expect(question).toContainText('The id “001005” is in both row 6 and row 42')
  await page.getByLabel('Customer id').selectOption({ label: 'None: number the rows' })
  await expect(question).toBeHidden()
})

test('asks for the decimal mark that a file leaves open', async ({ app, page }) => {
  await app.openFile(app.write('open.txt', 'x\ty\n1\t1,286\n2\t2,431\n3\t3,119\n'))
  await expect(page.getByRole('alert')).toContainText('“1,286”')
  await page.getByLabel('Decimal mark').selectOption({ label: 'Comma: 1.234,5' })
  await expect(page.getByRole('alert')).toHaveCount(0)
  expect((await planOf(app)).source).toEqual({ decimal: ',' })
})

test('a file whose reading is refused can be corrected', async ({ app, page }) => {
  await app.openFile(app.write('ragged.csv', csv([...customers(), ['001099', 'Smith', ' Sons', 1, 2]])))
  await expect(page.getByRole('alert')).toContainText('Row 42 of ragged.csv has 5 cells under 4 column names')
  await page.getByLabel('Set a row aside').fill('42')
  await page.keyboard.press('Enter')
  await expect(page.getByText('40 rows and 4 columns')).toBeVisible()
})

test('opens the fullest sheet of a workbook, and another on request', async ({ app, page }) => {
  const book = utils.book_new()
  utils.book_append_sheet(book, utils.aoa_to_sheet(customers(ids.slice(0, 5))), 'Pilot')
  utils.book_append_sheet(book, utils.aoa_to_sheet(customers()), 'Program')
  await app.openFile(app.write('book.xlsx', write(book, { type: 'buffer' })))
  await page.getByText('sheet “Program”').click()
  await expect.poll(async () => (await planOf(app)).source).toEqual({ sheet: 'Program' })
  await page.getByLabel('Sheet').selectOption({ label: 'Pilot' })
  await expect(page.getByText('5 rows and 4 columns')).toBeVisible()
})

test('profiles the columns, and records what means no data', async ({ app, page }) => {
  const rows = customers()
  rows[3][3] = -99999
  rows[5][3] = 'moved'
  await app.openFile(app.write('odd.csv', csv(rows)))
  await page.getByRole('tab', { name: 'Columns' }).click()
  await page.getByLabel('Type of Pre kWh').selectOption({ label: 'Text' })
  await expect(page.getByRole('row', { name: /^Pre kWh/ })).toContainText('40 different values')
  expect(await app.axe()).toEqual([])

  await page.getByRole('button', { name: '2 odd values in Post kWh' }).click()
  await expect(page.getByRole('table', { name: 'Odd values' }).getByRole('row')).toHaveText([
    /Row/,
    /6\s*moved\s*Cannot be read/,
    /4\s*-99999\s*May be a code/
  ])
  await page.getByLabel('A value that means no data').fill('-99999')
  await page.keyboard.press('Enter')
  await page.getByLabel('Missing cells become').fill('0')
  await page.keyboard.press('Enter')
  expect(await app.axe()).toEqual([])
  await page.getByRole('button', { name: 'Done' }).click()
  await expect(page.getByText('-99999 means no data; missing cells become 0')).toBeVisible()
  expect(await planOf(app)).toMatchObject({ missing: { 'Post kWh': [-99999] }, fill: { 'Post kWh': 0 } })
  await page.getByRole('button', { name: 'Remove the rule for Post kWh' }).click()
  await expect.poll(() => planOf(app)).not.toHaveProperty('missing')
})

test('joins a second table, and lists what did not match', async ({ app, page }) => {
  await app.openFile(app.write('program.csv', csv(customers())))
  await page.getByRole('tab', { name: 'Second table' }).click()
  const answers = [...ids.slice(2).map(Number), 77].map((id) => [id, id % 2 ? 'yes' : 'no'])
  await app.answerOpen(app.write('survey.csv', csv([['Acct no', 'Pool'], ...answers], ';')))
  await page.getByRole('button', { name: 'Choose a file…' }).click()
  await expect(page.getByRole('group', { name: 'Customers matched' })).toContainText('38')
  await expect(page.getByText('001001, 001002')).toBeVisible()
  await expect(page.getByText('38 ids matched only once leading zeros were ignored')).toBeVisible()
  expect(await app.axe()).toEqual([])
  const saved = await app.saveFile('unmatched.csv', () =>
    page.getByRole('button', { name: 'Save all unmatched ids…' }).click()
  )
  expect(readFileSync(saved, 'utf8')).toContain('001001,program.csv\n001002,program.csv\n77,survey.csv')

  await page.getByRole('tab', { name: 'Rows' }).click()
  await expect(
    grid(page)
      .getByRole('row', { name: /001003/ })
      .getByRole('cell')
      .last()
  ).toHaveText('yes')
})

test('decisions follow their ids into a newer extract', async ({ app, page }) => {
  const decisions = [ids[0], ids[9]].map((id) => ({ id, action: 'exclude', reason: 'Vacant' }))
  const scenarios = [{ name: 'By eye', steps: [{ rules: [{ ids: [ids[1], ids[8]] }] }] }]
  await openProject(app, customers(), { id: 'Account', decisions, scenarios })
  await app.answerOpen(app.write('newer.csv', csv(customers(ids.slice(2).reverse()))))
  await page.getByRole('button', { name: 'Replace data…' }).click()
  await expect(page.getByLabel('Dropped')).toContainText('001001 and 001002')
  await page.getByRole('button', { name: 'Replace', exact: true }).click()
  await expect(page.getByText('Now using')).toBeVisible()
  const plan = await planOf(app)
  expect(plan.decisions).toEqual([decisions[1]])
  expect(plan.scenarios[0].steps[0].rules).toEqual([{ ids: [ids[8]] }])
})

test('without an id column, replacing the data warns first, and choosing one keeps the decisions', async ({
  app,
  page
}) => {
  await openProject(app, customers(), { decisions: [{ id: '3', action: 'keep' }] })
  await page.getByLabel('Customer id').selectOption({ label: 'Account' })
  await expect.poll(async () => (await planOf(app)).decisions).toEqual([{ id: '001003', action: 'keep' }])

  await app.menu('undo')
  await app.answerOpen(app.write('newer.csv', csv(customers(ids.slice(1)))))
  await page.getByRole('button', { name: 'Replace data…' }).click()
  await expect(page.getByLabel('Dropped')).toContainText('known only by position')
  await page.getByRole('button', { name: 'Replace', exact: true }).click()
  await expect.poll(() => planOf(app)).not.toHaveProperty('decisions')
})

test('asks about zeros and blank claims before the first result', async ({ app, page }) => {
  const rows = ids.map((id, index) => [
    id,
    9000 + 137 * index,
    index < 4 ? 0 : 8000 + 130 * index + 40 * (index % 7),
    index % 2 ? 900 + 20 * (index % 5) : ''
  ])
  await app.openFile(app.write('program.csv', csv([['Account', 'Pre kWh', 'Post kWh', 'Claimed kWh'], ...rows])))
  await page.getByRole('button', { name: 'Choose a design' }).click()
  await page.getByRole('button', { name: 'Billing regression' }).click()
  const zeros = page.getByRole('group', { name: 'Zeros in Post kWh' })
  await expect(zeros).toContainText('4 of 40 customers')
  expect(await app.axe()).toEqual([])
  await zeros.getByRole('button', { name: 'No data: leave them out' }).click()
  await page.getByRole('button', { name: 'Comparison group: use 0' }).click()
  await expect(page.getByText('Before the first result')).toHaveCount(0)
  await expect.poll(() => planOf(app)).toMatchObject({ missing: { 'Post kWh': [0] }, participant: 'Claimed kWh' })
})

test('opens cells pasted from a spreadsheet', async ({ app, page }) => {
  await app.setClipboard(csv(customers(), '\t'))
  await app.menu('paste')
  await expect(page.getByText('40 rows and 4 columns')).toBeVisible()
})
