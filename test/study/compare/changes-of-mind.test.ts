import { answer } from '@main/engine/answer'
import { rowSetOf, rowsOf } from '@shared/diagnose/row-set'
import { addScenario, replaceScenario } from '@shared/scenarios/edits'
import { expect, test } from 'vitest'
import { customersOf, model, programInputs, rateOf } from './program'

const customers = customersOf(11, 120)
const ask = (name, plan, argument, table = customers) => answer(name, programInputs(table, plan), argument)

test('a selection’s effect is on the answer after decisions, and counts nobody who has left the fit', async () => {
  const plan = { decisions: [{ id: 'K2', action: 'exclude' }] }
  const selection = rowSetOf([4, 6])
  const without = rateOf(customers.filter((_, row) => ![2, 4, 6].includes(row)))
  expect((await ask('selectionEffect', plan, { after: false, selection })).headlineWithout).toBeCloseTo(without, 10)
  const { rows } = await ask('selectionEffect', plan, { after: true, selection: rowSetOf([2, 4]) })
  expect(rowsOf(rows)).toEqual([4])
})

test('a customer whom a correction brings into the fit is shown in it', async () => {
  const table = customers.with(3, { ...customers[3], post: '' })
  const plan = { decisions: [{ id: 'K3', action: 'correct', column: 'post', value: customers[3].post }] }
  const found = await ask('customerInfluence', plan, { row: 3, after: false, rules: [] }, table)
  expect(found.after).toBe(true)
  expect(found.headlineWithout).toBeCloseTo(rateOf(customers.toSpliced(3, 1)), 10)
})

test('a robust fit’s customers and those removed add up to the sample', async () => {
  const table = customers.with(5, { ...customers[5], post: 1e6 })
  const { n, removed } = await ask('scenarioFit', {}, { estimator: 'mm' }, table)
  expect(removed).toBeGreaterThan(0)
  expect(n + removed).toBe(120)
})

test('a fixed cutoff on the residual gives no figure under other weights, until it is set anew', async () => {
  const steps = [{ rules: [{ measure: 'residual', cutoff: 900 }] }]
  const { changes } = addScenario({ version: 1, model }, { steps })
  const [scenario] = changes.scenarios
  expect((await ask('scenarioFit', {}, scenario)).problem).toBeNull()
  const weighted = { version: 1, ...changes, model: { ...model, weights: { power: ['pre', -2] } } }
  expect(await ask('scenarioFit', weighted, scenario)).toMatchObject({ headline: null, problem: /other weights/ })
  const [anew] = replaceScenario(weighted, scenario, scenario).changes.scenarios
  expect((await ask('scenarioFit', weighted, anew)).problem).toBeNull()
})

test('a reported scenario that comes to do something else is no longer reported', () => {
  const scenario = { name: 'Agreed', estimator: 'huber' }
  const plan = { version: 1, scenarios: [scenario], reported: { scenario: 'Agreed', reason: 'In the contract' } }
  expect(replaceScenario(plan, scenario, { ...scenario, tuning: [2] }).changes.reported).toBeUndefined()
  expect(replaceScenario(plan, scenario, { ...scenario, name: 'Ours' }).changes.reported.scenario).toBe('Ours')
})
