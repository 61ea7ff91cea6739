import { headlineOf, summaryOf } from '@main/study/estimates'
import { analysisOf, beforeDecisions, resultOf } from '@main/study/result'
import { awaitOutcome } from '@main/study/scenarios/await-outcome'
import { leftOutRows } from '@main/study/sample/sample'
import { sampleValues, studyOf } from '@main/study/study'
import { warningsOf } from '@main/study/warnings'
import type { Plan } from '@shared/plan/plan'
import type { Variable } from '@shared/plan/variable'
import { expect, test } from 'vitest'
import { expectClose } from '../stats/brute-force'
import { line, points, refusalOf, scenarioOutcome, studyFrom } from './studies'

const changed = (n: number, changes: Record<number, object>, more: (i: number) => object = () => ({})) =>
  points(n, (i) => ({ ...more(i), ...changes[i] }))

test('every row left out has a cause, and each column’s losses are counted', async () => {
  const changes = { 0: { kind: 'b' }, 1: { y: '' }, 2: { y: 'NA', x: '' }, 3: { x: -4 }, 4: { w: 0 }, 6: { kind: '' } }
  const term = { log: 'x' }
  const study = studyFrom(
    changed(20, changes, () => ({ kind: ' A', w: 2 })),
    {
      include: [{ variable: 'KIND', among: ['a'] }],
      model: { outcome: 'y', terms: [term], weights: 'w', headline: { term } },
      decisions: [{ id: '6', action: 'exclude' }]
    }
  )
  expect(study.sample.causes.map(({ kind }, place) => [kind, leftOutRows(study.sample, place)])).toEqual([
    ['ineligible', [0, 6]],
    ['missing', [1, 2]],
    ['undefined', [3]],
    ['zeroWeight', [4]],
    ['excluded', [5]]
  ])
  expect(resultOf(await analysisOf(study)).sample).toEqual({
    read: 20,
    used: 13,
    leftOut: ['1', '2', '3', '4', '5', '6', '7']
  })
  const said = warningsOf(study)
    .map(({ message }) => message)
    .join(' ')
  for (const words of [/1 row is .* “kind”/, /2 rows are [^.]* “y”/, /1 row is [^.]* “x”/, /“log\(x\)”/]) {
    expect(said).toMatch(words)
  }
})

test('missing, then fill, then corrections apply, and the source stays as it was', () => {
  const rows = changed(8, { 0: { z: -99 }, 1: { z: '' }, 2: { z: 'pending' }, 3: { z: 0 } }, () => ({ z: 5 }))
  const study = studyFrom(rows, {
    missing: { Z: [-99, 'Pending'] },
    fill: { z: 1 },
    decisions: [{ id: '4', action: 'correct', column: 'z', value: -99 }],
    claimed: 'z'
  })
  expect([...sampleValues(study, 'z')]).toEqual([1, 1, 1, -99, 5, 5, 5, 5])
  expect(warningsOf(study)).toEqual([])
  const plain = studyFrom(rows, { claimed: 'z' })
  expect([...sampleValues(plain, 'z')]).toEqual([-99, NaN, NaN, 0, 5, 5, 5, 5])
  expect(warningsOf(plain)[0].message).toContain('pending')
})

test('a category takes the levels that the sample has, after missing and fill, in code-point order', () => {
  const zones = ['b', 'B ', 'é', 'Z', 'unknown', '', 'a']
  const rows = points(70, (i) => ({ zone: zones[i % 7] }))
  const names = (plan: Partial<Plan>) =>
    studyFrom(rows, { model: { ...line, terms: ['x', { category: 'zone' }] }, ...plan })
      .columns.slice(2)
      .map(({ name }) => name)
  expect(names({ missing: { zone: ['Unknown'] } })).toEqual(['zone: b', 'zone: Z', 'zone: é'])
  const include = [{ variable: 'zone', among: ['b', 'z', 'other'] }]
  expect(names({ fill: { zone: 'Other' }, include })).toEqual(['zone: Other', 'zone: Z'])
})

test.each<[Variable, number]>([
  [{ log: 'a' }, Math.log(8)],
  [{ power: ['a', 1 / 3] }, 2],
  [{ product: ['a', 3] }, 24],
  [{ difference: ['a', 'b'] }, 6],
  [{ ratio: ['a', 'b'] }, 4],
  [{ change: ['a', 'b'] }, -0.75],
  [{ centred: ['x', 1] }, -2],
  [{ year: 'when' }, 2019],
  ['answer', 1],
  [{ ratio: [1, { ratio: ['a', 0] }] }, NaN],
  [{ power: [{ log: -1 }, 0] }, NaN]
])('%j is %d', (variable, value) => {
  const study = studyFrom(points(5, () => ({ a: 8, b: 2, when: '2019-12-31', answer: 'Yes' })))
  expectClose([sampleValues(study, variable)[0]], [value])
})

test('eligibility compares numbers, yes and no, and inclusive bounds', () => {
  const rows = points(40, (i) => ({ pool: i % 2 ? 'Y' : 'N', zone: `${i % 4}.0` }))
  const used = (...include: NonNullable<Plan['include']>) => studyFrom(rows, { include }).sample.rows.length
  expect(used({ variable: 'pool', among: [true] })).toBe(20)
  expect(used({ variable: 'pool', among: ['yes'] }, { variable: 'zone', among: [1, '2'] })).toBe(10)
  expect(used({ variable: 'x', min: 3, max: 9 })).toBe(7)
})

test('a weight decision multiplies the weight, and the fit before decisions is without it', () => {
  const model = { ...line, weights: 'w' }
  const rows = (third: number) => points(12, (i) => ({ w: i === 2 ? third : 1 }))
  const study = studyFrom(rows(2), { model, decisions: [{ id: '3', action: 'weight', weight: 0.25 }] })
  expectClose(Object.values(headlineOf(study)), Object.values(headlineOf(studyFrom(rows(0.5), { model }))))
  expect(beforeDecisions(study.inputs)).toMatchObject({ n: 12, headline: headlineOf(studyFrom(rows(2), { model })) })
})

test('claims removed count from before decisions, and the ratio of sums is over the rows kept', () => {
  const claims = [10, 20, 30, 0, -5, '', 45, 100]
  const study = studyFrom(
    changed(8, { 7: { y: '' } }, (i) => ({ claim: claims[i], saved: i + 1, w: i === 2 ? 2 : 1 })),
    {
      claimed: 'claim',
      ratio: { measured: 'saved', weights: 'w' },
      decisions: [{ id: '1', action: 'exclude' }]
    }
  )
  const removed = scenarioOutcome(study, { steps: [{ rules: [{ ids: ['2'] }] }] })
  expectClose([removed.claimedRemoved, removed.ratioOfSums], [30 / 100, (6 + 4 + 5 + 7) / (60 + 0 - 5 + 45)])
  const downweighted = scenarioOutcome(study, { steps: [{ rules: [{ ids: ['2'] }], weight: 0.5 }] })
  expectClose([downweighted.claimedRemoved, downweighted.ratioOfSums], [10 / 100, 24 / 120])
})

test('a change that the fit does not read keeps it, and changes what does read it', async () => {
  const study = studyFrom(points(20))
  const edited = (plan: Partial<Plan>) => studyOf({ ...study.inputs, plan: { ...study.plan, ...plan } })
  const wider = edited({ confidence: 0.99, model: { ...line, headline: { term: 'x', scale: -2 } } })
  expect(wider.regression).toBe(study.regression)
  expect((await awaitOutcome(wider, {})).headline!.estimate).toBe(
    -2 * (await awaitOutcome(study, {})).headline!.estimate
  )
  expect((await awaitOutcome(edited({ confidence: 0.99 }), {})).headline!.lower).toBeLessThan(headlineOf(study).lower)
})

test('a column named __proto__ is a column like any other', () => {
  const rows = points(9, (i) => ({ ['__proto__']: i === 0 ? -1 : i * i }))
  const missing = JSON.parse('{"__proto__": [-1]}')
  expect(summaryOf(studyFrom(rows, { missing, model: { ...line, terms: ['x', '__proto__'] } })).n).toBe(8)
})

test.each<[string, Partial<Plan>, string]>([
  ['unknownCustomers', { decisions: [{ id: '999', action: 'keep' }] }, '999'],
  ['negativeWeight', { model: { ...line, weights: { difference: ['x', 2] } } }, 'x − 2'],
  ['tooFewRows', { include: [{ variable: 'x', max: 3 }] }, 'not eligible'],
  ['headlineNotATerm', { model: { ...line, headline: { term: 'y' } } }, '“y”'],
  ['headlineIsCategory', { model: { ...line, terms: [{ category: 'x' }] } }, '“x”'],
  ['categoryAsNumber', { model: { ...line, outcome: { category: 'y' } } }, '“y”'],
  ['tooManyColumns', { model: { ...line, terms: ['x', { category: 'y' }] } }, '“y”'],
  ['valuesTooLarge', { model: { ...line, terms: ['x', { power: ['x', 100] }] } }, 'x^100'],
  ['columnUnknown', { missing: { yy: [0] } }, 'yy'],
  ['notANumber', { fill: { x: 'none' } }, 'none']
])('%s is refused by name', (code, plan, words) => {
  expect(refusalOf(() => studyFrom(points(250), plan))).toEqual({ code, message: expect.stringContaining(words) })
})
