import { customerPage } from '@main/study/compare/customer-list'
import { cutoffCurve, roundBetween } from '@main/study/compare/cutoff-curve'
import { scenarioFit } from '@main/study/compare/scenario-fit'
import { curveOf } from '@main/study/scenarios/curve'
import { studyOf } from '@main/study/study'
import { diagnosticKeys } from '@shared/diagnostics'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { claimsOf, customersOf, programInputs, rateOf, scoresOf } from './program'

const anyProgram = fc.tuple(fc.nat(), fc.integer({ min: 24, max: 60 })).map(([seed, size]) => customersOf(seed, size))

test('every point equals a refit without the customers beyond its cutoff', () => {
  fc.assert(
    fc.property(anyProgram, fc.constantFrom('leverage', 'rstudent', 'dffits'), (customers, measure) => {
      const scores = scoresOf(customers)
      const { points } = cutoffCurve(studyOf(programInputs(customers)), measure)
      expect(points).toHaveLength(Math.floor(customers.length / 2) + 1)
      for (const point of points) {
        const left = customers.filter((_, row) => scores[row][measure] <= point.cutoff)
        expect(left).toHaveLength(customers.length - point.removed)
        expect(point.estimate).toBeCloseTo(rateOf(left), 7)
        expect(point.claimedRemoved).toBeCloseTo(1 - claimsOf(left) / claimsOf(customers), 10)
      }
    }),
    { numRuns: 15 }
  )
})

test('a point made into a scenario gives that point, also with tied scores and decisions', async () => {
  await fc.assert(
    fc.asyncProperty(anyProgram, fc.constantFrom(...diagnosticKeys), async (customers, measure) => {
      const twins = customers.slice(0, 12).map((customer) => ({ ...customer, id: `${customer.id}b` }))
      const inputs = programInputs([...customers, ...twins], {
        decisions: [
          { id: 'K14', action: 'exclude' },
          { id: 'K16', action: 'keep' }
        ]
      })
      for (const point of cutoffCurve(studyOf(inputs), measure).points) {
        const fit = await scenarioFit(inputs, { steps: [{ rules: [{ measure, cutoff: point.cutoff }] }] })
        expect(fit.removed).toBe(point.removed + 1)
        expect(fit.headline?.estimate).toBeCloseTo(point.estimate!, 7)
        expect(fit.claimedRemoved).toBeCloseTo(point.claimedRemoved!, 10)
      }
    }),
    { numRuns: 25 }
  )
})

test('the marks are the low and high cutoffs, and the largest jump names its customer', async () => {
  const customers = customersOf(3, 80)
  Object.assign(customers[10], { claimed: 9000, post: 4 * customers[10].pre })
  const study = studyOf(programInputs(customers))
  const { marks, jumps } = cutoffCurve(study, 'dffits')
  const beyond = (cutoff) => scoresOf(customers).filter(({ dffits }) => dffits > cutoff).length
  const [low, high] = [2 * Math.sqrt(3 / 80), Math.sqrt(3)]
  expect(marks).toEqual([
    { name: 'high', cutoff: high, removed: beyond(high) },
    { name: 'low', cutoff: low, removed: beyond(low) }
  ])
  expect(jumps[0]).toMatchObject({ id: 'K10', row: 10, removed: 1 })
  expect(jumps[0].to).toBeCloseTo(rateOf(customers.toSpliced(10, 1)), 8)
  const page = await customerPage(study, { kind: 'curve', measure: 'dffits', removed: 3 }, { first: 0, count: 10 })
  expect(page.customers.map(({ id }) => id).slice(2)).toEqual(['K10'])
})

test('a long curve is thinned without losing its start, its end or its extremes', () => {
  const study = studyOf(programInputs(customersOf(5, 30_000)))
  const { estimate } = curveOf(study, 'dfbetas')
  const { points } = cutoffCurve(study, 'dfbetas')
  const drawn = points.map((point) => point.estimate!)
  expect(points.length).toBeLessThan(1600)
  expect(points.slice(0, 150).map(({ removed }) => removed)).toEqual([...Array(150).keys()])
  expect(points.at(-1)?.removed).toBe(15_000)
  expect([Math.min(...drawn), Math.max(...drawn)]).toEqual([Math.min(...estimate), Math.max(...estimate)])
})

test('a cutoff is as round as its two neighbours allow', () => {
  expect([roundBetween(0.1873, 0.2031), roundBetween(0.2031, 0.2113), roundBetween(4.7, Infinity)]).toEqual([
    0.2, 0.21, 7
  ])
  fc.assert(
    fc.property(
      fc.double({ min: 0, max: 1e6, noNaN: true }),
      fc.double({ min: 1e-9, max: 1e3, noNaN: true }),
      (low, gap) => {
        const round = roundBetween(low, low + gap)
        return round >= low && round < low + gap
      }
    )
  )
})
