import { answer } from '@main/engine/answer'
import { pageOf } from '@main/report/page/page'
import { previewOf } from '@main/report/preview'
import { reportOf } from '@main/report/report'
import { csvOf } from '@main/report/table-text'
import { workbookOf } from '@main/report/workbook/workbook'
import { comparisonOf } from '@main/study/compare/comparison'
import { studyOf } from '@main/study/study'
import { portablePlan } from '@shared/agreed-plan/portable-plan'
import { summaryOf } from '@shared/compare/summary'
import { parsePlan } from '@shared/plan/parse'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { partsOf } from '../read-back'
import { plantedStudies } from './planted'

/** The text of every export, by its name. */
async function exportsOf(studies, identify: boolean) {
  const report = await reportOf(studies[0], { identify }, studies)
  const tables = report.sheets.flatMap(({ blocks }) => blocks.filter(({ kind }) => kind === 'table'))
  const texts = {
    ...partsOf(await workbookOf(report)),
    page: pageOf(report),
    preview: JSON.stringify(report.sheets.map(previewOf)),
    csv: tables.map((table) => Buffer.from(csvOf(table)).toString()).join()
  }
  for (const [place, inputs] of identify ? [] : studies.entries()) {
    const saved = await answer('savedPlan', inputs, portablePlan(inputs.plan).plan)
    texts[`plan ${place}`] = JSON.stringify(parsePlan(saved.plan))
    // What the window's tables, pictures and summary are made of.
    const comparison = await comparisonOf(inputs)
    const shown = [
      ...comparison.rows.flatMap(({ name, words, problem }) => [name, words, problem ?? '']),
      ...studyOf(inputs).columns.map(({ name }) => name),
      ...summaryOf(inputs.plan, comparison)
    ]
    texts[`window ${place}`] = (await answer('throughGate', inputs, { texts: shown })).texts.join('\n')
  }
  return { texts, sheets: report.sheets }
}

/** Numbers are looked for whole, since some run of seven digits is bound to turn up among the decimals. */
function found(secrets: string[], text: string) {
  const words = new Set(
    text
      .toLowerCase()
      .match(/[a-z]+|(?<![\d.]|\d[a-f])\d+(?![\da-f]{8})/g)
      ?.map((word) => word.replace(/^0+/, ''))
  )
  return secrets.filter((secret) => words.has(secret.toLowerCase()))
}

const phrases = [
  '#',
  'billed under #',
  '# may have added a car',
  '# meters swapped',
  'Sites under #',
  '(#)',
  '#, “see”',
  'in #.'
]
const planting = fc.record({
  seed: fc.integer({ min: 1, max: 1e6 }),
  shape: fc.constantFrom('#', '00#', 'EL-#', '#-A'),
  order: fc.shuffledSubarray(phrases, { minLength: phrases.length }),
  shouts: fc.boolean()
})
const studiesOf = ({ seed, shape, order, shouts }) =>
  plantedStudies({
    seed,
    idOf: (digits) => shape.replace('#', String(digits)),
    around: (secret, place) => order[place % order.length].replace('#', shouts ? secret.toUpperCase() : secret)
  })

test('no default export holds an id, a name or a meter, wherever it was put', async () => {
  await fc.assert(
    fc.asyncProperty(planting, async (choices) => {
      const { studies, secrets } = studiesOf(choices)
      const { texts } = await exportsOf(studies, false)
      const leaks = Object.entries(texts).flatMap(([name, text]) =>
        found(secrets, text).map((secret) => `${name}: ${text.match(new RegExp(`.{0,60}${secret}.{0,20}`, 'is'))}`)
      )
      expect(leaks).toEqual([])
    }),
    { numRuns: 2, endOnFailure: true }
  )
}, 120_000)

test('the planted studies fill every part of the report, and the search finds what real ids let through', async () => {
  const { studies, secrets } = studiesOf({ seed: 1, shape: 'EL-#', order: phrases, shouts: false })
  const { texts, sheets } = await exportsOf(studies, true)
  expect(found(secrets, texts.page).length).toBeGreaterThan(0.9 * secrets.length)
  expect(texts.page).not.toContain('no model that can be fitted')
  const titles = sheets.flatMap(({ name, blocks }) => [name, ...blocks.flatMap(({ title }) => title ?? [])])
  const expected = [
    'Results by sector',
    'Results by measure',
    'Strata',
    'Balance',
    'Placebo',
    'By month',
    'Rehearsal',
    'Saved models'
  ]
  expect(titles).toEqual(expect.arrayContaining(expected))
}, 120_000)
