import { accountsBehind, attritionOf } from '@main/study/attrition'
import { describe, expect, test } from 'vitest'
import { billsHeader, csv, monthlyBills, studyWith } from '../bills/study'
import { inputsOf } from '../import/inputs'

const linesOf = ({ received, causes, analysed }) =>
  [received, ...causes, analysed].map(({ stage, label, byGroup, customers }) => [stage, label, ...byGroup, customers])

describe('without bills', () => {
  // Even rows are participants. Row 0 is not eligible, 1 has no outcome, 2 is excluded, 3 is screened and 4 far off.
  const rows = Array.from({ length: 30 }, (_, i) => {
    const claimed = i % 2 === 0 ? 100 + i : 0
    const post = i === 1 ? '' : 1000 - 0.8 * claimed + 5 * Math.sin(i) + (i === 4 ? 900 : 0)
    return [`C${i}`, i === 0 ? 'Farm' : 'Home', claimed, post]
  })
  const inputs = inputsOf(csv('id,sector,claimed,post', rows), {
    id: 'id',
    claimed: 'claimed',
    include: [{ variable: 'sector', among: ['Home'] }],
    model: { outcome: 'post', terms: ['claimed'], headline: { term: 'claimed' } },
    decisions: [{ id: 'C2', action: 'exclude' }],
    scenarios: [{ name: 'Both', steps: [{ rules: [{ ids: ['C3'] }] }], estimator: 'bisquare' }]
  })

  test('it carries on through the model, the decisions and a scenario', async () => {
    const attrition = await attritionOf(inputs, { scenario: 'Both' })
    expect(linesOf(attrition)).toEqual([
      [undefined, 'Accounts received', 15, 15, 30],
      ['Model', 'Not eligible by sector', 1, 0, 1],
      ['Model', 'No value of post', 0, 1, 1],
      ['Decisions', 'Excluded by a decision', 1, 0, 1],
      ['Scenario', 'Removed by the scenario’s screens', 0, 1, 1],
      ['Scenario', 'Given no weight by the robust fit', 1, 0, 1],
      [undefined, 'Customers analysed', 12, 13, 25]
    ])
    expect(attrition.causes.map(({ remaining }) => remaining)).toEqual([29, 28, 27, 26, 25])
    const behind = attrition.causes.map(({ key }) => accountsBehind(inputs, { scenario: 'Both', key }))
    expect(await Promise.all(behind)).toEqual([[0], [1], [2], [3], [4]])
  })

  test('it groups by any category', async () => {
    expect(await attritionOf(inputs, { groupBy: 'sector' })).toMatchObject({
      groups: ['Farm', 'Home'],
      analysed: { byGroup: [0, 27] }
    })
    expect(await accountsBehind(inputs, { groupBy: 'sector', key: 'received', group: 0 })).toEqual([0])
  })
})

test('with bills, it starts from every account received, and needs no model that can be fitted', async () => {
  const data = 'account,installed,claimed\nA,2022-01-01,5\nB,,5\nC,,0\nD,2022-01-01,5\nE,,0'
  const bills = csv(billsHeader, [
    ...['A', 'B', 'C', 'X'].flatMap((id) => monthlyBills(id)),
    ...monthlyBills('D').slice(0, 20)
  ])
  const model = { outcome: 'post_usage', terms: ['pre_usage', 'claimed'], headline: { term: 'claimed' } }
  const attrition = await attritionOf(studyWith({ data, bills }, {}, { model }))
  expect(attrition.groups).toEqual(['Participants', 'Comparison group', 'Not known'])
  expect(linesOf(attrition)).toEqual([
    [undefined, 'Accounts received', 3, 2, 1, 6],
    ['Bills', 'Account not in the tracking table', 0, 0, 1, 1],
    ['Bills', 'Claimed savings, but no installation date', 1, 0, 0, 1],
    ['Bills', 'No usable bills', 0, 1, 0, 1],
    ['Bills', 'Closed account, without a year after', 1, 0, 0, 1],
    [undefined, 'Customers analysed', 1, 1, 0, 2]
  ])
  expect(attrition.bills!.reduce((sum, { bills }) => sum + bills, 0)).toBe(4 * 24 + 20)
})
