import { attritionOf } from '@main/study/attrition'
import { balanceOf } from '@main/study/comparison-group/balance'
import { comparisonChoices } from '@main/study/comparison-group/choices'
import { comparisonGroupOf, customerMatches, matchedIds } from '@main/study/comparison-group/matching'
import { placeboOf } from '@main/study/comparison-group/placebo'
import { fingerprintOf } from '@main/study/compare/fingerprint'
import { headlineOf } from '@main/study/estimates'
import { billsOf, customersOf } from '@main/study/sample/customers'
import { sampleOf } from '@main/study/sample/sample'
import { studyOf } from '@main/study/study'
import { balanceSentence, likenessOf } from '@shared/comparison-group/balance-words'
import { placeboSentence, placeboVerdict } from '@shared/comparison-group/placebo-words'
import { range } from 'd3-array'
import { describe, expect, test } from 'vitest'
import { randomOf } from '../../scripts/random.mts'
import { selfSelectedPlan, selfSelectedProgram } from '../../scripts/simulation/self-selected.mts'
import { csv, date, day } from '../bills/study'
import { inputsOf } from '../import/inputs'

function program(options, bills = {}, plan = {}) {
  const files = selfSelectedProgram(
    { participants: 150, pool: 1500, selection: {}, spread: 4, ...options },
    randomOf(7)
  )
  const usual = selfSelectedPlan()
  return inputsOf(files.tracking, { ...usual, bills: { ...usual.bills, ...bills }, ...plan }, { bills: files.bills })
}
const selection = { size: 0.2, heating: 0.2 }
const rateOf = (inputs) => headlineOf(studyOf(inputs)).estimate
const lostTo = async (inputs) =>
  Object.fromEntries((await attritionOf(inputs)).causes.map((one) => [one.label, one.customers]))

describe('a table without bills', () => {
  const data = csv('id,took,zone,pre,post', [
    ['P1', 1, 'N', 100, 80],
    ['P2', 1, 'N', 104, 83],
    ['P3', 1, 'S', 300, 270],
    ['P4', 1, 'W', 90, 71],
    ['C1', 0, 'N', 102, 101],
    ['C2', 0, 'N', 90, 92],
    ['C3', 0, 'S', 100, 99],
    ['C4', 0, 'N', 104, ''],
    ['C5', 0, 'N', 50, 52],
    ['C6', 0, 'S', 60, 57]
  ])
  const model = { outcome: 'post', terms: ['participant'], headline: { term: 'participant', scale: -1 } }
  const study = (more = {}) => inputsOf(data, { id: 'id', participant: 'took', usageBefore: 'pre', model, ...more })

  test('standardized differences are R’s', () => {
    // (mean(p) - mean(c)) / sqrt((var(p) + var(c)) / 2)
    expect(balanceOf(study())!.lines).toMatchObject([
      { participants: 148.5, comparison: 80.4, difference: expect.closeTo(0.9264462989, 6) }
    ])
  })

  test('the largest chooses first, among those who have an outcome', () =>
    expect(matchedIds(study({ match: { within: ['zone'] } }))).toEqual([
      { id: 'P1', to: ['C2'] },
      { id: 'P2', to: ['C1'] },
      { id: 'P3', to: ['C3'] }
    ]))

  test('poor matches and none are counted, and set aside on request', async () => {
    expect(comparisonGroupOf(study({ match: { within: ['zone'] } })).matching).toMatchObject({
      poor: 1,
      unmatched: 1,
      chosen: 3
    })
    expect(await lostTo(study({ match: { within: ['zone'], leaveOutPoor: true, leaveOutUnmatched: true } }))).toEqual({
      'No value of post': 1,
      'In the pool, and not chosen as a match': 2,
      'Participant with no match': 1,
      'Participant with a poor match': 1,
      'Match of a participant with a poor match': 1
    })
  })

  test('a decision changes nobody’s match', () => {
    const decisions = [{ id: 'P2', action: 'exclude', reason: 'Moved' }]
    expect(matchedIds(study({ match: {}, decisions }))).toEqual(matchedIds(study({ match: {} })))
  })

  test('the fingerprint holds how matches are chosen, and not whether defaults are spelled out', () => {
    const print = (more) => fingerprintOf(study(more).plan)
    expect(print({ match: { neighbours: 1, within: [] } })).toBe(print({ match: {} }))
    const plans = [{}, { match: {} }, { match: { neighbours: 2 } }, { match: {}, usageBefore: 'post' }]
    expect(new Set(plans.map(print)).size).toBe(plans.length)
  })
})

test('a table of months is compared on its rows before, season for season, and on what does not vary', () => {
  // Everyone follows the same rising seasons. Participants use 2 more, and only they have rows marked after.
  const rows = range(40).flatMap((k) =>
    range(1, 9).map((month) => {
      const [took, after] = [k % 2, Number(k % 2 === 1 && month > 3 + (k % 3))]
      return [
        k,
        `2023-0${month}`,
        took,
        after,
        1000 + 100 * took + k,
        10 * month + 2 * took - 5 * after + (k >> 1) / 10
      ]
    })
  )
  const model = { outcome: 'usage', terms: ['after', 'area', { category: 'month' }], headline: { term: 'after' } }
  const plan = { id: 'id', participant: 'took', panel: { effects: 'none' as const }, model }
  const { lines, months } = balanceOf(inputsOf(csv('id,month,took,after,area,usage', rows), plan))!
  expect(lines.map(({ participants, comparison }) => participants - comparison)).toEqual([expect.closeTo(2, 8), 101])
  expect(months!.at).toEqual(['2023-01', '2023-02', '2023-03', '2023-04', '2023-05'])
})

describe('from bills', () => {
  test('groups that differ are called unlike, and their matches alike', () => {
    const { balance, beforeMatching } = comparisonGroupOf(program({ selection }, { match: {} }))
    expect(balanceSentence(beforeMatching!)).toMatch(/not alike: participants used \d\d% more/)
    expect([likenessOf(balance!), balance!.comparison, beforeMatching!.comparison]).toEqual(['alike', 150, 1500])
    expect(likenessOf(balanceOf(program({}))!)).not.toBe('unlike')
    expect(balanceOf(program({ pool: 0 }))).toBeNull()
  })

  test('matching mends the bias of a milder winter, and a match has their participant’s date', async () => {
    const matched = program({ selection }, { match: {} })
    expect(rateOf(program({ selection }))).toBeGreaterThan(0.9)
    expect(Math.abs(rateOf(matched) - 0.8)).toBeLessThan(0.08)
    const { installed, others } = customerMatches(matched, 3)!
    expect(customerMatches(matched, others[0].row)).toMatchObject({ installed, others: [{ id: 'H3' }] })
    expect(await lostTo(matched)).toEqual({ 'In the pool, and not chosen as a match': 1350 })
    expect(sampleOf(matched).warnings).toEqual([])
  })

  test('a monthly design is fitted to the same matches', () => {
    const term = { product: ['after', 'claimed'] }
    const model = { outcome: 'usage_per_day', terms: [term, { category: 'month' }], headline: { term, scale: -365 } }
    const monthly = program({ selection, monthsBefore: 27 }, { match: {} }, { panel: {}, model })
    expect(matchedIds(monthly)).toEqual(matchedIds(program({ selection, monthsBefore: 27 }, { match: {} })))
    expect(balanceOf(monthly)).toMatchObject({ participants: 150, comparison: 150, lines: [{ kind: 'usage' }] })
    expect(Math.abs(rateOf(monthly) - 0.8)).toBeLessThan(0.08)
    expect(Math.abs(placeboOf(studyOf(monthly)).headline!.estimate)).toBeLessThan(0.1)
  })

  test('the placebo finds nothing, or the drift that was planted', () => {
    const placebo = (selection) => placeboOf(studyOf(program({ selection, monthsBefore: 27 }, { match: {} })))
    expect(placebo({})).toMatchObject({ n: 300, monthsMissing: 0, headline: { estimate: expect.closeTo(0, 0.8) } })
    // 4% a year, for 14 months, against claims of 12%.
    const drifting = placebo({ drift: 0.04 })
    expect(placeboVerdict(drifting)).toBe('fails')
    expect(Math.abs(drifting.headline!.estimate - 0.33)).toBeLessThan(0.1)
  })

  test('bills that start too late say by how many months, and that many more are enough', () => {
    const placebo = (monthsBefore) => placeboOf(studyOf(program({ pool: 200, spread: 1, monthsBefore })))
    expect(placeboSentence(placebo(20))).toContain('lacks 6 months')
    expect([placebo(25).participants, placebo(26).participants]).toEqual([0, 150])
  })
})

describe('later participants', () => {
  // Everyone uses 10 a day, and 3 less after their own work.
  const dates = { E1: '2021-01-01', E2: '2021-02-01', L1: '2022-06-01', L2: '2022-07-01', L3: '2021-09-01', N1: '' }
  const data = csv(
    'account,installed,claimed',
    Object.entries(dates).map(([id, installed]) => [id, installed, installed && 900])
  )
  const bills = Object.entries(dates).flatMap(([id, installed]) =>
    range(40).map((month) => {
      const [start, end] = [month, month + 1].map((one) => Date.UTC(2020, one, 1) / 86_400_000)
      return [id, date(start), date(end), (end - start) * (start >= day(installed) ? 7 : 10)]
    })
  )
  const study = (more, plan = {}) => {
    const usual = selfSelectedPlan()
    return inputsOf(
      data,
      { ...usual, bills: { ...usual.bills, ...more }, ...plan },
      { bills: csv('account,start,end,kwh', bills) }
    )
  }

  test.each([undefined, 'claimed'])(
    'they claim nothing, and no bill after their own work is used (participant: %s)',
    async (participant) => {
      const inputs = study({ laterFrom: '2021-09-01' }, { participant })
      const { numbers } = customersOf(inputs)
      expect([...numbers('claimed')].slice(0, 5)).toEqual([900, 900, 0, 0, 0])
      expect([...numbers('participant')]).toEqual([1, 1, 0, 0, 0, 0])
      expect([...numbers('post_usage')]).toEqual([2555, 2555, 3650, 3650, NaN, NaN])
      expect(range(2, 5).map((row) => date(billsOf(inputs)!.normalized.installations.installed[row]))).toEqual([
        dates.E1,
        dates.E2,
        dates.E1
      ])
      expect(Object.keys(await lostTo(inputs))).toEqual([
        'Never took part, so not a later participant',
        'Later participant whose own work came too soon'
      ])
    }
  )

  test('as a pool, they need every month after without their own work', () =>
    expect(matchedIds(study({ laterFrom: '2021-09-01', match: { neighbours: 2 } }))).toEqual([
      { id: 'E1', to: ['L1'] },
      { id: 'E2', to: ['L2'] }
    ]))

  test('a date that divides nobody is refused', () =>
    expect(() => customersOf(study({ laterFrom: '2030-01-01' }))).toThrow('Nobody took part from 2030-01-01 on'))

  test('they are offered only where the work is spread over more than a year', () => {
    expect(comparisonChoices(program({ pool: 0 })).later).toBeUndefined()
    const inputs = program({ pool: 0, spread: 30 })
    const { from, usable } = comparisonChoices(inputs).later!
    const { comparison } = balanceOf({
      ...inputs,
      plan: { ...inputs.plan, bills: { ...inputs.plan.bills!, laterFrom: from } }
    })!
    expect(Math.abs(comparison / usable - 1)).toBeLessThan(0.25)
  })
})
