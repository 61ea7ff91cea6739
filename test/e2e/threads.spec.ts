import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { randomOf } from '../../scripts/random.mts'
import { simulatedPlan, simulateProgram } from '../../scripts/simulate-bills.mts'

/** The JSON result of the command line, on one thread and on three. Each file but `data` is given by its name. */
function onOneAndThree(contents, more = []) {
  const folder = mkdtempSync(join(tmpdir(), 'leverpoint-'))
  for (const [name, content] of Object.entries(contents)) writeFileSync(join(folder, name), content)
  const named = [...Object.keys(contents).filter((name) => name !== 'data'), 'json']
  const files = [join(folder, 'data'), ...named.flatMap((name) => [`--${name}`, join(folder, name)])]
  return ['1', '3'].map((threads) => {
    const env = { ...process.env, LEVERPOINT_THREADS: threads }
    execFileSync(process.execPath, ['out/main/cli.js', ...files, ...more], { env, stdio: 'ignore' })
    return readFileSync(join(folder, 'json'), 'utf8')
  })
}

test('enough bills to be read and normalized on every core give the same years on one thread and on three', () => {
  const { tracking, bills, weather } = simulateProgram({ customers: 17_000, seed: 3 })
  expect(bills.toString().split('\n').length).toBeGreaterThan(400_000)
  const plan = JSON.stringify({ version: 1, ...simulatedPlan })
  const [one, three] = onOneAndThree({ data: tracking, bills, weather, plan }, ['--cases'])
  expect(Math.abs(JSON.parse(one).headline.estimate - 0.8)).toBeLessThan(0.05)
  expect(three === one).toBe(true)
})

test('a model large enough to be decomposed on every core gives the same digits on one thread and on three', () => {
  const { normal } = randomOf(5)
  const terms = Array.from({ length: 28 }, (_, j) => `x${j}`)
  const rows = Array.from({ length: 140_000 }, () => {
    const values = terms.map(() => Math.round(20 * normal()))
    return [Math.round(0.8 * values[0] - values[1] + 10 * normal()), ...values].join()
  })
  const model = { outcome: 'y', terms, headline: { term: 'x0' } }
  const scenarios = [{ name: 'Screened', steps: [{ rules: [{ measure: 'dffits', cutoff: 'low' }] }] }]
  const data = [['y', ...terms].join(), ...rows].join('\n')
  const [one, three] = onOneAndThree({ data, plan: JSON.stringify({ version: 1, model, scenarios }) })
  const { estimate, se } = JSON.parse(one).headline
  expect(Math.abs(estimate - 0.8)).toBeLessThan(0.005)
  expect(se / (10 / 20 / Math.sqrt(rows.length))).toBeCloseTo(1, 1)
  expect(three === one).toBe(true)
})
