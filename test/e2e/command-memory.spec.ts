import { spawnSync } from 'node:child_process'
import { join, resolve } from 'node:path'
import { expect, test } from './harness'
import { simulatedSlope, writeSimulatedProject } from './simulated-project'

test('under a limit on virtual memory the command says so in a line, and its advice works', ({ folder }) => {
  test.skip(process.platform !== 'linux', 'only Linux enforces the limit')
  const command = [
    process.execPath,
    resolve('out/main/cli.js'),
    writeSimulatedProject(join(folder, 'study.leverpoint'))
  ]
  const limited = (env = {}) =>
    spawnSync('sh', ['-c', 'ulimit -v 4000000 && exec "$@"', 'sh', ...command], { encoding: 'utf8', env })
  const { status, stderr } = limited()
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^[^\n]*ulimit -v[^\n]*\n$/)])
  const advice = Object.fromEntries([...stderr.matchAll(/([A-Z_]+)=([\w-]+)/g)].map(([, name, value]) => [name, value]))
  expect(limited(advice).stdout).toContain(simulatedSlope().toFixed(3))
})
