import { fitOf } from '@main/regression/regression'
import { yearlyRegression } from '@main/regression/yearly/yearly'
import { categoryOf } from '@main/stats/absorb'
import { byBlock } from '@main/stats/blocks'
import { tiledPart } from '@main/stats/basis'
import { describe, expect, test } from 'vitest'
import { bruteFit, designOf, expectClose, simulatedRows } from './brute-force'

const [n, headline] = [401_003, 8]
const levels = [0, 1, 2, 3, 4, 5, 6, 7]

/** Eight levels and nine terms. The last level lies only in the last rows, so most blocks lack one column. */
const rows = simulatedRows(2468, n, 10).map(({ x: [, ...terms], y, w }, i) => {
  const level = i > n - 5000 ? 7 : i % 7
  return { x: [...levels.map((own) => +(own === 0 || own === level)), ...terms], y: y + level, w }
})
const weights = Float64Array.from(rows.keys(), (i) => +(i % 11 !== 0 && (i < 50_000 || i > 160_000)))
const expected = bruteFit(rows.filter((_, i) => weights[i] > 0))

function expectedErrors() {
  const { x, e, h, s, p, unscaled } = expected
  const sensitivities = x.mmul(unscaled.getColumnVector(headline)).to1DArray()
  const root = (divisor) => Math.sqrt(e.reduce((sum, own, i) => sum + ((sensitivities[i] * own) / divisor(i)) ** 2, 0))
  const hc1 = root(() => 1) * Math.sqrt(e.length / (e.length - p))
  return [s * Math.sqrt(unscaled.get(headline, headline)), hc1, root((i) => 1 - h[i])]
}

const design = designOf(rows)
const twice = design.columns[9].map((value) => 2 * value)

describe.each([
  ['plain columns', design, []],
  ['a category held as one 1 to a row', { ...design, category: categoryOf(design.columns, levels, true) }, []],
  ['a redundant column', { ...design, columns: [...design.columns, twice] }, [NaN]]
])('a design of several blocks, with %s', (_, own, redundant) => {
  test('has the coefficients and errors of a fit from scratch, with whole blocks left out', () => {
    const regression = yearlyRegression(own, headline, true)
    const count = { name: 'count', run: () => 1 }
    expect(byBlock(count, tiledPart(regression.basis).design, () => 0).length).toBeGreaterThan(5)
    expect(Boolean(regression.basis.absorbed)).toBe('category' in own)
    const fit = fitOf(regression, weights)
    expectClose(fit.coefficients, [...expected.b, ...redundant])
    expectClose(
      ['classical', 'hc1', 'hc3'].map((kind) => fit.headlineError(kind)),
      expectedErrors()
    )
  })
})
