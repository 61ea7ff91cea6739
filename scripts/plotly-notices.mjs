// Plotly's bundle holds its dependencies and drops most of their notices. Run this after upgrading Plotly, to list them anew.
import { execSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const { version } = JSON.parse(readFileSync('node_modules/plotly.js-dist-min/package.json', 'utf8'))
const cwd = mkdtempSync(join(tmpdir(), 'plotly-'))
writeFileSync(join(cwd, 'package.json'), '{}')
execSync(`npm install --ignore-scripts --omit=peer --no-audit --no-fund plotly.js@${version}`, { cwd })

function noticeOf(folder) {
  const { name, license, licenses } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one))
  const holders = file && readFileSync(join(folder, file), 'utf8').match(/^\W*Copyright\b.*(\d{4}|\(c\)|©).*$/gim)
  const identifier = license?.type ?? license ?? licenses?.[0].type ?? 'see the package'
  return [`${name} (${identifier})`, ...new Set((holders ?? []).map((line) => line.trim()))].join('. ')
}

const { packages } = JSON.parse(readFileSync(join(cwd, 'node_modules/.package-lock.json'), 'utf8'))
const notices = Object.keys(packages)
  .filter((path) => !path.includes('@types/'))
  .map((path) => noticeOf(join(cwd, path)))
writeFileSync(
  'scripts/plotly-notices.txt',
  `plotly.js ${version} depends on:\n\n${[...new Set(notices.sort())].join('\n')}\n`
)
rmSync(cwd, { recursive: true })
