import { readFileSync } from 'node:fs'
import { withDerivedModel } from '@shared/design/derive'
import { unitOfQuantity } from '@shared/diagnose/units'
import { expect, test } from 'vitest'

const examples = JSON.parse(readFileSync('resources/examples/index.json', 'utf8'))
const planOf = (key) => examples.find((example) => example.key === key).plan

test('every example’s model is the one that its choices give', () => {
  // Stating that example's program would screen its two sides apart, and so change its figures.
  const chosen = examples.filter(({ key }) => key !== 'bills')
  for (const { plan } of chosen.flatMap((example) => example.studies ?? example)) {
    expect(plan.choices).toBeDefined()
    expect(withDerivedModel(plan)).toEqual(plan)
  }
})

test('amounts of energy have the plan’s unit, and rescaled residuals have none', () => {
  const [yearly, monthly] = ['bills', 'reports'].map(planOf)
  const residual = { kind: 'diagnostic', measure: 'residual' }
  const unitOf = (plan, variable) => unitOfQuantity(plan, { kind: 'variable', variable })
  expect(unitOf(yearly, { difference: ['pre_usage', 'post_usage'] })).toBe('kWh')
  expect(unitOf(yearly, { change: ['pre_usage', 'post_usage'] })).toBeUndefined()
  expect(unitOf(monthly, 'usage_per_day')).toBe('kWh a day')
  expect(unitOfQuantity(yearly, residual)).toBe('kWh')
  expect(unitOfQuantity({ ...yearly, model: { ...yearly.model, weights: 'w' } }, residual)).toBeUndefined()
  expect([yearly, monthly].map((plan) => unitOfQuantity(plan, { kind: 'headlineWithout' }))).toEqual([undefined, 'kWh'])
})
