import { basisOf } from '@main/stats/basis'
import { greedyDeletions } from '@main/stats/greedy-deletion'
import { influenceOf, sensitivitiesOf } from '@main/stats/influence'
import { refit } from '@main/stats/refit'
import { freshBuffers, reusedBuffers, startingWeighting } from '@main/stats/weighting'
import { expect, test } from 'vitest'
import { randomOf } from '../../scripts/random.mts'

const n = 8000
const limit = n / 10
const kept = Int32Array.from({ length: n / 20 }, (_, k) => 20 * k)

/** With no shortlist: every row is weighed again after every removal. */
function plainSearch(basis, direction: number) {
  const buffers = reusedBuffers(freshBuffers(n))
  const weighting = startingWeighting(buffers)
  return Array.from({ length: limit }, () => {
    const influence = influenceOf(refit(basis, weighting.weights), weighting, buffers)
    const { residual, leverage } = influence
    const gains = sensitivitiesOf(influence, 1).sensitivity.map(
      (sensitivity, i) => (-direction * sensitivity * residual[i]) / (1 - leverage[i])
    )
    for (const index of kept) gains[index] = 0
    weighting.weights[gains.indexOf(gains.reduce((most, gain) => Math.max(most, gain)))] = 0
    weighting.n--
    return refit(basis, weighting.weights).coefficients[1]
  })
}

const { normal, uniform } = randomOf(7)
const kinds = {
  normal,
  'heavy-tailed': () => normal() / (0.02 + uniform()),
  'often tied': () => Math.round(normal())
}

test.each(Object.entries(kinds))('shortlists within shortlists miss no row of %s data', (_, draw) => {
  const [x, z, outcome] = [0, 1, 2].map(() => Float64Array.from({ length: n }, draw))
  const rows = Int32Array.from(x.keys())
  const basis = basisOf({ rows, columns: [new Uint8Array(n).fill(1), x, z], outcome })
  for (const direction of [-1, 1]) {
    const { path } = greedyDeletions({ basis, column: 1, target: 100 * direction, limit, kept })
    expect(path).toEqual(plainSearch(basis, direction).map((coefficient) => expect.closeTo(coefficient, 10)))
  }
})
