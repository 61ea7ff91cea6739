import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { provideElectron } from '../../scripts/electron.mjs'
import { expect, test } from './harness'

test('on a machine of 64 cores, Electron does not run out of WebAssembly memories', ({ folder }) => {
  const rows = Array.from({ length: 50 }, (_, k) => `${k},${2 * k + (k % 3)}`)
  const model = { outcome: 'y', terms: ['x'], headline: { term: 'x' } }
  const contents = {
    'cores.cjs': "require('node:os').availableParallelism = () => 64",
    'data.csv': ['x,y', ...rows].join('\n'),
    'plan.json': JSON.stringify({ version: 1, model, scenarios: [{ name: 'All' }], bootstraps: [{ scenario: 'All' }] })
  }
  for (const [name, content] of Object.entries(contents)) writeFileSync(join(folder, name), content)
  const [cores, data, plan, json] = [...Object.keys(contents), 'out.json'].map((name) => join(folder, name))
  const command = ['--require', cores, 'out/main/cli.js', data, '--plan', plan, '--json', json]
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
  const { status, stderr } = spawnSync(provideElectron().executable, command, { env, encoding: 'utf8' })
  expect([status, stderr]).toEqual([0, expect.not.stringMatching(/memory/i)])
  expect(JSON.parse(readFileSync(json, 'utf8')).bootstraps[0].mean).toBeCloseTo(2, 1)
})
