import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { expect, type App } from './harness'

/** Customers whose measured savings are 0.8 of those claimed, give or take. */
export function simulatedCsv(count = 200) {
  const rows = Array.from({ length: count }, (_, i) => {
    const claimed = 500 + ((i * 7919) % 1000)
    return `A${i},${claimed},${(0.8 * claimed + 90 * Math.sin(i * i)).toFixed(3)}`
  })
  return ['account,claimed_kwh,measured_kwh', ...rows].join('\n')
}

function mean(term: (claimed: number, measured: number) => number) {
  const rows = simulatedCsv()
    .split('\n')
    .slice(1)
    .map((row) => row.split(',').map(Number))
  return rows.reduce((sum, [, x, y]) => sum + term(x, y), 0) / rows.length
}

export const simulatedRatio = () => mean((_, y) => y) / mean((x) => x)

/** The least-squares slope of those customers, by the textbook formula. */
export function simulatedSlope() {
  const meanX = mean((x) => x)
  return mean((x, y) => (x - meanX) * y) / mean((x) => (x - meanX) ** 2)
}

export const simulatedPlan = {
  version: 1,
  id: 'account',
  claimed: 'claimed_kwh',
  model: { outcome: 'measured_kwh', terms: ['claimed_kwh'], headline: { term: 'claimed_kwh' } },
  scenarios: [{ name: 'Full sample' }]
}

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex')

/** Written from the description in docs/projects.md, not by the app's own code. */
export function writeSimulatedProject(path: string, csv = simulatedCsv()) {
  const data = strToU8(csv)
  const plan = strToU8(JSON.stringify(simulatedPlan))
  const file = { role: 'data', name: 'customers.csv', size: data.length, sha256: sha256(data), entry: 'data' }
  const manifest = { format: 'leverpoint', version: 1, planSha256: sha256(plan), files: [file] }
  writeFileSync(
    path,
    zipSync({ 'manifest.json': strToU8(JSON.stringify(manifest)), 'plan.json': plan, data }, { level: 0 })
  )
  return path
}

export function readProject(path: string) {
  const entries = unzipSync(readFileSync(path))
  const text = (entry) => strFromU8(entries[entry])
  const manifest = JSON.parse(text('manifest.json'))
  return { plan: JSON.parse(text('plan.json')), csv: text((manifest.studies?.[0] ?? manifest).files[0].entry) }
}

/** Records a decision as the page does, and gives the plan that results. */
export async function decide(app: App, id: string) {
  const { plan: before } = await app.workspace()
  const decisions = [...(before.decisions ?? []), { id, action: 'exclude', reason: 'Meter fault' }]
  const plan = { ...before, decisions }
  expect(await app.setPlan(plan)).toEqual({ ok: true, value: null })
  return plan
}
