// Runs every check, and ends with one line that counts the tests. A check without tests counts only if it fails.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { constants, getPriority, setPriority } from 'node:os'
import { provideElectron } from './electron.mjs'
import { provideSystemPackages } from './linux.mjs'

const unitResults = '.cache/unit-results.json'
const ofSource = [
  { command: 'npm run lint' },
  { command: 'npm run typecheck' },
  {
    command: `npm run test:unit -- --reporter=default --reporter=json --outputFile.json=${unitResults}`,
    results: unitResults,
    count: (results) => ({ passed: results.numPassedTests, failed: results.numFailedTests })
  }
]
const ofApp = [
  {
    command: 'npx playwright test',
    results: '.cache/e2e-results.json',
    count: ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected })
  }
]

const total = { passed: 0, failed: 0 }
const failures = []

async function runInTurn(checks, priority = getPriority()) {
  for (const { command, results, count } of checks) {
    if (results) rmSync(results, { force: true })
    const child = spawn(command, { shell: true, stdio: 'inherit' })
    setPriority(child.pid, priority)
    const [status] = await once(child, 'exit')
    const counts = results && existsSync(results) ? count(JSON.parse(readFileSync(results, 'utf8'))) : undefined
    total.passed += counts?.passed ?? 0
    if (status === 0) continue
    total.failed += counts?.failed || 1
    failures.push(command)
  }
}

provideSystemPackages(provideElectron().executable)
await runInTurn([{ command: 'npm run build' }])
// The window's tests take longest and often wait, so the rest give way to them and fill the gaps.
const lower = Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL)
await Promise.all([runInTurn(ofSource, lower), runInTurn(ofApp)])

for (const command of failures) console.log(`Failed: ${command}`)
console.log(`${total.passed} passed, ${total.failed} failed`)
process.exitCode = failures.length > 0 ? 1 : 0
