import { answer } from '@main/engine/answer'
import { comparisonOf } from '@main/study/compare/comparison'
import { rehearsalOf } from '@main/study/rehearsal/rehearsal'
import { summaryOf } from '@shared/compare/summary'
import { verdictOf } from '@shared/rehearsal/verdict'
import { describe, expect, test } from 'vitest'
import { randomOf } from '../../scripts/random.mts'
import { inputsOf } from '../import/inputs'
import { csvOf } from './studies'

/** Half take part. Noise is 4% of size, and each participant's rate is lognormal around 0.8. */
function programOf(seed: number, unevenness: number, size = 600) {
  const [terms, luck] = [randomOf(1), randomOf(seed)]
  const sd = Math.sqrt(Math.log(1 + unevenness ** 2))
  return Array.from({ length: size }, (_, row) => {
    const pre = Math.round(10_000 * Math.exp(terms.normal(0, 0.4)))
    const claimed = row % 2 ? Math.round(pre * terms.uniform(0.08, 0.2)) : 0
    const rate = 0.8 * Math.exp(luck.normal(-(sd ** 2) / 2, sd))
    return { id: `K${row}`, pre, claimed, post: 200 + 0.97 * pre - rate * claimed + luck.normal(0, 0.04 * pre) }
  })
}

const model = { outcome: 'post', terms: ['pre', 'claimed'], headline: { term: 'claimed', scale: -1 } }
const screen = (name, rule) => ({ name, steps: [{ rules: [rule] }] })
const scenarios = [
  { name: 'Full sample' },
  screen('DFFITS', { measure: 'dffits', cutoff: 'low' }),
  screen('Change', { variable: { change: ['pre', 'post'] }, min: -0.25, max: 0.25 }),
  { name: 'Huber', estimator: 'huber' }
]
const inputsFor = (table, plan = {}) =>
  inputsOf(csvOf(table), {
    id: 'id',
    participant: 'claimed',
    claimed: 'claimed',
    usageBefore: 'pre',
    model,
    scenarios,
    ...plan
  })
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length
const settings = { rate: 0.8, unevenness: [0, 1], runs: 150 }
const table = programOf(2, 0.5)

test('from one file, it predicts the bias and spread that fresh programs show, a rule on the outcome included', async () => {
  const { rows } = await rehearsalOf(inputsFor(table), { ...settings, runs: 300 })
  for (const [place, unevenness] of settings.unevenness.entries()) {
    const fresh = Array.from({ length: 150 }, (_, seed) => inputsFor(programOf(100 + seed, unevenness)))
    const estimates = scenarios.map(() => [])
    for (const inputs of fresh) {
      for (const [k, scenario] of scenarios.entries())
        estimates[k].push((await answer('scenarioFit', inputs, scenario)).headline.estimate)
    }
    estimates.forEach((found, k) => {
      const { bias, spread, miss } = rows[k].accuracy[place]
      const sd = Math.sqrt(mean(found.map((estimate) => (estimate - mean(found)) ** 2)))
      expect(Math.abs(bias - (mean(found) - 0.8)), scenarios[k].name).toBeLessThan(0.02)
      expect(Math.abs(spread / sd - 1), scenarios[k].name).toBeLessThan(0.25)
      expect(miss).toBeCloseTo(Math.hypot(bias, spread), 3)
    })
  }
  expect(rows[2].accuracy[1].bias).toBeLessThan(-0.1)
})

test('participants’ usage after makes no difference to it', async () => {
  const spoiled = table.map((customer, row) => (customer.claimed ? { ...customer, post: row ** 2 } : customer))
  const [real, blind] = await Promise.all(
    [table, spoiled].map((rows) => rehearsalOf(inputsFor(rows), { ...settings, runs: 20 }))
  )
  expect(blind.isBlind).toBe(true)
  const figures = ({ rows }) => rows.flatMap(({ accuracy }) => accuracy.flatMap(({ bias, spread }) => [bias, spread]))
  expect(figures(blind)).toEqual(figures(real).map((figure) => expect.closeTo(figure, 10)))
})

test('with few in the comparison group it is not blind, and still finds the planted answer', async () => {
  const few = table.filter(({ claimed }, row) => claimed || row < 100)
  const { isBlind, noiseCustomers, rows } = await rehearsalOf(inputsFor(few), { ...settings, rate: 1.3 })
  expect([isBlind, noiseCustomers]).toEqual([false, few.length])
  expect(Math.abs(rows[0].accuracy[0].bias)).toBeLessThan(0.02)
})

test('runs that arrive in stages end where one request does', async () => {
  const inputs = inputsFor(table, { seed: 5 })
  const early = await rehearsalOf(inputs, { ...settings, runs: 30 }, { leastSquares: 8, robust: 0 })
  expect(early.rows.map(({ runs }) => runs)).toEqual([8, 8, 8, 0])
  expect(verdictOf(early)).toBeUndefined()
  const afresh = await rehearsalOf(inputsFor(table, { seed: 5, spareGroups: true }), { ...settings, runs: 30 })
  expect(await rehearsalOf(inputs, { ...settings, runs: 30 })).toEqual(afresh)
})

test('what cannot be rehearsed says why, and the rest is', async () => {
  const withSavings = table.map((customer) => ({ ...customer, saved: customer.pre - customer.post }))
  const plan = {
    design: { kind: 'custom', pre: 'pre', post: 'post', measured: 'saved' },
    scenarios: [
      screen('Picked', { ids: ['K1'] }),
      screen('Saved', { variable: 'saved', sd: 3 }),
      screen('None', { variable: 'pre', max: 0 })
    ]
  }
  const { rows } = await rehearsalOf(inputsFor(withSavings, plan), { ...settings, runs: 4 })
  expect(rows.map(({ problem }) => problem)).toEqual([
    null,
    expect.stringContaining('picked by hand'),
    expect.stringContaining('real usage after'),
    expect.stringContaining('4 of 4 runs')
  ])
})

describe('other models', () => {
  const centred = (term) => ({ product: ['participant', { centred: [term, 'participant'] }] })
  const twoStage = {
    outcome: 'post',
    terms: ['participant', 'pre', centred('pre'), centred('claimed')],
    headline: { term: 'participant', scale: -1, per: 'claimed' }
  }
  const bySize = { rate: 0.8, unevenness: [0], bySize: true, runs: 200 }

  test('size weights win where savings are alike, and lose where the rate falls with size', async () => {
    const savedModels = [{ name: 'Weighted', model: { ...model, weights: { power: ['pre', -2] } } }]
    const { rows } = await rehearsalOf(inputsFor(table, { scenarios: [], model: twoStage, savedModels }), bySize)
    const [full, weighted] = rows.map(({ accuracy }) => accuracy)
    expect(Math.abs(full[1].bias)).toBeLessThan(0.01)
    expect(Math.abs(weighted[0].bias)).toBeLessThan(0.01)
    expect(weighted[0].spread).toBeLessThan(full[0].spread)
    expect(weighted[1].bias).toBeGreaterThan(0.05)
  })

  test('an outcome of savings is planted too, and a rule on usage after sees it', async () => {
    const savings = {
      outcome: { difference: ['pre', 'post'] },
      terms: ['pre', 'claimed'],
      headline: { term: 'claimed' }
    }
    const quick = { ...settings, runs: 100 }
    const [asSavings, asUsage] = await Promise.all(
      [savings, model].map((model) => rehearsalOf(inputsFor(table, { model }), quick))
    )
    expect(asSavings.rows[2].accuracy[1].bias).toBeCloseTo(asUsage.rows[2].accuracy[1].bias, 8)
  })
})

test('it recommends the full sample over screens that cut uneven savings, and the summary sets those apart', async () => {
  const inputs = inputsFor(table, { rehearsal: settings })
  const { recommended, marked } = verdictOf(await rehearsalOf(inputs, settings))
  expect(recommended.row.name).toBe('Full sample')
  expect(marked.map(({ row }) => row.name)).toContain('Change')
  const comparison = await comparisonOf(inputs)
  expect(comparison.rows[2].mark).toBe('missesMore')
  const summary = summaryOf(inputs.plan, comparison).join(' ')
  expect(summary).not.toContain('(Change)')
  expect(summary).toContain('missed by much more than the full sample')
})

test('of those that the runs cannot tell apart, the simplest is recommended', () => {
  const row = (name, kind, scenario, miss) => ({ name, kind, scenario, accuracy: [{ miss, missError: 0.002 }] })
  const verdictFor = (fullMiss) =>
    verdictOf({
      isComplete: true,
      rows: [
        row('Full', 'fullSample', {}, fullMiss),
        row('Huber', 'scenario', scenarios[3], 0.05),
        row('DFFITS', 'scenario', scenarios[1], 0.053)
      ]
    }).recommended.row.name
  expect([0.054, 0.07].map(verdictFor)).toEqual(['Full', 'DFFITS'])
})

test('on the real data, a screen that cuts uneven savings is found out, and one that cuts noise is not', async () => {
  const residuals = { steps: [{ rules: [{ measure: 'rstudent', cutoff: 'low' }] }] }
  const finding = async (unevenness) =>
    (await answer('scenarioFit', inputsFor(programOf(3, unevenness, 3000)), residuals)).highSavers
  expect(await finding(1)).toMatchObject({ removesSavings: true })
  expect(await finding(0)).toMatchObject({ removesSavings: false })
})
