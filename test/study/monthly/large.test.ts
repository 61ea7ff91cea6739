import { decompose } from '@main/regression/monthly/decompose'
import { MonthlyFit } from '@main/regression/monthly/monthly-fit'
import { Solution } from '@main/regression/monthly/solution'
import { freshBuffers, startingWeighting } from '@main/stats/weighting'
import { range } from 'd3-array'
import { Matrix, inverse } from 'ml-matrix'
import { expect, test } from 'vitest'
import { randomOf } from '../../../scripts/random.mts'
import { expectClose } from '../../stats/brute-force'

const [kinds, periods, terms] = [7, 9, 9]
const { uniform, normal } = randomOf(5)
/** Customers of different lengths, so that runs of rows end anywhere. */
const originals = range(kinds).map((kind) =>
  range(periods - (kind % 3)).map((level) => ({
    level,
    root: uniform(0.5, 2),
    values: range(terms + 1).map(() => normal(kind, 1))
  }))
)

function fitOfCopies(copies: number) {
  const customers = kinds * copies
  const first = new Int32Array(customers + 1)
  for (let customer = 0; customer < customers; customer++)
    first[customer + 1] = first[customer] + originals[customer % kinds].length
  const once = originals.flat()
  const repeated = <Out extends Float64Array | Uint8Array>(out: Out, read): Out => {
    for (let at = 0, values = once.map(read); at < out.length; at += once.length) out.set(values, at)
    return out
  }
  const column = (j: number) => (out: Float64Array) => repeated(out, (row) => row.values[j])
  const decomposition = decompose({
    first,
    cells: { first: first.map((_, customer) => customer), starts: first },
    rootWeights: repeated(new Float64Array(first[customers]), (row) => row.root),
    levelOf: repeated(new Uint8Array(first[customers]), (row) => row.level),
    levelColumns: [-1, ...range(terms, terms + periods - 1)],
    others: range(terms).map((j) => ({ column: j, read: column(j) })),
    outcome: column(terms),
    size: terms + periods - 1,
    headline: 0,
    hasIntercept: false
  })
  const buffers = freshBuffers(customers)
  return new MonthlyFit(decomposition, Solution.under(decomposition), startingWeighting(buffers), buffers)
}

/** With a column for every level and kind of customer, whose rows count so many times. */
function bruteCoefficients(counts: number[]) {
  const rows = originals.flatMap((own, kind) => own.map((row) => ({ ...row, kind })))
  const scaled = (read) => new Matrix(rows.map((row) => read(row).map((x) => x * row.root * counts[row.kind] ** 0.5)))
  const x = scaled(({ values, level, kind }) => [
    ...values.slice(0, terms),
    ...range(1, periods).map((other) => Number(other === level)),
    ...range(kinds).map((other) => Number(other === kind))
  ])
  const y = scaled(({ values }) => [values[terms]])
  const all = inverse(x.transpose().mmul(x)).mmul(x.transpose().mmul(y))
  return all.getColumn(0).slice(0, terms + periods - 1)
}

test('a model too large to stay in the kernels’ memory is fitted, changed and jackknifed as a small one is', () => {
  const copies = 20_000
  const fit = fitOfCopies(copies)
  expect(fit.rows * (terms + 1)).toBeGreaterThan(10_000_000)
  const everyone = range(kinds).map(() => copies)
  const expected = bruteCoefficients(everyone)
  expectClose(fit.coefficients, expected)

  const shiftWithout = (kind: number) => expected[0] - bruteCoefficients(everyone.with(kind, copies - 1))[0]
  const without = fit.withoutEach()
  for (const customer of [0, 1, 512, 70_001, kinds * copies - 1])
    expect((fit.coefficients[0] - without[customer]) / shiftWithout(customer % kinds)).toBeCloseTo(1, 6)

  // Out of order, so that each is brought alone.
  const indices = range(3000).map((k) => kinds * ((k * 7919) % copies))
  const changed = fit.changed(fit.weighting, freshBuffers(0), { indices, amounts: new Float64Array(3000).fill(-1) })
  expectClose(changed.coefficients, bruteCoefficients(everyone.with(0, copies - 3000)))
})
