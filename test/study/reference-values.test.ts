import { fittedValues, summaryOf } from '@main/study/estimates'
import { cutoffsOf, diagnosticOf } from '@main/study/diagnostics'
import { studyOf } from '@main/study/study'
import { diagnosticKeys } from '@shared/diagnostics'
import type { Model } from '@shared/plan/model'
import type { Variable } from '@shared/plan/variable'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { inputsOf } from '../import/inputs'
import { expectClose } from '../stats/brute-force'
import r from './fixtures/least-squares.json'
import certified from './fixtures/nist/certified.json'
import { scenarioOutcome } from './studies'

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url))
const estimates = (study: ReturnType<typeof studyOf>) => summaryOf(study).coefficients.map(({ estimate }) => estimate)

describe('against R', () => {
  const terms = ['pre', 'claimed', { log: 'area' }, { category: 'sector' }]
  const model: Model = { outcome: 'post', terms, weights: 'w', headline: { term: 'claimed', scale: -1 } }
  const studyWith = (changes: Partial<Model> = {}) =>
    studyOf(inputsOf(fixture('least-squares.csv'), { model: { ...model, ...changes } }))

  test('the fit is that of lm', () => {
    const study = studyWith({ errors: 'classical' })
    const { coefficients, sigma, rSquared, adjustedRSquared, headline } = summaryOf(study)
    const names = ['Intercept', 'pre', 'claimed', 'log(area)', 'sector: retail', 'sector: school']
    expect(coefficients.map(({ name }) => name)).toEqual(names)
    expectClose(estimates(study), r.coefficients)
    expectClose(
      coefficients.map(({ pValue }) => pValue),
      r.pValues
    )
    expectClose([sigma, rSquared, adjustedRSquared], [r.sigma, r.rSquared, r.adjustedRSquared])
    expectClose([-headline.upper, -headline.lower], r.interval)
    expectClose(fittedValues(study), r.fitted)
  })

  test.each(['classical', 'hc1', 'hc3'] as const)('%s errors are those of lm and sandwich', (errors) => {
    expectClose(
      summaryOf(studyWith({ errors })).coefficients.map(({ se }) => se),
      r.se[errors]
    )
    // A weight of 1 changes nothing, but takes the path of a treated sample.
    const treated = scenarioOutcome(studyWith({ errors }), { steps: [{ rules: [{ ids: ['1'] }], weight: 1 }] })
    expectClose([treated.headline!.se], [r.se[errors][2]])
  })

  test.each(diagnosticKeys)('%s', (measure) => expectClose(diagnosticOf(studyWith(), measure), r.measures[measure]))

  test('DFBETAS of another coefficient', () => expectClose(diagnosticOf(studyWith(), 'dfbetas', 'PRE'), r.dfbetasOfPre))

  test.each(['rstudent', 'potential'] as const)('the cutoffs of %s', (measure) => {
    const cutoffs = (['low', 'high'] as const).map((cutoff) => cutoffsOf(studyWith(), { measure, cutoff }).values[0])
    expectClose(cutoffs, r.cutoffs[measure])
  })

  test('a partial regression', () => {
    const { x, y } = studyWith().fit.partial(2)
    expectClose(x, r.partial.x)
    expectClose(y, r.partial.y)
  })

  test('without an intercept the first category keeps all its levels', () => {
    const study = studyWith({ terms: [{ category: 'sector' }, 'claimed'], intercept: false, weights: undefined })
    expectClose(estimates(study), r.withoutIntercept.coefficients)
    expectClose([summaryOf(study).rSquared], [r.withoutIntercept.rSquared])
  })

  test('centred interactions', () => {
    const withClaimed = (other: Variable): Variable => ({ product: ['claimed', { centred: [other, 'claimed'] }] })
    const terms = ['claimed', withClaimed('area'), withClaimed({ category: 'sector' })]
    expectClose(estimates(studyWith({ terms, weights: undefined })), r.centred)
  })
})

test.each(Object.entries(certified))('NIST’s certified values: %s', (name, expected) => {
  const terms = Array.from({ length: expected.degree }, (_, k): Variable => (k === 0 ? 'x' : { power: ['x', k + 1] }))
  const model: Model = {
    outcome: 'y',
    terms,
    intercept: expected.intercept,
    errors: 'classical',
    headline: { term: 'x' }
  }
  const { coefficients } = summaryOf(studyOf(inputsOf(fixture(`nist/${name}.csv`), { model })))
  coefficients.forEach(({ estimate, se }, j) => {
    expect(Math.abs(estimate! / expected.coefficients[j] - 1)).toBeLessThan(expected.tolerance)
    if ('se' in expected) expect(Math.abs(se! / expected.se[j] - 1)).toBeLessThan(expected.tolerance)
  })
})
