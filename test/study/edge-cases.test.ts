import { curveOf } from '@main/study/scenarios/curve'
import { headlineOf, summaryOf } from '@main/study/estimates'
import { awaitFragility } from '@main/study/scenarios/fragility'
import { diagnosticOf } from '@main/study/diagnostics'
import { flagsOf } from '@main/study/scenarios/prepare-steps'
import { sparedGroups } from '@main/study/scenarios/spared'
import { diagnosticKeys } from '@shared/diagnostics'
import type { Rule } from '@shared/plan/scenario'
import { describe, expect, test } from 'vitest'
import { expectClose } from '../stats/brute-force'
import { line, points, refusalOf, scenarioOutcome, studyFrom } from './studies'

const screenBy = (...rules: Rule[]) => ({ steps: [{ rules }] })
const withTerm = (term: string | { category: string }) => ({ model: { ...line, terms: ['x', term] } })

test('a row of leverage 1 has no other measure, is never flagged by them, and changes no error', () => {
  const study = studyFrom(
    points(30, (i) => ({ lone: +(i === 4) })),
    withTerm('lone')
  )
  for (const measure of diagnosticKeys) {
    const expected = { leverage: expect.closeTo(1, 12), residual: 0 }[measure as string] ?? NaN
    expect(diagnosticOf(study, measure)[4], measure).toEqual(expected)
  }
  expect([...flagsOf(study, { measure: 'cook', cutoff: 0 }).flagged]).not.toContain(4)
  expect(headlineOf(study).se).toBeCloseTo(headlineOf(studyFrom(points(30).toSpliced(4, 1))).se, 12)
})

test('in an exact fit rounding noise flags nobody', async () => {
  const study = studyFrom(points(40, (i) => ({ x: i / 7, y: 0.1 + (i / 7) * 0.3 })))
  for (const measure of [
    'adjustedResidual',
    'studentized',
    'rstudent',
    'dffits',
    'dfbetas',
    'cook',
    'covratio'
  ] as const) {
    expect(flagsOf(study, { measure, cutoff: 'low' }).flagged, measure).toHaveLength(0)
  }
  expectClose(curveOf(study, 'dffits').estimate, [0.3])
  expect(await awaitFragility(study, 0)).toMatchObject({ reached: false, removed: new Int32Array() })
})

test('the one row off an exact line is unbounded, even where it has no pull on the headline', () => {
  const study = studyFrom(points(15, (i) => ({ y: i === 7 ? 0 : 3 * i })))
  expect(diagnosticOf(study, 'rstudent')[7]).toBe(-Infinity)
  expect(diagnosticOf(study, 'covratio')[7]).toBe(0)
  for (const measure of ['rstudent', 'dffits', 'dfbetas', 'dfbetasMax'] as const) {
    expect([...flagsOf(study, { measure, cutoff: 1e300 }).flagged], measure).toEqual([7])
  }
})

describe.each(['x', 'y'])('a junk %s of 1e15', (column) => {
  const clean = points(60)
  const study = () => studyFrom([...clean, { x: 5, y: 10, [column]: 1e15 }])
  const expected = () => headlineOf(studyFrom(clean))

  test('leaves no trace once screened', () => {
    const { headline } = scenarioOutcome(study(), screenBy({ variable: column, max: 1e6 }))
    expectClose(Object.values(headline!), Object.values(expected()), 1e-10)
  })

  test('leaves no trace further along a curve', () => {
    const curve = curveOf(study(), column === 'x' ? 'leverage' : 'rstudent')
    expectClose([curve.estimate[1]], [expected().estimate], 1e-10)
  })
})

test('a fragility target at an end of the interval follows the data', async () => {
  for (const study of [studyFrom(points(60)), studyFrom(points(90))])
    for (const end of ['lower', 'upper'] as const)
      expect((await awaitFragility(study, end)).target).toBe(headlineOf(study)[end])
})

test('a junk outcome leaves no trace in a fragility search', async () => {
  const { removed, path } = await awaitFragility(studyFrom([...points(60), { x: 60, y: 1e15 }]), 0)
  const clean = await awaitFragility(studyFrom(points(60)), 0)
  expect([...removed]).toEqual([60, ...clean.removed.subarray(0, 5)])
  expectClose(path.subarray(1), clean.path.subarray(0, 5), 1e-10)
})

test('a curve is undefined once the headline’s carriers are gone, and passes through a vanished baseline', () => {
  const rows = points(40, (i) => ({ x: +(i < 3), y: i < 3 ? 50 * i : Math.sin(i) }))
  const { estimate } = curveOf(studyFrom(rows, { spareGroups: false }), 'leverage')
  expect(Array.from(estimate.subarray(0, 5), Number.isNaN)).toEqual([false, false, false, true, true])

  const zoned = points(40, (i) => ({ zone: i < 2 ? 'a' : i % 2 ? 'b' : 'c' }))
  const plan = { ...withTerm({ category: 'zone' }), spareGroups: false }
  const curve = curveOf(studyFrom(zoned, plan), 'leverage')
  const refitted = (k: number) =>
    studyFrom(
      zoned.filter((_, i) => !curve.rows.subarray(0, k).includes(i)),
      plan
    )
  expectClose(
    curve.estimate,
    Array.from(curve.estimate, (_, k) => headlineOf(refitted(k)).estimate)
  )
})

test('scores that differ only by rounding are ties', () => {
  // Leverage is the same at equal distances from the middle.
  const curve = curveOf(studyFrom(points(20, (i) => ({ x: 0.7 + 0.1 * i }))), 'leverage')
  expect([...curve.rows]).toEqual([0, 19, 1, 18, 2, 17, 3, 16, 4, 15, 5])
  for (const k of [0, 2, 4, 6, 8]) expect(curve.cutoff[k]).toBe(curve.cutoff[k + 1])
})

test('ties in a curve go in data order, and kept rows stay', () => {
  const rows = points(12, (i) => ({ x: i % 4 === 0 ? 9 : 2 }))
  const curve = curveOf(studyFrom(rows, { decisions: [{ id: '5', action: 'keep' }] }), 'leverage')
  expect([...curve.rows]).toEqual([0, 8, 1, 2, 3, 5, 6])
})

describe('spared groups', () => {
  const rows = points(300, (i) => ({ ac: +(i < 6), pool: i % 12 === 7 ? 'yes' : 'no' }))
  const model = { ...line, terms: ['x', 'ac', 'pool'] }
  const leverage = { measure: 'leverage', cutoff: 'low' } as const

  test('a handful is spared from every measure, and a larger group from the one that flags most of it', () => {
    const named = (measure: 'leverage' | 'residual') =>
      sparedGroups(studyFrom(rows, { model }), measure).map(({ name, level, why }) => `${name} ${level} ${why}`)
    expect(named('leverage')).toEqual(['ac 1 small', 'pool 1 flagged'])
    expect(named('residual')).toEqual(['ac 1 small'])
  })

  test('they are shown as flagged, but only other rules treat them', () => {
    const study = studyFrom(rows, { model })
    const { flagged, treatable } = flagsOf(study, leverage)
    expect([flagged.length, treatable.length]).toEqual([31, 0])
    expect(scenarioOutcome(study, screenBy(leverage)).n).toBe(300)
    expect(scenarioOutcome(study, screenBy({ variable: 'ac', max: 0 })).n).toBe(294)
  })

  test('unspared, their coefficients go and the headline stays', () => {
    const outcome = scenarioOutcome(studyFrom(rows, { model, spareGroups: false }), screenBy(leverage))
    expect(outcome).toMatchObject({ n: 269, coefficients: [expect.anything(), expect.closeTo(2, 2), null, null] })
  })
})

test('a scenario that cannot be fitted says why, and keeps its count', () => {
  const study = studyFrom(points(20, (i) => ({ x: i % 2, order: i })))
  const outcome = (rule: Rule) => scenarioOutcome(study, screenBy(rule))
  expect(outcome({ variable: 'order', max: 2 })).toMatchObject({
    n: 3,
    headline: null,
    problem: { code: 'tooFewLeft' }
  })
  expect(outcome({ variable: 'x', max: 0 })).toMatchObject({ n: 10, headline: null, problem: { code: 'headlineGone' } })
  expect(outcome({ variable: 'x', max: 0 }).passes).toMatchObject([{ flagged: 10, n: 10, estimate: null }])
})

test('a redundant term has no coefficient, and a redundant headline is refused', () => {
  const rows = points(20, (i) => ({ twice: 2 * i + 2 }))
  expect(summaryOf(studyFrom(rows, withTerm('twice')))).toMatchObject({ p: 2, coefficients: [{}, {}, { se: null }] })
  const model = { ...line, terms: ['twice', 'x'] }
  expect(refusalOf(() => studyFrom(rows, { model })).code).toBe('headlineRedundant')
})

test('a value exactly at a cutoff is not beyond it', () => {
  for (const n of [40, 100, 404, 1000]) {
    const quarter = studyFrom(points(n, (i) => ({ x: +(i % 4 === 0) })))
    expect(flagsOf(quarter, { measure: 'leverage', cutoff: 'low' }).flagged).toHaveLength(0)
  }
  const study = studyFrom(points(101))
  for (let percentile = 1; percentile < 50; percentile++) {
    expect(flagsOf(study, { variable: 'x', percentile }).flagged).toHaveLength(2 * percentile)
  }
})
