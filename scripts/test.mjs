// Runs every check, and ends with one line that counts the tests. A check without tests counts only if it fails.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, rmSync } from 'node:fs'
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

async function runInTurn(checks) {
  for (const { command, results, count } of checks) {
    if (results) rmSync(results, { force: true })
    const [status] = await once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit')
    const counts = results && existsSync(results) ? count(JSON.parse(readFileSync(results, 'utf8'))) : undefined
    total.passed += counts?.passed ?? 0
    if (status === 0) continue
    total.failed += counts?.failed || 1
    failures.push(command)
  }
}

provideSystemPackages(provideElectron().executable)
await runInTurn([{ command: 'npm run build' }])
// The window's tests often wait, which leaves a core for the rest.
await Promise.all([ofSource, ofApp].map(runInTurn))

for (const command of failures) console.log(`Failed: ${command}`)
console.log(`${total.passed} passed, ${total.failed} failed`)
process.exitCode = failures.length > 0 ? 1 : 0
