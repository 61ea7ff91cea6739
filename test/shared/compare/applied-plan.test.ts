import { answersAtStake, appliedPlan, effectsOf, neededColumns, keepingAnswers } from '@shared/agreed-plan/applied-plan'
import { expect, test } from 'vitest'

const model = { outcome: 'post', terms: ['pre', 'claimed'], headline: { term: 'claimed', scale: -1 } }
const saved = { version: 1, model, claimed: 'claimed', missing: { pre: [-1] }, subgroups: [{ category: 'zone' }] }
const current = {
  version: 1,
  model: { ...model, terms: ['claimed', 'area'] },
  claimed: 'claimed',
  missing: { pre: [0], post: [0], area: [0] },
  fill: { claimed: 0 },
  answered: ['id', 'zeros:post', 'zeros:area', 'blankClaims:claimed'],
  reported: { scenario: 'MM', reason: 'Agreed' }
}
const applied = appliedPlan(current, saved, new Map(), ['zone'])

test('a column that only splits the report need not be matched, and its groups then go', () => {
  expect(neededColumns(saved)).toEqual(['post', 'pre', 'claimed'])
  expect(applied.subgroups).toBeUndefined()
})

test('answers about zeros and blanks stay unless the plan has its own; those that go unseen are asked again', () => {
  const answers = answersAtStake(current, applied)
  expect(answers).toEqual([
    { key: 'missing', column: 'post' },
    { key: 'fill', column: 'claimed' }
  ])
  expect(keepingAnswers(current, applied, answers)).toMatchObject({
    missing: { pre: [-1], post: [0] },
    fill: { claimed: 0 },
    answered: ['id', 'zeros:post', 'blankClaims:claimed']
  })
})

test('what a plan keeps, changes and drops is told beforehand', () => {
  expect(effectsOf(current, keepingAnswers(current, applied, []))).toEqual({
    kept: ['The claimed savings'],
    changed: ['The model', 'Values that mean no data'],
    dropped: ['What missing cells become', 'The reported scenario']
  })
})
