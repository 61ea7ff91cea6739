import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { main } from '@main/cli/main'
import { readProject, writeProject } from '@main/project/project-file'
import { pageText } from '@main/report/export'
import { inputsOf } from '../import/inputs'
import { newFolder } from '../project/folder'

const csv = [
  'id,claim,kwh,therms',
  ...Array.from({ length: 20 }, (_, i) => `C${i},${10 + i},${8 + 0.8 * i},${6 + 0.6 * i}`)
].join('\n')
const studyOf = (name, outcome, more = {}, others = {}) => ({
  name,
  ...inputsOf(csv, { id: 'id', model: { outcome, terms: ['claim'], headline: { term: 'claim' } }, ...more }, others)
})

async function replay(studies, ...options) {
  const folder = newFolder()
  const [project, json] = ['all.leverpoint', 'result.json'].map((name) => join(folder, name))
  await writeProject(project, { studies, open: 0 })
  const [out, error] = (['log', 'error'] as const).map((stream) => vi.spyOn(console, stream).mockReturnValue())
  const code = await main([project, '--json', json, ...options])
  const said = { out: out.mock.calls.join('\n'), error: error.mock.calls.join('\n') }
  vi.restoreAllMocks()
  return { code, ...said, result: code === 0 && JSON.parse(readFileSync(json, 'utf8')) }
}
const both = [studyOf('Electricity', 'kwh'), studyOf('Gas', 'therms')]
const rate = (estimate) => ({ headline: { estimate: expect.closeTo(estimate, 10) } })

test('every study of a project is replayed under its name, and can be saved again', async () => {
  const again = join(newFolder(), 'again.leverpoint')
  const { out, result } = await replay(both, '--out', again)
  expect(out).toMatch(/^Electricity\n.*0\.800.*\n\nGas\n.*0\.600/s)
  expect(result).toMatchObject({
    studies: [
      { name: 'Electricity', ...rate(0.8) },
      { name: 'Gas', ...rate(0.6) }
    ]
  })
  expect((await readProject(again)).studies).toEqual(both)
})

test('a named study gives the result of a project that has only it', async () => {
  const named = await replay(both, '--study', 'gas')
  expect(named).toEqual(await replay([both[1]]))
  expect(named.result).toMatchObject(rate(0.6))
})

test.each([
  [both, ['--study', 'Oil'], /no study named “Oil”.*“Electricity”.*“Gas”/],
  [both, ['--typical-year', 'normal.epw'], /^--typical-year replaces a part of one study. Say which with --study/],
  [[both[0], studyOf('Gas', 'ccf')], [], /^Gas: .*“ccf”/],
  [[studyOf('', 'kwh', { source: { headerRow: 99 } })], [], /Choose another with the plan’s source\.headerRow\.$/],
  [[studyOf('', 'kwh', { join: { id: 'id' } })], [], /\(--join\)/]
])('a refusal names the study or the flag (%#)', async (studies, options, message) => {
  expect(await replay(studies, ...options)).toMatchObject({ code: 2, out: '', error: expect.stringMatching(message) })
})

test('a file given in place of the project’s warns of corrections whose cells it changes', async () => {
  const survey = (pool) => `id,pool\nC1,${pool}\nC2,0`
  const decisions = [{ id: 'C1', action: 'correct', column: 'pool', value: 1 }]
  const study = studyOf('', 'kwh', { join: { id: 'id' }, decisions }, { join: survey(7) })
  const path = join(newFolder(), 'survey.csv')
  writeFileSync(path, survey(0))
  expect((await replay([study], '--join', path)).error).toMatch(/corrected cell.*C1/)
  expect((await replay([study])).error).not.toMatch(/corrected cell/)
})

test('a folder stands for its tables, and none of them is written over', async () => {
  const folder = join(newFolder(), 'bills')
  mkdirSync(folder)
  expect((await replay([both[0]], '--bills', folder)).error).toMatch(/“bills” holds no CSV or Excel file/)
  for (const name of ['b.csv', 'a.CSV', '.hidden.csv', 'notes.pdf']) writeFileSync(join(folder, name), name)
  const again = join(newFolder(), 'again.leverpoint')
  await replay([both[0]], '--bills', folder, '--out', again)
  expect((await readProject(again)).studies[0].files.map(({ name }) => name)).toEqual(['data.csv', 'a.CSV', 'b.csv'])
  expect((await replay([both[0]], '--bills', folder, '--key', join(folder, 'b.csv'))).error).toMatch(
    /would be written over/
  )
})

test('a replay gives the interval and the codes of the filed report', async () => {
  const noisy = Array.from({ length: 60 }, (_, i) => `C${i},${10 + i},${0.8 * i + 9 * Math.sin(i * i)}`)
  const plan = {
    id: 'id',
    model: { outcome: 'kwh', terms: ['claim'], headline: { term: 'claim' } },
    scenarios: [{ name: 'Screened', steps: [{ rules: [{ measure: 'dffits', cutoff: 'low' }] }] }],
    reported: { scenario: 'Screened', reason: 'Agreed beforehand' }
  }
  const inputs = inputsOf(['id,claim,kwh', ...noisy].join('\n'), plan)
  const { out, result } = await replay([{ name: '', ...inputs }])
  const [, interval] = /^Screened .* (\d\.\d+ to \d\.\d+)/m.exec(out)
  const [, code, fingerprint] = /Project code (\S+), plan fingerprint (\S+)$/.exec(out)
  const report = await pageText(inputs, { identify: false })
  for (const printed of [interval, code, fingerprint]) expect(report).toContain(printed)
  expect(result.bootstraps).toEqual([])
})

test('a workbook that withholds a doubtful word says so, until the word is settled', async () => {
  const warningsFor = async (report, ...options) =>
    (await replay([studyOf('', 'kwh', { report: { title: 'Wave C7', ...report } })], ...options)).error
  const out = ['--out', join(newFolder(), 'report.xlsx')]
  const warning = await warningsFor({}, ...out)
  expect(warning).toMatch(/withholds 1 word .*“C7”.*"report.settled"/)
  const settled = [JSON.parse(/\{.*\}/.exec(warning)[0])]
  expect(await warningsFor({ settled }, ...out)).not.toContain('withholds')
  expect(await warningsFor({}, ...out, '--identify')).not.toContain('withholds')
  expect(await warningsFor({})).not.toContain('withholds')
})
