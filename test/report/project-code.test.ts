import { Context } from '@main/report/sections/context'
import { expect, test } from 'vitest'
import { inputsOf } from '../import/inputs'
import { csv, fullPlan, ids } from './program'

const codeOf = (plan, data = csv, identify = false) =>
  new Context({ ...inputsOf(data, plan), name: '' }, { identify }, false).projectCode

test('the project code changes with the data, a decision or the figure reported', () => {
  const codes = [
    codeOf(fullPlan),
    codeOf(fullPlan, csv.replace('Householder1,', 'Somebody,')),
    codeOf({ ...fullPlan, decisions: [{ id: ids[4], action: 'exclude' }] }),
    codeOf({ ...fullPlan, decisions: [{ id: ids[5], action: 'exclude' }] }),
    codeOf({ ...fullPlan, reported: { scenario: 'Huber', reason: 'Agreed' } })
  ]
  expect(new Set(codes).size).toBe(codes.length)
})

test('the project code stays with real ids, another title, and keys in another order', () => {
  const code = codeOf(fullPlan)
  expect(codeOf(fullPlan, csv, true)).toBe(code)
  expect(codeOf({ ...fullPlan, report: { title: 'Draft', omit: ['plots'] } })).toBe(code)
  expect(codeOf(Object.fromEntries(Object.entries(fullPlan).reverse()))).toBe(code)
})
