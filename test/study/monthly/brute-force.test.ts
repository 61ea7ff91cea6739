import { fitOf, observationsOf, withOutcome } from '@main/regression/regression'
import { diagnosticOf } from '@main/study/diagnostics'
import { headlineOf } from '@main/study/estimates'
import { curveOf } from '@main/study/scenarios/curve'
import { awaitFragility } from '@main/study/scenarios/fragility'
import { prepareSteps } from '@main/study/scenarios/prepare-steps'
import { runSteps } from '@main/study/scenarios/run-steps'
import { group } from 'd3-array'
import fc from 'fast-check'
import { Matrix, QrDecomposition } from 'ml-matrix'
import { expect, test } from 'vitest'
import { randomOf } from '../../../scripts/random.mts'
import { expectClose } from '../../stats/brute-force'
import { type Month, monthlyStudy, simulatedMonths } from './programs'
import { scenarioOutcome } from '../studies'

type Effects = 'customer' | 'none'

/** A column for every customer and month, by ml-matrix. Gives the coefficient, x̃ and the residuals, each times √w. */
function bruteFit(rows: Month[], effects: Effects) {
  const dummies = (key: 'id' | 'month', from: number) =>
    [...new Set(rows.map((row) => row[key]))].slice(from).map((level) => (row: Month) => Number(row[key] === level))
  const others = [(row: Month) => row.heating, ...dummies('month', 0), ...(effects === 'none' ? [] : dummies('id', 1))]
  const weighted = (reads) => new Matrix(rows.map((row) => reads.map((read) => read(row) * Math.sqrt(row.days))))
  const [z, own] = [weighted(others), weighted([(row) => row.after * row.claim, (row) => row.usage])]
  const left = Matrix.sub(own, z.mmul(new QrDecomposition(z).solve(own)))
  const [x, y] = [left.getColumn(0), left.getColumn(1)]
  const b = x.reduce((sum, value, i) => sum + value * y[i], 0) / x.reduce((sum, value) => sum + value ** 2, 0)
  return { b, x, e: y.map((value, i) => value - b * x[i]) }
}

const without = (rows: Month[], ids: string[]) => rows.filter(({ id }) => !ids.includes(id))
const idsOf = (rows: Month[]) => [...new Set(rows.map(({ id }) => id))]
const studyOf = (rows: Month[], effects: Effects, model = {}, more = {}) =>
  monthlyStudy(rows, { weights: 'days', ...model }, { panel: { effects }, ...more })
const anyStudy = fc.tuple(fc.integer({ min: 1, max: 1e9 }), fc.constantFrom<Effects>('customer', 'none'))

test('the headline, each deletion, the jackknife and the points are those of fits with every dummy', () => {
  const check = ([seed, effects]) => {
    const rows = simulatedMonths(seed, 16)
    const study = studyOf(rows, effects)
    const { b, x, e } = bruteFit(rows, effects)
    const each = idsOf(rows).map((id) => bruteFit(without(rows, [id]), effects).b)
    const jackknife = Math.sqrt((15 / 16) * each.reduce((sum, value) => sum + (value - b) ** 2, 0))
    expectClose([headlineOf(study).estimate, headlineOf(study).se], [-365 * b, 365 * jackknife])
    expectClose(
      study.fit.withoutEach().map((value) => 365 * value),
      each.map((value) => 365 * value)
    )
    const own = [...group(rows.keys(), (i) => rows[i].id).values()]
    const squares = own.map((places) => places.reduce((sum, i) => sum + x[i] ** 2, 0))
    const residuals = own.map((places, k) => places.reduce((sum, i) => sum + x[i] * e[i], 0) / Math.sqrt(squares[k]))
    expectClose(diagnosticOf(study, 'residual'), residuals, 1e-7)
    expectClose(
      diagnosticOf(study, 'leverage'),
      squares.map((part) => part / squares.reduce((a, c) => a + c))
    )
  }
  fc.assert(fc.property(anyStudy, check), { numRuns: 8 })
})

test('in a larger study, where deletions come from the series, they are still those of refits', () => {
  const study = studyOf(simulatedMonths(5, 700), 'customer')
  const full = study.fit.coefficients[0]
  const refits = [0, 1, 2, 50, 311, 699].map((index) => {
    const { coefficients } = fitOf(study.regression, new Float64Array(700).fill(1).with(index, 0))
    return [study.fit.withoutEach()[index] - full, coefficients[0] - full]
  })
  expectClose(
    refits.map(([series, refit]) => series / refit),
    refits.map(() => 1),
    1e-7
  )
})

test('a curve and a search for fragility are those of a refit after every removal', async () => {
  const check = async ([seed, effects]) => {
    const rows = simulatedMonths(seed, 21)
    const [study, ids] = [studyOf(rows, effects), idsOf(rows)]
    const rateWithout = (gone: string[]) => -365 * bruteFit(without(rows, gone), effects).b
    const curve = curveOf(study, 'dfbetas')
    const order = Array.from(curve.rows, (row) => ids[row])
    expectClose(
      curve.estimate,
      order.map((_, k) => rateWithout(order.slice(0, k)))
    )
    const { removed, path } = await awaitFragility(study, -1000)
    const gone: string[] = []
    for (const [k, row] of removed.entries()) {
      const rates = ids.map((id) => (gone.includes(id) ? Infinity : rateWithout([...gone, id])))
      expectClose([path[k]], [Math.min(...rates)])
      gone.push(ids[row])
    }
    expect(gone).toHaveLength(2)
  }
  await fc.assert(fc.asyncProperty(anyStudy, check), { numRuns: 4 })
})

test.each(['hc1', 'hc3'])(
  'a screen equals the study of those it leaves, and a cut weight a decision (%s)',
  (errors) => {
    const rows = simulatedMonths(9, 90)
    const study = studyOf(rows, 'customer', { errors })
    const rules = [{ measure: 'dfbetas', cutoff: 'low' }] as const
    for (const weight of [0, 0.3]) {
      const outcome = scenarioOutcome(study, { steps: [{ rules, weight }] })
      const ids = Array.from(outcome.flagged, (row) => study.customers.ids.idAt(row))
      const decisions = ids.map((id) => ({ id, action: 'weight', weight, reason: '' }))
      const same = weight
        ? studyOf(rows, 'customer', { errors }, { decisions })
        : studyOf(without(rows, ids), 'customer', { errors })
      expect(ids.length).toBeGreaterThan(0)
      expectClose(Object.values(outcome.headline!), Object.values(headlineOf(same)))
    }
  }
)

test('a draw’s copies of customers are screened as if they were written out', () => {
  const rows = simulatedMonths(3, 60)
  const [ids, { pick }] = [idsOf(rows), randomOf(1)]
  const drawn = ids.map(() => pick(ids))
  const counts = Float64Array.from(ids, (id) => drawn.filter((other) => other === id).length)
  const written = drawn.flatMap((id, k) => rows.filter((row) => row.id === id).map((row) => ({ ...row, id: `D${k}` })))
  const scenario = { steps: [{ rules: [{ measure: 'rstudent', cutoff: 'low' }], passes: 3 }] } as const
  const figures = (passes) => passes.flatMap(({ flagged, n, estimate }) => [flagged, n, estimate])
  const { passes } = runSteps(prepareSteps(studyOf(rows, 'customer'), scenario), { counts })
  expect(passes[0].flagged).toBeGreaterThan(0)
  expectClose(figures(passes), figures(scenarioOutcome(studyOf(written, 'customer'), scenario).passes))
})

test('without a giant, or the only customer who has a month or a term, the rest give their own fit', () => {
  const rows = simulatedMonths(4, 40).map((row) => ({
    ...row,
    claim: row.id === 'C1' ? 1e5 * row.claim : row.claim,
    month: row.id === 'C2' && row.month === '2021-01' ? '2020-12' : row.month,
    pool: row.id === 'C4' ? row.heating ** 2 : 0
  }))
  const terms = ['pool', { product: ['after', 'claim'] }, 'heating', { category: 'month' }]
  const study = studyOf(rows, 'customer', { terms })
  for (const id of ['C1', 'C2', 'C4']) {
    const expected = headlineOf(studyOf(without(rows, [id]), 'customer', { terms }))
    const { headline } = scenarioOutcome(study, { steps: [{ rules: [{ ids: [id] }] }] })
    expectClose([headline!.estimate, headline!.se], [expected.estimate, expected.se], 1e-6)
    expectClose([-365 * study.fit.withoutEach()[study.customers.ids.rowOf(id)]], [expected.estimate], 1e-6)
  }
})

test('the same regression with another outcome is the fit to that outcome', () => {
  const rows = simulatedMonths(6, 30)
  const { regression } = studyOf(rows, 'customer')
  const other = fitOf(withOutcome(regression, observationsOf(regression).outcome.map(Math.log)))
  const { fit } = studyOf(rows, 'customer', { outcome: { log: 'usage' } })
  expectClose([...other.coefficients, ...other.errors('hc3')], [...fit.coefficients, ...fit.errors('hc3')])
})
