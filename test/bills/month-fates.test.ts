import { fateCounts } from '@main/bills/summary'
import { billsOf } from '@main/study/sample/customers'
import { range } from 'd3-array'
import { expect, test } from 'vitest'
import { billsHeader, csv, studyWith } from './study'

const fifteenth = (month) => new Date(Date.UTC(2021, month, 15)).toISOString().slice(0, 10)
const billsFor = (id, months) =>
  range(months).map((month) => [id, 'M', fifteenth(month), fifteenth(month + 1), 300, 'A'])

test('a monthly study counts as used the bills that its months rest on, those of a mover too', () => {
  // Both have 15 bills before the work and one across it. One moves out 8 bills later, and the other after 3.
  const inputs = studyWith({
    data: 'account,installed,claimed\nA,2022-05-01,9\nB,2022-05-01,9',
    bills: csv(billsHeader, [...billsFor('A', 24), ...billsFor('B', 19)])
  })
  const stage = billsOf({ ...inputs, plan: { ...inputs.plan, panel: {} } })!
  expect(Object.fromEntries(fateCounts(stage).map(({ label, bills }) => [label, bills]))).toEqual({
    'During the installation or the blackout': 2,
    'Beyond the months studied': 2,
    'Of a customer with too few months': 18,
    'Used for the months before': 13,
    'Used for the months after': 8
  })
})
