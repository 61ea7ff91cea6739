import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { simulatedPlan, simulateProgram } from '../../scripts/simulate-bills.mts'

test('enough bills to be read and normalized on every core give the same years on one thread and on three', () => {
  const folder = mkdtempSync(join(tmpdir(), 'leverpoint-'))
  const program = simulateProgram({ customers: 17_000, seed: 3 })
  expect(program.bills.toString().split('\n').length).toBeGreaterThan(400_000)
  const { tracking, bills, weather } = program
  const contents = { tracking, bills, weather, plan: JSON.stringify({ version: 1, ...simulatedPlan }) }
  for (const [name, content] of Object.entries(contents)) writeFileSync(join(folder, name), content)
  const files = ['bills', 'weather', 'plan', 'json'].flatMap((name) => [`--${name}`, join(folder, name)])
  const [one, three] = ['1', '3'].map((threads) => {
    const env = { ...process.env, LEVERPOINT_THREADS: threads }
    execFileSync(process.execPath, ['out/main/cli.js', join(folder, 'tracking'), ...files, '--cases'], {
      env,
      stdio: 'ignore'
    })
    return readFileSync(join(folder, 'json'), 'utf8')
  })
  expect(Math.abs(JSON.parse(one).headline.estimate - 0.8)).toBeLessThan(0.05)
  expect(three === one).toBe(true)
})
