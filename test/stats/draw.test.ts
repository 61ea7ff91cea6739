import { draw } from '@main/stats/draw'
import { weightedMedian } from '@main/stats/quantile'
import { randomOf } from '@main/stats/random'
import { unitsOf } from '@main/study/bootstrap/units'
import { median, sum, variance } from 'd3-array'
import fc from 'fast-check'
import { expect, test } from 'vitest'

function draws(n, resampling, count = 20_000) {
  const [random, counts] = [randomOf(3), new Float64Array(n)]
  return Array.from({ length: count }, () => (draw(random, counts, resampling), [...counts]))
}

const oneStratum = (n, population) =>
  unitsOf(n, { of: new Int32Array(n), names: ['All'], populations: [population], others: [0] })

test.each([
  [2, 3],
  [3, 1000],
  [5, 8],
  [9, 10],
  [12, 240]
])(
  'draws of %i from a population of %i keep their size, and vary as a total of such a sample does',
  (n, population) => {
    const values = Array.from({ length: n }, (_, i) => (i + 1) ** 2)
    const all = draws(n, { units: oneStratum(n, population) })
    expect(new Set(all.map((counts) => sum(counts)))).toEqual(new Set([n]))
    const totals = all.map((counts) => sum(counts, (count, i) => count * values[i]))
    expect(variance(totals) / (n * (1 - n / population) * variance(values))).toBeCloseTo(1, 1)
  }
)

test.each([undefined, 6])('matched sets are drawn whole and within strata (subsample: %s)', (size) => {
  const sets = [7, 3, 7, -1, 3, -1, 7, 9]
  const strata = { of: [0, 1, 0, 0, 1, 1, 1, 1], names: ['a', 'b'], populations: [30, 50], others: [0, 0] }
  for (const units of [unitsOf(8, undefined, sets), unitsOf(8, strata, sets)]) {
    const all = draws(8, { size, units }, 300)
    expect(all.every((counts) => counts[0] === counts[2] && counts[0] === counts[6] && counts[1] === counts[4])).toBe(
      true
    )
    expect([all.some((counts) => counts[3] !== counts[5]), all.some(([first]) => first === 0)]).toEqual([true, true])
  }
  if (!size)
    expect(draws(8, { units: unitsOf(8, strata, sets) }, 50).every((counts) => counts[0] + counts[3] === 2)).toBe(true)
})

test('a weighted median is the median of the repeated values, in any unit of weight', () => {
  const pair = fc.tuple(fc.integer({ min: 0, max: 12 }), fc.integer({ min: 1, max: 4 }))
  fc.assert(
    fc.property(fc.array(pair, { minLength: 1 }), (pairs) => {
      const scaled = pairs.flatMap(([value, copies]) => [value, copies / 7])
      const found = weightedMedian(Float64Array.from(scaled), 0, sum(pairs, ([, copies]) => copies) / 7)
      expect(found).toBe(median(pairs.flatMap(([value, copies]) => Array(copies).fill(value))))
    })
  )
})
