import { nearestNeighbours } from '@main/bills/matching/nearest'
import { mean, range, sum } from 'd3-array'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { randomOf } from '../../scripts/random.mts'

/** Straight from the definition: every distance, every time. */
function bruteForce({ rows, values, width }, seekers, stratumOf, neighbours) {
  const chosen = seekers.map(() => [])
  const taken = new Set()
  const turns = range(seekers.length).sort((a, b) => mean(seekers[b].usage) - mean(seekers[a].usage) || a - b)
  for (let round = 0; round < neighbours; round++)
    for (const turn of turns) {
      const { row, columns, usage, needed } = seekers[turn]
      const [nearest] = range(rows.length)
        .filter((k) => !taken.has(k) && stratumOf[rows[k]] === stratumOf[row])
        .filter((k) => [...columns, ...needed].every((column) => !Number.isNaN(values[k * width + column])))
        .map((k) => ({ k, squares: sum(columns, (column: number, j) => (values[k * width + column] - usage[j]) ** 2) }))
        .sort((a, b) => a.squares - b.squares || a.k - b.k)
      if (!nearest) continue
      taken.add(nearest.k)
      chosen[turn].push(rows[nearest.k])
    }
  return chosen
}

test('matches are those of a search through everyone, with ties, gaps, strata and a pool that runs out', () => {
  const settings = fc.record({
    seed: fc.nat(),
    participants: fc.integer({ min: 1, max: 90 }),
    candidates: fc.integer({ min: 1, max: 250 }),
    months: fc.constantFrom(1, 2, 3, 12),
    strata: fc.integer({ min: 1, max: 3 }),
    neighbours: fc.integer({ min: 1, max: 3 }),
    // A coarse step makes many distances equal.
    step: fc.constantFrom(1e-9, 1, 10),
    gaps: fc.constantFrom(0, 0.03)
  })
  fc.assert(
    fc.property(settings, ({ seed, participants, candidates, months, strata, neighbours, step, gaps }) => {
      const { normal, uniform, chance } = randomOf(seed)
      const width = months + 4
      const home = (size) => {
        const [level, wave] = [size * Math.exp(normal(0, 0.4)), uniform(0, 0.5)]
        const exact = range(width).map((month) => level * (1 + wave * Math.cos(month / 2) + normal(0, 0.05)))
        return exact.map((value) => (chance(gaps) ? NaN : step * Math.round(value / step)))
      }
      const rows = Int32Array.from(range(candidates), (k) => participants + k)
      const pool = { rows, width, values: Float64Array.from(range(candidates).flatMap(() => home(30))) }
      const seekers = range(participants).flatMap((row) => {
        const [own, first] = [home(40), Number(chance(0.3))]
        const columns = range(first, first + months).filter((month) => !Number.isNaN(own[month]))
        const usage = columns.map((month) => own[month])
        return columns.length > 0 ? [{ row, columns, usage, needed: [first + months + 1] }] : []
      })
      const stratumOf = Int32Array.from(range(participants + candidates), () => uniform(0, strata))
      const sets = nearestNeighbours(pool, seekers, stratumOf, neighbours)
      expect(sets.map(({ to }) => to)).toEqual(bruteForce(pool, seekers, stratumOf, neighbours))
    }),
    { numRuns: 150 }
  )
})
