import { fullFitOf } from '@main/study/model-summary'
import { proposalOf } from '@main/study/proposal'
import { studyOf } from '@main/study/study'
import { modelVariants } from '@shared/compare/variants'
import { planUnder, withDerivedModel, withModelChanges, withOptions } from '@shared/design/derive'
import { choiceKeys, whatChanges } from '@shared/design/statement'
import { headlineMeaning } from '@shared/headline'
import { designKinds } from '@shared/plan/model'
import { parsePlan } from '@shared/plan/parse'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { inputsOf } from '../../import/inputs'

const customers = Array.from({ length: 40 }, (_, i) => {
  const [joined, area, pre] = [i % 2, 10 + ((i * 7) % 13) + 5 * (i % 2), 900 + ((i * 37) % 200)]
  const saved = joined * (50 + 4 * area)
  const post = 30 + 0.9 * pre + 3 * area - saved
  return { joined, area, pre, post, claim: i === 0 ? -5 : joined * (100 + i), w: 1 + (i % 3), saved }
})
const csv = [Object.keys(customers[0]), ...customers.map(Object.values)].join('\n')
const sum = (rows, of) => rows.reduce((total, row) => total + of(row), 0)
const participants = customers.filter(({ joined }) => joined)

const program = { version: 1 as const, participant: 'joined', claimed: 'claim', usageBefore: 'pre' }
const columns = { post: 'post', usage: 'post', appliance: 'joined' }
const planOf = (kind, options = {}, keys = {}) =>
  withDerivedModel({ ...program, ...keys, choices: withOptions({ kind, columns }, options) })
const estimateOf = (plan) => fullFitOf(studyOf(inputsOf(csv, plan))).headline.estimate
const byArea = { product: [{ role: 'answer' }, 'area'] }

const plans = fc
  .record({
    kind: fc.constantFrom(...designKinds.filter((kind) => !kind.startsWith('monthly'))),
    terms: fc.subarray(['area', { category: 'zone' }, { power: [{ role: 'claimed' }, 2] }, byArea]),
    logged: fc.boolean(),
    size: fc.constantFrom(undefined, { role: 'pre' }, { power: [{ role: 'pre' }, 2] })
  })
  .map(({ kind, ...options }) => planOf(kind, { ...options, outcome: { role: 'post' }, answer: { role: 'claimed' } }))

test('any choices give a valid plan, and a visit to any other design leaves it as it was', () => {
  fc.assert(
    fc.property(plans, fc.constantFrom(...designKinds), (plan, visited) => {
      expect(parsePlan(JSON.parse(JSON.stringify(plan)))).toEqual(plan)
      const away = withDerivedModel({ ...plan, choices: { ...plan.choices, kind: visited } })
      expect(planUnder(away, plan.choices.kind)).toEqual(plan)
    })
  )
})

test('a log outcome is never a realization rate, and only a slope of savings has a ratio of sums', () => {
  fc.assert(
    fc.property(plans, (plan) => {
      const { kind, isRealizationRate } = headlineMeaning(plan)
      if (plan.model.outcome.log) expect(isRealizationRate).toBe(false)
      expect(plan.ratio !== undefined).toBe(kind === 'slopeRate' || kind === 'ratioOfSums')
      if (plan.choices.kind === 'custom') expect(isRealizationRate).toBe(false)
    })
  )
})

test('no two designs give their figures one name', () => {
  const names = designKinds.map((kind) => {
    const { name, method } = headlineMeaning(planOf(kind, { outcome: 'post', answer: 'area' }, { bills: {} }))
    return `${name}, ${method}`
  })
  expect(new Set(names.slice(0, -1)).size).toBe(designKinds.length - 1)
})

test('with an interaction, the headline is still the average participant’s savings', () => {
  const plan = planOf('comparison', { terms: ['area', byArea] })
  expect(estimateOf(plan)).toBeCloseTo(sum(participants, (row) => row.saved) / participants.length, 8)
})

test('with a control, the two-stage rate is still total savings over total claims', () => {
  const rate = sum(participants, (row) => row.saved) / sum(participants, (row) => row.claim)
  expect(estimateOf(planOf('comparisonRatio', { terms: ['area'] }))).toBeCloseTo(rate, 8)
})

test('the ratio of sums is that of participants, with sampling weights', () => {
  const ratio = sum(participants, (row) => row.w * (row.pre - row.post)) / sum(participants, (row) => row.w * row.claim)
  expect(estimateOf(planOf('ratioOfSums', {}, { sampling: { weights: 'w' } }))).toBeCloseTo(ratio, 10)
})

test('leaving the ratio of sums takes its rules away and keeps the user’s', () => {
  const own = { variable: 'area', max: 20 }
  const ratio = planOf('ratioOfSums', {}, { include: [own] })
  expect(ratio.include).toHaveLength(3)
  expect(planUnder(ratio, 'realization').include).toEqual([own])
})

test('terms and weights follow their roles to other columns, and stay centred in logs', () => {
  const plan = planOf('realization', { terms: [byArea], size: { role: 'pre' }, logged: true })
  const { model } = withModelChanges(plan, { claimed: 'therms', usageBefore: 'gas' })
  const share = { ratio: ['therms', 'gas'] }
  expect(model.terms).toEqual([{ log: 'gas' }, share, { product: [share, { centred: ['area', share] }] }])
  expect(model.weights).toEqual({ ratio: [1, 'gas'] })
})

test('with weather, the monthly design lets usage and savings respond to it; without, it has seasons', () => {
  const x = { product: ['after', 'claim'] }
  const withWeather = planOf('monthlyEffects', {}, { bills: { weather: {} } })
  expect(withWeather.panel).toEqual({ effects: 'customer' })
  expect(withWeather.model.terms).toEqual([
    x,
    'heating',
    'cooling',
    { product: ['claim', 'heating'] },
    { product: ['claim', 'cooling'] },
    { product: [x, 'heating_above_normal'] },
    { product: [x, 'cooling_above_normal'] },
    { category: 'month' }
  ])
  const without = planOf('monthlyEffects', {}, { bills: {} })
  expect(without.panel).toEqual({ effects: { customerBy: 'calendar_month' } })
  expect(headlineMeaning(without).definition).toContain('the weather that happened')
  expect(planUnder(without, 'realization').panel).toBeUndefined()
})

test('a plan with only a finished model is left alone, and stating its program says what changes', () => {
  const model = {
    outcome: 'post',
    terms: ['joined', 'pre', 'area'],
    headline: { term: 'joined', scale: -1 },
    weights: { ratio: ['w', 'pre'] }
  }
  const released = {
    version: 1,
    model,
    design: { kind: 'comparison', participant: 'joined', pre: 'pre', post: 'post' }
  }
  expect(withModelChanges(released, { confidence: 0.8 })).toEqual({ confidence: 0.8 })

  const proposal = proposalOf(inputsOf(csv, { ...released, ...choiceKeys(released) }))
  const stated = { ...released, ...proposal.program, ...proposal.design }
  expect(stated).toMatchObject({ participant: 'joined', sampling: { weights: 'w' }, choices: { kind: 'comparison' } })
  expect(stated.claimed).toBeUndefined()
  expect(estimateOf(stated)).toBeCloseTo(estimateOf(released), 9)
  expect(whatChanges(released, proposal).join(' ')).toMatch(/20 participants.*“w” now acts as a precision weight/)
})

test('saved models keep their answers when the program is stated, whatever their weights', () => {
  const design = { kind: 'realization', claimed: 'claim', pre: 'pre', post: 'post' }
  const plain = { outcome: 'post', terms: ['pre', 'claim'], headline: { term: 'claim', scale: -1 } }
  const weighted = { ...plain, weights: 'w' }
  const savedModels = [plain, { ...weighted, terms: ['pre', 'claim', 'area'] }].map((model, i) => ({
    name: `${i}`,
    model,
    design
  }))
  const released = { version: 1, claimed: 'claim', model: weighted, design, savedModels }
  const stated = withDerivedModel({ ...released, ...choiceKeys(released) })
  const [before, after] = [released, stated].map((plan) =>
    modelVariants(plan).map((variant) => estimateOf(variant.plan))
  )
  expect(after).toEqual(before.map((estimate) => expect.closeTo(estimate, 9)))
})
