import { fitOf } from '@main/regression/regression'
import { yearly, yearlyRegression } from '@main/regression/yearly/yearly'
import { categoryOf } from '@main/stats/absorb'
import { diagnosticKeys } from '@shared/diagnostics'
import { describe, expect, test } from 'vitest'
import { bruteFit, designOf, expectClose, simulatedRows } from './brute-force'

const levels = 9
const levelOf = (i) => Math.floor(levels * ((i * 0.618034) % 1) ** 1.5)

/** The same model with plain columns, and with its category held as one 1 to a row. A term lies on each side of it. */
function twins(hasIntercept, n = 700, more = () => []) {
  const rows = simulatedRows(8642, n, 3).map(({ x, y, w }, i) => {
    const dummies = Array.from({ length: levels }, (_, level) => +(levelOf(i) === level)).slice(+hasIntercept)
    return { x: [...(hasIntercept ? [1] : []), x[1], ...dummies, x[2], ...more(i)], y: y + levelOf(i), w }
  })
  const design = designOf(rows)
  const places = Array.from({ length: levels }, (_, level) => (hasIntercept && level === 0 ? 0 : level + 1))
  const category = categoryOf(design.columns, places, hasIntercept)
  const [plain, absorbed] = [design, { ...design, category }].map((own) =>
    yearlyRegression(own, +hasIntercept, hasIntercept)
  )
  return { rows, plain, absorbed }
}

describe.each([true, false])('with an intercept: %s', (hasIntercept) => {
  const { rows, plain, absorbed } = twins(hasIntercept)
  const weightings = {
    everyone: () => 1,
    'uneven weights': (i) => i % 4,
    'a level gone': (i) => +(levelOf(i) !== 3),
    'the first level gone': (i) => +(levelOf(i) !== 0),
    'a level of one': (i) => +(levelOf(i) !== 4 || i === rows.findIndex((_, k) => levelOf(k) === 4))
  }

  test('the fit is one from scratch, and R² and inflation are those of plain columns', () => {
    expect(absorbed.basis.absorbed).toBeDefined()
    const [expected, fit] = [fitOf(plain), fitOf(absorbed)]
    expectClose(fit.coefficients, bruteFit(rows).b)
    expectClose(Object.values(fit.goodness()), Object.values(expected.goodness()))
    expectClose(fit.inflation(), expected.inflation())
    const [wanted, found] = [plain, absorbed].map((own) =>
      yearly.searchDeletions(own, { target: 9, limit: 30, kept: [] })
    )
    expect(found.removed).toEqual(wanted.removed)
  })

  test.each(Object.entries(weightings))('%s: every figure is that of plain columns', (_, weightOf) => {
    const weights = Float64Array.from(rows.keys(), weightOf)
    const [expected, fit] = [plain, absorbed].map((regression) => fitOf(regression, weights))
    const figures = (own) => [
      ...own.coefficients,
      ...own.residuals(),
      ...own.errors('hc3'),
      own.headlineError('hc1'),
      ...diagnosticKeys.flatMap((key) => [...own.diagnostics.values(key, { column: 4, sign: 1 })])
    ]
    expectClose(figures(fit), figures(expected), 1e-7)
  })

  test.each(['huber', 'mm'])('%s too, with a level gone', (estimator) => {
    const weights = Float64Array.from(rows.keys(), weightings['a level gone'])
    const [expected, fit] = [plain, absorbed].map((regression) => fitOf(regression, weights).robust({ estimator }))
    expectClose(
      [...fit.coefficients, ...fit.se, fit.scale],
      [...expected.coefficients, ...expected.se, expected.scale],
      1e-6
    )
  })
})

test('of a category and a later term that it explains, the term is still the redundant one', () => {
  const { plain, absorbed } = twins(true, 200, (i) => [levelOf(i) ** 2])
  expect(absorbed.redundant).toEqual(plain.redundant)
  expect(absorbed.redundant.indexOf(true)).toBe(absorbed.redundant.length - 1)
})
