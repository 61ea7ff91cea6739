import { programResultsOf } from '@main/study/results/program'
import { sum } from 'd3-array'
import { expect, test } from 'vitest'
import { monthlyStudy, simulatedMonths } from './programs'

const term = { product: ['after', 'participant'] }
const model = { terms: [term, 'heating', { category: 'month' }], headline: { term, scale: -365 } }
const staggered = simulatedMonths(3, 60)
const resultsFor = async (rows) =>
  (await programResultsOf(monthlyStudy(rows, model, { participant: 'claim' }), {}))!.figures

test('a trial’s total counts the days that participants’ accounts were open after its start', async () => {
  const trial = staggered.map((row) => ({ ...row, after: Number(row.month >= '2021-04') }))
  const { total, perParticipant } = await resultsFor(trial)
  const days = sum(
    trial.filter(({ claim, after }) => claim && after),
    ({ days }) => days
  )
  expect(total?.estimate).toBeCloseTo((perParticipant!.estimate * days) / 365, 6)
})

const figuresUnder = async (headline, rows = staggered, more = {}) => {
  const own = { terms: [headline.term, 'heating', { category: 'month' }], headline }
  return (await programResultsOf(monthlyStudy(rows, own, { participant: 'claim', ...more }), {}))?.figures
}
const monthsAfter = { panel: { effects: 'none' }, include: [{ variable: 'after', min: 1 }] }

test('savings per participant over their mean claim are a rate', async () => {
  const { total, claimed } = await resultsFor(staggered)
  const { rate } = await figuresUnder({ term, scale: -365, per: 'claim' })
  expect(rate.estimate).toBeCloseTo(total.estimate / claimed, 9)
})

test('a claim for each day gives the same rate, and its root gives no total', async () => {
  const rateOf = async (amount, scale) => (await figuresUnder({ term: { product: ['after', amount] }, scale }))?.rate
  expect((await rateOf({ ratio: ['claim', 365] }, -1)).estimate).toBeCloseTo((await rateOf('claim', -365)).estimate, 9)
  expect(await rateOf({ power: ['claim', 0.5] }, -365)).toBeUndefined()
})

test('a slope across participants alone is not scaled to a total', async () => {
  const own = staggered.filter(({ claim }) => claim)
  expect(await figuresUnder({ term: 'claim', scale: -365 }, own, monthsAfter)).toMatchObject({
    rate: null,
    total: null
  })
})

test('the months after staggered work are no trial', async () => {
  const { total, perParticipant } = await figuresUnder({ term: 'participant', scale: -365 }, staggered, monthsAfter)
  expect(total.estimate).toBeCloseTo(40 * perParticipant.estimate, 6)
})

test('a customer’s claim is their mean over the months in the sample', async () => {
  const fromWork = staggered.map((row) => ({ ...row, claim: row.after * row.claim }))
  const claims = new Map(fromWork.filter(({ claim }) => claim).map(({ id, claim }) => [id, claim]))
  const { claimed } = await figuresUnder({ term: 'claim', scale: -365 }, fromWork, monthsAfter)
  expect(claimed).toBeCloseTo(sum(claims.values()), 6)
})

test('work done at different times saves a year’s worth for each participant', async () => {
  const { total, perParticipant, participants } = await resultsFor(staggered)
  expect(participants).toBe(40)
  expect(total?.estimate).toBeCloseTo(40 * perParticipant!.estimate, 6)
})
