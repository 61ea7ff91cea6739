import { studyOf } from '@main/study/study'
import type { Plan } from '@shared/plan/plan'
import { inputsOf } from '../../import/inputs'
import { csvOf } from '../studies'

export { type Month, simulatedMonths } from './months'

export const saving = { product: ['after', 'claim'] } as const

export const monthlyPlan = (model = {}, more = {}): Partial<Plan> => ({
  id: 'id',
  claimed: 'claim',
  spareGroups: false,
  panel: {},
  model: {
    outcome: 'usage',
    terms: [saving, 'heating', { category: 'month' }],
    headline: { term: saving, scale: -365 },
    ...model
  },
  ...more
})

export const monthlyStudy = (rows: object[], model = {}, more = {}) =>
  studyOf(inputsOf(csvOf(rows), monthlyPlan(model, more)))
