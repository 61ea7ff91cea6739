import { main } from '@main/cli/main'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { read, utils } from 'xlsx'
import { simulatedPlan, simulateProgram } from '../../scripts/simulate-bills.mts'
import { csvOf, line, points } from '../study/studies'

const rows = points(40, (i) => ({ account: `ACCT${1000 + i}`, lone: +(i === 0), ...(i === 39 && { y: 300 }) }))
const plan = {
  version: 1,
  id: 'account',
  model: { ...line, terms: ['x', 'lone'] },
  decisions: [{ id: 'ACCT1005', action: 'exclude' }],
  scenarios: [
    { name: 'Screened', steps: [{ rules: [{ measure: 'rstudent', cutoff: 'high' }] }] },
    { name: 'Nobody', steps: [{ rules: [{ variable: 'x', max: 0 }] }] }
  ],
  curves: ['cook'],
  fragility: [2.1],
  bootstraps: [{ scenario: 'Screened', replicates: 150 }]
}

let folder: string
const path = (name: string) => join(folder, name)
const jsonOf = (name: string) => JSON.parse(readFileSync(path(name), 'utf8'))

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'leverpoint-'))
  writeFileSync(path('data.csv'), csvOf(rows))
  writeFileSync(path('plan.json'), `\uFEFF${JSON.stringify(plan)}`)
})
afterEach(() => rmSync(folder, { recursive: true }))

async function leverpoint(command: string) {
  const said = { out: '', error: '' }
  vi.spyOn(console, 'log').mockImplementation((text) => (said.out += `${text}\n`))
  vi.spyOn(console, 'error').mockImplementation((text) => (said.error += `${text}\n`))
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => Boolean((said.error += text)))
  const code = await main(command.split(' ').map((word) => (word.startsWith('--') ? word : path(word))))
  vi.restoreAllMocks()
  return { code, ...said }
}

test('it prints the comparison, from before decisions, and warns of a scenario that fails', async () => {
  const { code, out, error } = await leverpoint('data.csv --plan plan.json')
  expect(code).toBe(0)
  expect(out).toMatch(
    /Before decisions +40 .*\nAfter decisions +39 .*\nScreened +38 +1 +(1\.99|2\.00)\d .*\nNobody +0 +39 +–/
  )
  expect(out).toMatch(/Bootstrap of Screened.*\nCurve of Cook.*\nRemoving 1 customer/)
  expect(error).toMatch(/^Warning: “Nobody” has no result/)
})

test('a screen or a robust fit is printed with its bootstrap’s interval, or with how to get one', async () => {
  const scenarios = [plan.scenarios[0], { name: 'Huber', estimator: 'huber' }]
  writeFileSync(path('plan.json'), JSON.stringify({ ...plan, scenarios }))
  const { out } = await leverpoint('data.csv --plan plan.json --json result.json')
  const { lower, upper } = jsonOf('result.json').bootstraps[0]
  expect(out).toMatch(new RegExp(`\\nScreened .* ${lower.toFixed(3)} to ${upper.toFixed(3)} `))
  expect(out).toMatch(/\nHuber [\d. ]+ needs a bootstrap +–\n/)
  expect(out).toContain('"bootstraps": [{ "scenario": "Huber" }]')
  expect(jsonOf('result.json').scenarios[1].headline.lower).toBeTypeOf('number')
})

test('the JSON has every part, with null for what cannot be computed', async () => {
  await leverpoint('data.csv --plan plan.json --json result.json --cases')
  const result = jsonOf('result.json')
  expect(result).toMatchObject({
    sample: { read: 40, used: 39, leftOut: ['ACCT1005'] },
    beforeDecisions: { n: 40 },
    scenarios: [
      { flagged: ['ACCT1039'], claimedRemoved: null, problem: null },
      { n: 0, headline: null }
    ],
    fragility: [{ reached: true, removed: ['ACCT1039'] }],
    bootstraps: [{ failed: 0 }]
  })
  expect([result.cases.id[0], result.cases.residual[0], result.cases.cook[0]]).toEqual(['ACCT1000', 0, null])
  expect(result.curves[0].estimate[1]).toBeCloseTo(result.scenarios[0].headline.estimate, 12)
})

test('a project that it writes replays to the same result', async () => {
  await leverpoint('data.csv --plan plan.json --json first.json --out study.leverpoint')
  rmSync(path('data.csv'))
  expect((await leverpoint('study.leverpoint --json second.json')).code).toBe(0)
  expect(jsonOf('second.json')).toEqual(jsonOf('first.json'))
})

test('a workbook shows real ids only when asked to', async () => {
  const textOf = (name: string) =>
    Object.values(read(readFileSync(path(name))).Sheets)
      .map((sheet) => utils.sheet_to_csv(sheet))
      .join()
  await leverpoint('data.csv --plan plan.json --out hidden.xlsx --key key.csv')
  await leverpoint('data.csv --plan plan.json --out shown.xlsx --identify')
  expect(textOf('hidden.xlsx')).not.toContain('ACCT')
  expect(textOf('shown.xlsx')).toContain('ACCT1039')
  expect(readFileSync(path('key.csv'), 'utf8')).toContain('ACCT1039')
})

test('a joined table supplies columns, and a file that the plan does not use is pointed out', async () => {
  writeFileSync(path('survey.csv'), csvOf(rows.map(({ account }, i) => ({ id: account, rooms: i % 5 }))))
  expect((await leverpoint('data.csv --plan plan.json --join survey.csv')).error).toContain('--join is not used')
  const joined = { version: 1, id: 'account', join: { id: 'id' }, model: { ...line, terms: ['x', 'rooms'] } }
  writeFileSync(path('plan.json'), JSON.stringify(joined))
  await leverpoint('data.csv --plan plan.json --join survey.csv --json result.json')
  expect(jsonOf('result.json').fit.names).toEqual(['Intercept', 'x', 'rooms'])
})

test('bills in several files give what one file does, and a plan without a model stops at usage', async () => {
  const { tracking, bills, weather } = simulateProgram({ customers: 20 })
  const [header, ...lines] = String(bills).trim().split('\n')
  const [early, late] = [lines.slice(0, 300), lines.slice(300)].map((part) => [header, ...part].join('\n'))
  for (const [name, text] of Object.entries({ tracking, bills, early, late, weather }))
    writeFileSync(path(`${name}.csv`), text)
  writeFileSync(path('plan.json'), JSON.stringify({ ...simulatedPlan, model: undefined }))
  const command = 'tracking.csv --plan plan.json --weather weather.csv --cases'
  const { out } = await leverpoint(`${command} --bills bills.csv --json one.json`)
  await leverpoint(`${command} --bills early.csv --bills late.csv --json two.json`)
  expect(out).toMatch(/usage before and after was found for [1-9]/)
  expect(Object.keys(jsonOf('one.json'))).toEqual(['customers'])
  expect(jsonOf('two.json')).toEqual(jsonOf('one.json'))
})

test.each([
  ['data.csv', /--plan/],
  ['nothing.csv --plan plan.json', /nothing.csv/],
  ['data.csv --plan data.csv', /not valid JSON/],
  ['data.csv --plan plan.json --jsno', /unknown option '--jsno'/],
  ['data.csv --plan plan.json --out report.doc', /\.xlsx or \.leverpoint/],
  ['data.csv --plan plan.json --out nowhere/report.xlsx', /report.xlsx/],
  ['data.csv --plan plan.json --key data.csv', /“data.csv” would be written over/]
])('%s is refused, and nothing is written', async (command, words) => {
  const { code, out, error } = await leverpoint(`${command} --json result.json`)
  expect({ code, out }).toEqual({ code: 2, out: '' })
  expect(error).toMatch(words)
  expect(readdirSync(folder).sort()).toEqual(['data.csv', 'plan.json'])
  expect(readFileSync(path('data.csv'), 'utf8')).toBe(csvOf(rows))
})
