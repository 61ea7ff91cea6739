import { execFileSync, execSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { read, write } from 'xlsx'
import { expect, test } from './harness'
import { expectInWorkbook } from './main-job'
import { simulatedCsv, simulatedPlan, simulatedSlope } from './simulated-project'

const root = resolve(__dirname, '../..')

// As a user's terminal would be: without the settings and the programs that `npm test` adds.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|Path$)/.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.endsWith('.bin'))
    .join(delimiter)
}
const run = (command, cwd) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' })

function runMainJob(folder) {
  const command = join(folder, 'global', process.platform === 'win32' ? 'leverpoint.cmd' : 'bin/leverpoint')
  const steps = [{ rules: [{ measure: 'dffits', cutoff: 'low' }] }]
  const plan = { ...simulatedPlan, scenarios: [{ name: 'Full sample' }, { name: 'Screened', steps }] }
  writeFileSync(join(folder, 'plan.json'), JSON.stringify(plan))
  const table = read(simulatedCsv(), { type: 'string' })
  writeFileSync(join(folder, 'customers.xlsx'), write(table, { type: 'buffer', bookType: 'xlsx' }))
  run(`"${command}" customers.xlsx --plan plan.json --out study.leverpoint`, folder)
  expect(run(`"${command}" study.leverpoint --json result.json --out result.xlsx`, folder)).toContain('Screened')

  const { headline } = JSON.parse(readFileSync(join(folder, 'result.json'), 'utf8'))
  expect(headline.estimate).toBeCloseTo(simulatedSlope(), 9)
  expectInWorkbook(join(folder, 'result.xlsx'), simulatedSlope())
}

const install = (source, folder) => run(`npm install --global --prefix "${join(folder, 'global')}" "${source}"`, folder)

test.describe.configure({ timeout: 900_000 })

test('the command runs the main job when installed from a packed tarball', ({ folder }) => {
  const [{ filename }] = JSON.parse(run(`npm pack --json --ignore-scripts --pack-destination "${folder}"`, root))
  install(join(folder, filename), folder)
  runMainJob(folder)
})

test('the command runs the main job when installed from a git address', ({ folder }) => {
  const repository = join(folder, 'repository')
  mkdirSync(repository)
  const files = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: root })
  for (const file of files.toString().split('\0'))
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(repository, file))
  run('git init -q && git add -A && git -c user.name=test -c user.email=test@example.org commit -qm Copy', repository)
  install(`git+${pathToFileURL(repository)}`, folder)
  runMainJob(folder)
})
