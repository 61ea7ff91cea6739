import { answer } from '@main/engine/answer'
import { rehearsalOf } from '@main/study/rehearsal/rehearsal'
import { meanAndSd } from '@main/stats/quantile'
import { expect, test } from 'vitest'
import { randomOf } from '../../../scripts/random.mts'
import { inputsOf } from '../../import/inputs'
import { csvOf } from '../studies'
import { monthlyPlan } from './programs'

/** Half take part, with very uneven savings. Noise drifts from month to month, which single rows would not show. */
function monthsOf(seed: number, customers = 300) {
  const [terms, luck] = [randomOf(1), randomOf(seed)]
  const sd = Math.sqrt(Math.log(2))
  return Array.from({ length: customers }, (_, k) => {
    const [level, start] = [30 * Math.exp(terms.normal(0, 0.3)), 3 + (k % 3)]
    const claim = k % 2 ? Math.round(level * terms.uniform(30, 70)) : 0
    const rate = 0.8 * Math.exp(luck.normal(-(sd ** 2) / 2, sd))
    let drift = 0
    return Array.from({ length: 8 }, (_, t) => {
      drift += luck.normal(0, 0.8)
      const [after, heating] = [Number(t >= start), terms.uniform(0, 10)]
      const usage = level + 0.5 * heating + Math.sin(t) - (rate * after * claim) / 365 + drift
      return { id: `C${k}`, month: `2022-0${t + 1}`, after, claim, heating, usage }
    })
  }).flat()
}

const scenarios = [
  { name: 'Full sample' },
  { name: 'Residuals', steps: [{ rules: [{ measure: 'rstudent', cutoff: 'low' }] }] },
  { name: 'Usage', steps: [{ rules: [{ variable: 'usage', percentile: 5 }] }] }
]
const inputsFor = (rows) => inputsOf(csvOf(rows), monthlyPlan({}, { participant: 'claim', scenarios }))
const settings = { rate: 0.8, unevenness: [1], runs: 150 }

test('a monthly rehearsal predicts the bias and spread that fresh programs show', async () => {
  const { rows, isBlind } = await rehearsalOf(inputsFor(monthsOf(2)), settings)
  const estimates = scenarios.map(() => new Float64Array(80))
  for (let program = 0; program < 80; program++) {
    const inputs = inputsFor(monthsOf(100 + program))
    for (const [k, scenario] of scenarios.entries()) {
      estimates[k][program] = (await answer('scenarioFit', inputs, scenario)).headline.estimate
    }
  }
  expect(isBlind).toBe(true)
  estimates.map(meanAndSd).forEach(({ mean, sd }, k) => {
    const [{ bias, spread }] = rows[k].accuracy
    expect(Math.abs(bias - (mean - 0.8)), scenarios[k].name).toBeLessThan(0.035)
    expect(Math.abs(spread / sd - 1), scenarios[k].name).toBeLessThan(0.3)
  })
  expect(rows[1].accuracy[0].bias).toBeLessThan(-0.08)
})

test('it reads no participant’s months after the work', async () => {
  const months = monthsOf(2)
  const spoiled = months.map((row, k) => (row.claim && row.after ? { ...row, usage: k } : row))
  const [real, blind] = await Promise.all(
    [months, spoiled].map((rows) => rehearsalOf(inputsFor(rows), { ...settings, runs: 8 }))
  )
  const biases = ({ rows }) => rows.map(({ accuracy }) => accuracy[0].bias)
  expect(biases(blind)).toEqual(biases(real).map((bias) => expect.closeTo(bias, 8)))
})

test('a screen that removes monthly savings is found out', async () => {
  const { highSavers } = await answer('scenarioFit', inputsFor(monthsOf(3, 1500)), scenarios[1])
  expect(highSavers.removesSavings).toBe(true)
})
