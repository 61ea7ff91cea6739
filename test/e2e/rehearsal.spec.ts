import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { randomOf } from '../../scripts/random.mts'
import { billingModel, programIn, worlds } from '../../scripts/simulation/programs.mts'
import { click, openCompare, rowOf, showTab } from './compare-screen'
import { expect, test } from './harness'

const csv = [4, 5, 6]
  .map((seed) => programIn(worlds['Skewed savings'], randomOf(seed)))
  .join('\n')
  .replaceAll('\npre,claimed,post', '')
const scenarios = [
  { name: 'Full sample' },
  { name: 'Residuals', steps: [{ rules: [{ measure: 'rstudent', cutoff: 'low' }] }] },
  { name: 'Huber', estimator: 'huber' }
]
const plan = { ...billingModel, participant: 'claimed', usageBefore: 'pre', scenarios }

test('the rehearsal recommends and marks, and joins the plan only when asked', async ({ app, page }) => {
  await app.setSize(1280, 720)
  await app.openFile(app.write('program.csv', csv))
  await app.setPlan(plan)
  await page.reload()
  await openCompare(page)
  await expect(rowOf(page, 'Residuals')).toContainText('Removes savings')
  await showTab(page, 'Rehearsal')
  await expect(page.getByText('The full sample is the safest here')).toBeVisible()
  await expect(page.getByText(/It is blind/)).toBeVisible()
  await expect(page.getByRole('row', { name: /^Huber/ })).toContainText('Misses by much more')
  expect(await app.axe()).toEqual([])
  expect((await app.workspace()).plan.rehearsal).toBeUndefined()

  await showTab(page, 'Scenarios')
  await expect(rowOf(page, 'Huber')).toContainText('Can miss')
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText('2 scenarios that missed by much more')

  await showTab(page, 'Agree on a plan')
  await page.getByLabel('Realization rate to plant').fill('0.7')
  await page.keyboard.press('Enter')
  await expect(page.getByText(/If the true rate is 0.7, expect a precision of ±/)).toBeVisible()
  await click(page, 'Add to the report')
  await expect.poll(async () => (await app.workspace()).plan.rehearsal).toEqual({ rate: 0.7, bySize: true })
})

test('the built command line rehearses alike on one thread and on three', async ({ app }) => {
  const inputs = [
    app.write('program.csv', csv),
    '--plan',
    app.write('plan.json', JSON.stringify({ ...plan, rehearsal: { rate: 1, runs: 40 } }))
  ]
  const [one, three] = ['1', '3'].map((threads) => {
    const env = { ...process.env, LEVERPOINT_THREADS: threads }
    execFileSync(process.execPath, ['out/main/cli.js', ...inputs, '--json', app.path('result.json')], { env })
    return JSON.parse(readFileSync(app.path('result.json'), 'utf8')).rehearsal
  })
  expect(one[2].scenarios[2].bias).toBeLessThan(-0.1)
  expect(three).toEqual(one)
})
