import { attritionOf } from '@main/study/attrition'
import { groupingOf } from '@main/study/compare/groups'
import { customerRecord } from '@main/study/diagnose/customer'
import { cutoffsOf, diagnosticOf } from '@main/study/diagnostics'
import { headlineOf } from '@main/study/estimates'
import { customerMonths, savingsByMonth } from '@main/study/monthly/by-month'
import { sampleValues, studyOf } from '@main/study/study'
import { warningsOf } from '@main/study/warnings'
import { mean } from 'd3-array'
import { describe, expect, test } from 'vitest'
import { inputsOf } from '../../import/inputs'
import { expectClose } from '../../stats/brute-force'
import { csvOf, refusalOf, scenarioOutcome } from '../studies'
import { monthlyPlan, monthlyStudy, saving, simulatedMonths } from './programs'

const rows = simulatedMonths(2, 30, 8, { gaps: 0 })
const figures = (study) => Object.values(headlineOf(study))
const decided = (decision) => ({ decisions: [{ reason: '', ...decision }] })

test('rules and gaps take rows, and a customer is counted under what took their last', async () => {
  const gapped = rows.map((row) => ({
    ...row,
    usage: row.id === 'C1' || (row.id === 'C2' && row.month > '2021-02') ? '' : row.usage,
    days: row.id === 'C4' || row.month === '2021-01' ? 5 : row.days
  }))
  const plan = { include: [{ variable: 'days', min: 20 }], ...decided({ id: 'C5', action: 'exclude' }) }
  const study = monthlyStudy(gapped, {}, plan)
  const { received, causes, analysed } = await attritionOf(study.inputs)
  expect([received.customers, analysed.customers, study.fit.rows]).toEqual([30, 26, 26 * 7])
  expect(causes.map(({ label, customers }) => [label, customers])).toEqual([
    ['Not eligible by days', 1],
    ['No value of usage', 1],
    ['No two months to compare', 1],
    ['Excluded by a decision', 1]
  ])
  const left = rows.filter(({ id, month }) => !['C1', 'C2', 'C4', 'C5'].includes(id) && month > '2021-01')
  expectClose(figures(study), figures(monthlyStudy(left)))
  const heating = (id: string) =>
    mean(
      left.filter((row) => row.id === id),
      (row) => row.heating * row.days
    )!
  expectClose(sampleValues(study, { product: ['heating', 'days'] }).subarray(0, 2), ['C0', 'C3'].map(heating))
})

test('claims may come from a joined file, be blank for the comparison group, and be corrected for all months', () => {
  const expected = figures(monthlyStudy(rows.map((row) => (row.id === 'C1' ? { ...row, claim: 900 } : row))))
  const plan = { participant: 'claim', ...decided({ id: 'C1', action: 'correct', column: 'claim', value: 900 }) }
  expectClose(
    figures(
      monthlyStudy(
        rows.map((row) => ({ ...row, claim: row.claim || '' })),
        {},
        plan
      )
    ),
    expected
  )
  const tracking = rows
    .filter(({ month, claim }) => month === '2021-01' && claim)
    .map(({ id, claim }) => ({ id, claim }))
  const usage = csvOf(rows.map(({ claim, ...rest }) => rest))
  const joined = inputsOf(usage, monthlyPlan({}, { ...plan, join: { id: 'id' } }), { join: csvOf(tracking) })
  expectClose(figures(studyOf(joined)), expected)
})

test('a sampling weight counts as that many customers would', () => {
  const weighted = rows.map((row) => ({ ...row, stands: row.region === 'R0' ? 2 : 1 }))
  const doubled = [
    ...rows,
    ...rows.filter(({ region }) => region === 'R0').map((row) => ({ ...row, id: `${row.id}b` }))
  ]
  const study = monthlyStudy(weighted, {}, { sampling: { weights: 'stands' } })
  expectClose([headlineOf(study).estimate], [headlineOf(monthlyStudy(doubled)).estimate])
})

test('in a lopsided sample each side’s points are judged against their own', () => {
  const few = rows.map((row) => ({ ...row, claim: Number(row.id.slice(1)) < 9 ? row.claim : 0 }))
  const study = monthlyStudy(few, { terms: ['heating', saving, { category: 'month' }] }, { participant: 'claim' })
  const leverage = [...diagnosticOf(study, 'leverage')]
  const means = [0, 1].map((side) => mean(leverage.filter((_, i) => study.sample.sides!.tookPart[i] === side))!)
  expectClose(
    cutoffsOf(study, { measure: 'leverage', cutoff: 'low' }).values,
    means.map((own) => 2 * own)
  )
  expectClose(
    cutoffsOf(study, { measure: 'dfbetas', cutoff: 'low' }).values,
    means.map((own) => 2 * Math.sqrt(own))
  )
})

test('one stratum of a vast population has the errors of a plain sample of customers', () => {
  const listed = rows.map((row) => ({ ...row, stratum: 'All', population: 1e12 }))
  const stratified = monthlyStudy(listed, {}, { sampling: { stratum: 'stratum', population: 'population' } })
  const plain = monthlyStudy(rows, { errors: 'hc1' })
  // Only Stata's (N − 1)/(N − K) tells the two apart.
  const factor = Math.sqrt((plain.fit.rows - 1) / (plain.fit.rows - plain.fit.rank - 1))
  expectClose([headlineOf(stratified).se * factor], [headlineOf(plain).se])
})

test('with seasonal effects, a screen’s figures are those of the study without its customers', () => {
  const seasonal = (own) =>
    monthlyStudy(own, { errors: 'hc1', weights: 'days' }, { panel: { effects: { customerBy: 'season' } } })
  const { headline } = scenarioOutcome(seasonal(rows), { steps: [{ rules: [{ ids: ['C1', 'C3'] }] }] })
  expectClose(Object.values(headline!), figures(seasonal(rows.filter(({ id }) => id !== 'C1' && id !== 'C3'))))
})

test('a customer with no say in the headline has no diagnostics, and a robust fit neither uses nor removes them', () => {
  const model = { terms: [saving] }
  const [study, participants] = [rows, rows.filter(({ claim }) => claim)].map((own) => monthlyStudy(own, model))
  expect([...diagnosticOf(study, 'leverage').subarray(0, 3)].map(Number.isNaN)).toEqual([true, false, false])
  const [all, own] = [study, participants].map((one) => scenarioOutcome(one, { estimator: 'huber' }))
  expectClose([all.headline!.estimate, all.removed.length], [own.headline!.estimate, 0])
})

test('what changes by month is shown as a mean, and months are in time order however they are spelled', () => {
  const names = ['Nov 2021', 'Dec 2021', 'Jan 2022', 'Feb 2022', 'Mar 2022', 'Apr 2022', 'May 2022', 'Jun 2022']
  const study = monthlyStudy(rows.toReversed().map((row) => ({ ...row, month: names[Number(row.month.slice(5)) - 1] })))
  const [row, own] = [study.customers.ids.rowOf('C1'), rows.filter(({ id }) => id === 'C1')]
  const months = customerMonths(study, study.sample.indexOf[row])
  expect(months.map(({ period, outcome }) => [period, outcome])).toEqual(own.map(({ usage }, k) => [names[k], usage]))
  const last = months.at(-1)!
  expectClose([last.withoutWork! - last.expected], [(headlineOf(study).estimate * own[0].claim) / 365])
  const shown = Object.fromEntries(customerRecord(study.inputs, row)!.values.map((value) => [value.column, value]))
  expect([shown.month, shown.claim.isMean, shown.usage.isMean]).toEqual([undefined, undefined, true])
  expectClose([shown.usage.number!], [mean(own, ({ usage }) => usage)!])
})

test('period effects that seasonal effects repeat are no news, and a customer’s own trait is', () => {
  const terms = [saving, 'claim', { category: 'month' }]
  const study = monthlyStudy(rows, { terms }, { panel: { effects: { customerBy: 'season' } } })
  expect(warningsOf(study).map(({ message }) => message)).toEqual([
    expect.stringMatching(/^No coefficient is given for “claim”:/)
  ])
})

describe('the months before the work', () => {
  const many = simulatedMonths(8, 300, 14)

  test('pass their test in a sound study, and the months after show the savings', async () => {
    const { months, failing, isDrifting } = await savingsByMonth(monthlyStudy(many))
    expect([failing, isDrifting]).toEqual([[], false])
    expect(
      mean(
        months.filter(({ month }) => month > 0),
        ({ estimate }) => estimate
      )
    ).toBeCloseTo(0.8, 1)
  })

  test('fail it where participants were already using less and less', async () => {
    const periods = [...new Set(many.map(({ month }) => month))]
    const drifting = many.map((row) => ({
      ...row,
      usage: row.usage - (0.1 * row.claim * periods.indexOf(row.month)) / 365
    }))
    const { failing, isDrifting } = await savingsByMonth(monthlyStudy(drifting))
    expect([failing.includes(-1), isDrifting]).toEqual([true, true])
  })

  test('cannot show a trend without a comparison group, and say so', async () => {
    const alike = many.filter(({ claim }) => claim).map((row) => ({ ...row, claim: 1 }))
    expect((await savingsByMonth(monthlyStudy(alike))).isTrendHidden).toBe(true)
  })
})

test.each([
  ['periodRepeated', /“C0”.*“2021-01”/, () => monthlyStudy([...rows, rows[0]])],
  ['groupVaries', /“season”/, () => groupingOf(monthlyStudy(rows).customers, { category: 'season' })],
  ['classicalForMonths', /not independent/, () => monthlyStudy(rows, { errors: 'classical' })],
  ['panelNeedsId', /whose/, () => monthlyStudy(rows, {}, { id: undefined })],
  ['headlineAbsorbed', /“claim”/, () => monthlyStudy(rows, { terms: ['claim'], headline: { term: 'claim' } })],
  [
    'headlineAbsorbed',
    /“after”/,
    () => {
      const together = rows.map((row) => ({ ...row, after: Number(row.month > '2021-04') }))
      return monthlyStudy(together, { terms: ['after', { category: 'month' }], headline: { term: 'after' } })
    }
  ],
  ['negativeWeight', /“C0”/, () => monthlyStudy(rows.with(0, { ...rows[0], days: -1 }), { weights: 'days' })],
  [
    'correctionVaries',
    /“usage”/,
    () => monthlyStudy(rows, {}, decided({ id: 'C1', action: 'correct', column: 'usage', value: 1 }))
  ],
  ['dfbetasOfOtherCoefficient', /“heating”/, () => diagnosticOf(monthlyStudy(rows), 'dfbetas', 'heating')],
  [
    'tooFewRows',
    /Too few/,
    () =>
      monthlyStudy(
        rows.filter(({ id }) => id === 'C1'),
        { terms: [saving] }
      )
  ],
  ['tooFewRows', /Too few/, () => monthlyStudy(rows, {}, { include: [{ variable: 'days', min: 99 }] })]
])('it refuses with %s', (code, words, work) => {
  expect(refusalOf(work)).toEqual({ code, message: expect.stringMatching(words) })
})
