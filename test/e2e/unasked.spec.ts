// Nothing about a study changes unless the user asks for it, and whatever they ask for can be undone.
import { readFileSync } from 'node:fs'
import { click, openCompare, showTab } from './compare-screen'
import { expect, test } from './harness'

const header = ['account', 'claimed', 'measured', 'area']
/** Savings are 0.8 of each claim, give or take. */
const customers = Array.from({ length: 40 }, (_, i) => [`00${100 + i}`, 500 + 25 * i, 400 + 20 * i + (i % 3), 900 + i])
const csv = (rows, names = header) => [names, ...rows].map((row) => row.join()).join('\n')
const model = { outcome: 'measured', terms: ['claimed'], headline: { term: 'claimed' } }

async function openWith(app, text, plan) {
  await app.openFile(app.write('first.csv', text))
  await app.setPlan({ version: 1, id: 'account', claimed: 'claimed', model, ...plan })
  await app.page.reload()
  await app.page.getByRole('navigation').getByRole('button', { name: 'Data' }).click()
}
const stateOf = (app) => async () => {
  const { plan, files } = await app.workspace()
  return { plan, files: files.map(({ name }) => name) }
}

test('looking at every step and tab leaves the plan and the report as they were', async ({ app, page }) => {
  await app.openExample('example-a')
  const before = await app.workspace()
  await openCompare(page)
  for (const name of await page.getByRole('tablist', { name: 'Ways to compare' }).getByRole('tab').allInnerTexts()) {
    await showTab(page, name)
    await expect(page.getByRole('tabpanel', { name })).toBeVisible()
  }
  await showTab(page, 'Fragility')
  await expect(page.getByRole('checkbox', { name: 'In the report' })).toHaveCount(4)
  await showTab(page, 'Every cutoff')
  await page.getByLabel('Diagnostic', { exact: true }).selectOption({ index: 0 })
  for (const step of ['data', 'model', 'diagnose', 'results', 'report', 'compare']) {
    await app.menu(step)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(new RegExp(step, 'i'))
  }
  expect(await app.workspace()).toEqual(before)
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled()

  const options = await page.getByLabel('Diagnostic', { exact: true }).locator('option').allInnerTexts()
  await page.getByLabel('Diagnostic', { exact: true }).selectOption(options.find((name) => /Cook/.test(name))!)
  await click(page, 'Add to the report')
  await showTab(page, 'Fragility')
  await page.getByRole('checkbox', { name: 'In the report' }).last().check()
  await expect.poll(app.workspace).toMatchObject({
    unsaved: true,
    plan: { curves: ['leverage', 'rstudent', 'dffits', 'dfbetas', 'cook'], fragility: [0] }
  })
})

test('Replace Data shows what it will do, asks about a corrected cell, and is undone whole', async ({ app, page }) => {
  const junk = ['Pilot', 100, 9000, 1]
  const decisions = [
    { id: '00103', action: 'correct', column: 'measured', value: 5000 },
    { id: '00105', action: 'exclude', reason: 'Vacant' },
    { id: '00139', action: 'keep' }
  ]
  const first = customers.with(3, customers[3].with(2, 50_000)).toSpliced(1, 0, junk)
  await openWith(app, csv(first), { decisions, source: { skipRows: [3] }, missing: { area: [0] } })
  const before = await stateOf(app)()
  const headline = page.getByRole('banner', { name: 'Headline' })
  await expect(headline).toContainText('Customers')
  const figures = await headline.getByRole('group').first().innerText()

  const second = customers.slice(0, -1).map((row) => row.with(0, Number(row[0])))
  const path = app.write('second.csv', csv(second.toSpliced(9, 0, junk), header.with(3, 'Floor area')))
  const dialog = page.getByRole('dialog', { name: 'Replace the data' })
  await app.answerOpen(path)
  await app.menu('replaceData')
  await expect(dialog.getByLabel('Carries over')).toContainText('1 row that you set aside')
  await expect(dialog.getByLabel('Changes')).toContainText('00103 is now 103')
  await expect(dialog.getByLabel('Dropped')).toContainText('00139')
  await expect(dialog.getByLabel('Column for area')).toContainText('Floor area')
  await expect(dialog.getByRole('row', { name: /^103/ })).toContainText(/50000\s*460\s*5000/)
  await expect(dialog.getByRole('button', { name: 'Replace' })).toBeDisabled()
  expect(await app.axe()).toEqual([])
  await click(dialog, 'Cancel')
  expect(await stateOf(app)()).toEqual(before)

  await app.answerOpen(path)
  await click(page, 'Replace data…')
  await dialog.getByRole('radio', { name: 'New cell' }).click()
  await expect(dialog).toContainText('fitted to 38 customers')
  await click(dialog, 'Replace')
  await expect(headline).toContainText('0.800')
  expect(await stateOf(app)()).toMatchObject({
    files: ['second.csv'],
    plan: { decisions: [{ id: '105' }], source: { skipRows: [11] }, missing: { 'Floor area': [0] } }
  })

  await click(page, 'Undo')
  await expect.poll(stateOf(app)).toEqual(before)
  await expect(headline.getByRole('group').first()).toHaveText(figures, { useInnerText: true })
})

test('a second table that was swapped or removed comes back with Undo', async ({ app, page }) => {
  await openWith(app, csv(customers), {})
  const survey = (name, column) =>
    app.write(
      name,
      csv(
        customers.map(([id], i) => [id, i % 2]),
        ['account', column]
      )
    )
  const files = async () => (await stateOf(app)()).files
  await showTab(page, 'Second table')
  await app.drop([survey('pools.csv', 'pool')], page.getByRole('group', { name: 'Second table' }))
  await expect.poll(files).toEqual(['first.csv', 'pools.csv'])
  const joined = await stateOf(app)()
  await app.answerOpen(survey('cars.csv', 'car'))
  await click(page, 'Choose another file…')
  await expect.poll(files).toEqual(['first.csv', 'cars.csv'])
  await click(page, 'Remove')
  await expect.poll(files).toEqual(['first.csv'])
  await click(page, 'Undo')
  await click(page, 'Undo')
  await expect.poll(stateOf(app)).toEqual(joined)
  await expect(page.getByLabel('Id column of pools.csv')).toBeVisible()
})

test('a saved plan keeps the answers about zeros, and needs no column that only splits the report', async ({
  app,
  page
}) => {
  const withZeros = customers.map((row, i) => (i % 8 === 7 ? row.with(2, 0) : row))
  await openWith(app, csv(withZeros), { missing: { measured: [0] }, answered: ['zeros:measured'], confidence: 0.8 })
  const saved = {
    version: 1,
    claimed: 'claimed',
    model: { ...model, errors: 'hc1' },
    subgroups: [{ category: 'zone' }]
  }
  await app.answerOpen(app.write('plan.json', JSON.stringify(saved)))
  await app.menu('applyPlan')
  const dialog = page.getByRole('dialog', { name: 'Apply a saved plan' })
  await expect(dialog.getByRole('checkbox', { name: /0 means no data/ })).toBeChecked()
  await expect(dialog.getByLabel('Changes')).toHaveText('The model.')
  await expect(dialog.getByLabel('Dropped')).toHaveText('The confidence level.')
  await click(dialog, 'Apply')
  await expect.poll(async () => (await app.workspace()).plan.model.errors).toBe('hc1')
  await expect(page.getByRole('banner', { name: 'Headline' })).toContainText(/0\.800.*Customers\s*35/s)
})

test('bills are replaced as bills, and the tracking table and the blackout stay', async ({ app, page }) => {
  await app.openExample('bills')
  const before = await stateOf(app)()
  const lines = readFileSync('resources/examples/program-bills.csv', 'utf8').trimEnd().split('\n')
  const half = Math.floor(lines.length / 2)
  await app.answerOpen(
    app.write('early.csv', lines.slice(0, half).join('\n')),
    app.write('late.csv', [lines[0], ...lines.slice(half)].join('\n'))
  )
  await app.menu('replaceBills')
  const dialog = page.getByRole('dialog', { name: 'Replace the bills' })
  await expect(dialog).toContainText('2 files will take the place of “program-bills.csv”')
  await click(dialog, 'Replace')
  const others = before.files.filter((name) => name !== 'program-bills.csv')
  await expect.poll(stateOf(app)).toEqual({ plan: before.plan, files: [...others, 'early.csv', 'late.csv'] })
  await app.menu('undo')
  await expect.poll(app.workspace).toMatchObject({ unsaved: false })
})
