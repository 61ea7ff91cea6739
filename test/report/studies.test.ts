import { keyBytes, pageText, workbookBytes } from '@main/report/export'
import { sectionKeys } from '@shared/report/sections'
import { beforeAll, describe, expect, test } from 'vitest'
import { randomOf } from '../../scripts/random.mts'
import { inputsOf } from '../import/inputs'
import { readBack } from './read-back'

const { normal, uniform } = randomOf(7)
const homes = Array.from({ length: 180 }, (_, row) => {
  const fuel = (size: number) => {
    const [pre, claim] = [Math.round(size * uniform(0.6, 1.4)), row % 3 ? 0 : Math.round(size * uniform(0.05, 0.15))]
    return { pre, claim, post: Math.round(pre - 0.8 * claim + normal(0, size * (row % 31 ? 0.01 : 0.2))) }
  }
  return { id: `H${10_000 + row}`, firm: row % 2 ? 'Alder' : 'Birch', e: fuel(10_000), g: fuel(900), isLost: row === 3 }
})
const csv = [
  'id,firm,e_pre,e_claim,e_post,g_pre,g_claim,g_post',
  ...homes.map(({ id, firm, e, g, isLost }) =>
    [id, firm, e.pre, e.claim, isLost ? '' : e.post, g.pre, g.claim, g.post].join()
  )
].join('\n')

const studyOf = (name: string, fuel: string, unit: string, more = {}) => ({
  name,
  ...inputsOf(csv, {
    id: 'id',
    unit,
    participant: 'e_claim',
    claimed: `${fuel}_claim`,
    usageBefore: `${fuel}_pre`,
    design: { kind: 'realization', claimed: `${fuel}_claim`, pre: `${fuel}_pre`, post: `${fuel}_post` },
    model: {
      outcome: `${fuel}_post`,
      terms: [`${fuel}_pre`, `${fuel}_claim`],
      headline: { term: `${fuel}_claim`, scale: -1 }
    },
    subgroups: ['firm'],
    scenarios: [{ name: 'Full sample' }, { name: 'Bisquare', estimator: 'bisquare' }],
    bootstraps: [{ scenario: 'Bisquare', replicates: 100 }],
    ...more
  })
})
const studies = [studyOf('Electricity', 'e', 'kWh'), studyOf('Gas', 'g', 'therms')]
const read = async (all) => readBack(await workbookBytes(all[0], { identify: false }, all))

/** The billing regression by Cramer's rule, on centred columns. */
function rateOf(rows: { pre: number; claim: number; post: number }[]) {
  const mean = (key) => rows.reduce((sum, row) => sum + row[key], 0) / rows.length
  const cross = (a, b) => rows.reduce((sum, row) => sum + (row[a] - mean(a)) * (row[b] - mean(b)), 0)
  const determinant = cross('pre', 'pre') * cross('claim', 'claim') - cross('pre', 'claim') ** 2
  return -(cross('pre', 'pre') * cross('claim', 'post') - cross('pre', 'claim') * cross('pre', 'post')) / determinant
}

describe('a report of two studies', () => {
  let workbook
  beforeAll(async () => void (workbook = await read(studies)), 60_000)

  test('opens with each study’s participants, savings, rate and precision, in its unit', () => {
    const rows = workbook.table('Summary', 'Study')
    expect(rows.map((row) => [row.Study, row.Unit, row.Participants, row.Analysed])).toEqual([
      ['Electricity', 'kWh', 60, 59],
      ['Gas', 'therms', 60, 60]
    ])
    for (const [row, fuel] of [
      [rows[0], 'e'],
      [rows[1], 'g']
    ]) {
      const claimed = homes.reduce((sum, home) => sum + home[fuel].claim, 0)
      const rate = rateOf(homes.filter(({ isLost }) => fuel === 'g' || !isLost).map((home) => home[fuel]))
      expect(row['Claimed savings']).toBe(claimed)
      expect(row['Realization rate']).toBeCloseTo(rate, 9)
      expect(row['Evaluated savings']).toBeCloseTo(rate * claimed, 4)
      expect(row['Precision (±)']).toBeCloseTo((row['90% upper'] - row['90% lower']) / 2 / (rate * claimed), 9)
    }
    expect(workbook.text('Summary')).toContain('59 participants were analysed, against a comparison group of 120')
  })

  test('lists its sheets, with one for each subject and then each study’s appendix', () => {
    const listed = workbook.table('Contents', 'Sheet')
    expect(listed.map((row) => row.Sheet)).toEqual(
      workbook.book.SheetNames.filter((name) => !['Contents', 'Chart data'].includes(name))
    )
    expect(
      listed
        .filter((row) => row.Part === 'Report')
        .map((row) => row.Sheet)
        .join()
    ).toBe('Summary,Results,Comparison group,Attrition,Comparison,Cutoff curves,Methods')
    expect(workbook.book.SheetNames).toEqual(expect.arrayContaining(['Flags, Electricity', 'Flags, Gas']))
    expect(workbook.book.Sheets.Contents.A5.l.Target).toMatch(/^#'?Results'?!A1$/)
  })

  test('says once what the studies’ methods share, and says “usage after” for a column', () => {
    const methods = workbook.text('Methods')
    expect(methods.match(/regresses usage after on usage before, claimed savings and a constant/g)).toHaveLength(1)
    expect(methods).toMatch(/Gas\. Claimed savings came from the column g_claim/)
    expect(workbook.text('Attrition')).toContain('No value of usage after')
    for (const sheet of ['Summary', 'Results', 'Comparison group', 'Comparison', 'Coefficients, Gas', 'Formulas, Gas'])
      expect(workbook.text(sheet)).not.toMatch(/[eg]_(pre|post|claim)/i)
  })
})

test('the appendix can be left out, with the long tables of the other parts', async () => {
  const short = studies.map((study) => ({ ...study, plan: { ...study.plan, report: { appendix: false } } }))
  expect((await read(short)).book.SheetNames.join()).toBe(
    'Summary,Contents,Results,Comparison group,Attrition,Comparison,Cutoff curves,Methods,Chart data'
  )
  expect(await pageText(short[0], { identify: false }, short)).not.toContain('Appendix')
})

const only = (...kept: string[]) => ({ omit: sectionKeys.filter((key) => !kept.includes(key)) })

test('a robust fit keeps the same customers on every sheet', async () => {
  const reported = { scenario: 'Bisquare', reason: '' }
  const workbook = await read([
    studyOf('', 'e', 'kWh', { reported, report: only('summary', 'comparison', 'attrition', 'robust') })
  ])
  const compared = workbook.table('Comparison', 'Scenario').find((row) => row.Scenario.startsWith('Bisquare'))
  const left = workbook.table('Attrition', 'Cause').at(-1)
  const noWeight = workbook.table('Robust and bootstrap', 'No weight')[0]['No weight']
  expect(noWeight).toBeGreaterThan(0)
  expect([compared['Customers in the fit'], left.All]).toEqual([179 - noWeight, 179 - noWeight])
  expect([compared.Participants, workbook.table('Summary', 'Analysed')[0].Analysed]).toEqual([
    left.Participants,
    left.Participants
  ])
  expect(workbook.text('Summary')).toContain(`comparison group of ${left['Comparison group']}`)
})

test('a study with no model is named on the first page, and the key lists a shared customer once', async () => {
  const report = only('summary')
  const all = [studyOf('Electricity', 'e', 'kWh', { report }), studyOf('Gas', 'g', 'therms', { model: undefined })]
  expect((await read(all)).text('Summary')).toContain('Gas. This study has no result')
  await expect(read([all[1]])).rejects.toThrow(/model/)
  expect(readBack(await keyBytes(studies[0], '', studies)).table('Key', 'Stand-in')).toHaveLength(homes.length)
})

test('where two tables give one stand-in to different customers, the key lists both, with their tables', async () => {
  const size = 20_000
  const waves = ['A', 'B'].map((wave) => {
    const rows = Array.from({ length: size }, (_, i) => `${wave}${i},1`)
    const inputs = inputsOf(['id,usage', ...rows].join('\n'), { id: 'id' })
    return { ...inputs, files: inputs.files.map((file) => ({ ...file, name: `${wave}.csv` })) }
  })
  const key = Buffer.from(await keyBytes(waves[0], 'key.csv', waves)).toString()
  const [, ...lines] = key
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','))
  expect(new Set(lines.map(([standIn]) => standIn)).size).toBeLessThan(2 * size)
  expect(lines.filter(([, id, table]) => table === `${id[0]}.csv`)).toHaveLength(2 * size)
})
