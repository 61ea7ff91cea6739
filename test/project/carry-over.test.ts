import { describe, expect, test } from 'vitest'
import { anchorsOf, carryOver } from '@main/study/carry-over/carry-over'
import { fingerprintOf } from '@main/study/compare/fingerprint'
import { fullFitOf } from '@main/study/model-summary'
import { studyOf } from '@main/study/study'
import { needsReview, settledPlan } from '@shared/project/carried'
import { inputsOf } from '../import/inputs'

const header = ['account', 'claimed', 'measured', 'area']
/** Savings are exactly 0.8 of each claim. */
const customers = () => Array.from({ length: 12 }, (_, i) => [`00${10 + i}`, 100 + 10 * i, 80 + 8 * i, 900 + i])
const csv = (rows, names = header) => [names, ...rows].map((row) => row.join()).join('\n')
const model = { outcome: 'measured', terms: ['claimed'], headline: { term: 'claimed' } }
const plan = { id: 'account', claimed: 'claimed', model }
const correction = { id: '0013', action: 'correct', column: 'measured', value: 500, reason: 'Typed twice' }

function replaced(before, after, given, matches?) {
  const old = inputsOf(before, { ...plan, ...given })
  const { files } = inputsOf(after)
  const carried = carryOver({ files, plan: old.plan }, anchorsOf(old), matches && new Map(Object.entries(matches)))
  const fit = (next = carried.plan) => fullFitOf(studyOf({ files, plan: next }))
  return { ...carried, carried, old, fit }
}
const withCell = (value) => csv(customers().map((row) => (row[0] === '0013' ? row.with(2, value) : row)))

describe('a correction', () => {
  test('whose cell is the same, however it is spelled, carries over unasked', () => {
    const { carried } = replaced(withCell(5000), withCell('"5,000.00"'), { decisions: [correction] })
    expect(carried.plan.decisions).toEqual([correction])
    expect(needsReview(carried)).toBe(false)
  })

  test('whose cell has changed is asked about, and can give way to the new cell', () => {
    const { carried, fit } = replaced(withCell(5000), withCell(104), { decisions: [correction] })
    expect(carried.changedCells).toEqual([{ decision: 0, was: '5000', now: '104' }])
    expect(fit(settledPlan(carried, new Set([0]))).headline.estimate).toBeCloseTo(0.8, 10)
    expect(settledPlan(carried, new Set()).decisions).toEqual([correction])
  })

  test('that the new data has itself goes, and is listed', () => {
    expect(replaced(withCell(5000), withCell(500), { decisions: [correction] })).toMatchObject({
      needless: ['0013'],
      changedCells: [],
      plan: { decisions: undefined }
    })
  })

  test('in a second table is asked about when that table is swapped, and goes with it', () => {
    const survey = (pool) =>
      csv(
        customers().map(([id]) => [id, id === '0013' ? pool : 0]),
        ['id', 'pool']
      )
    const given = {
      ...plan,
      join: { id: 'id' },
      missing: { pool: [9] },
      decisions: [{ ...correction, column: 'pool', value: 1 }]
    }
    const old = inputsOf(csv(customers()), given, { join: survey(7) })
    const swapped = carryOver(inputsOf(csv(customers()), given, { join: survey(2) }), anchorsOf(old))
    expect(swapped.changedCells).toEqual([{ decision: 0, was: '7', now: '2' }])
    const removed = carryOver(inputsOf(csv(customers()), { ...given, join: undefined }), anchorsOf(old))
    expect(removed.columns).toEqual([{ name: 'pool', isNeeded: false }])
    expect(removed.plan).toMatchObject({ decisions: undefined, missing: undefined })
  })
})

describe('a row that was set aside by hand', () => {
  const junk = ['Pilot', 100, 9000, 1]

  test('stays aside wherever it now stands, and its old number removes nobody', () => {
    const [before, after] = [customers().toSpliced(2, 0, junk), customers().toSpliced(7, 0, junk.with(2, 9500))]
    const { plan, rows, fit } = replaced(csv(before), csv(after), { source: { skipRows: [4] } })
    expect([plan.source, rows]).toEqual([{ skipRows: [9] }, { found: 1, lost: [] }])
    expect(fit()).toMatchObject({ used: 12, headline: { estimate: expect.closeTo(0.8, 10) } })
  })

  test('as a duplicate does not take the real row with it once the duplicate has gone', () => {
    const { rows, fit } = replaced(csv([...customers(), customers()[3]]), csv(customers()), {
      source: { skipRows: [14] }
    })
    expect(rows.lost).toEqual([expect.stringContaining('0013')])
    expect(fit().used).toBe(12)
  })
})

test('decisions follow ids that lost their leading zeros, and those of customers who are gone are listed', () => {
  const decisions = [{ id: '0011', action: 'exclude' }, { id: '0021', action: 'keep' }, correction]
  const scenarios = [{ name: 'Picked', steps: [{ rules: [{ ids: ['0012', '0021'] }] }] }]
  const after = customers()
    .slice(0, -1)
    .map((row) => row.with(0, Number(row[0])))
  const { plan, ids, changedCells, fit } = replaced(csv(customers()), csv(after), { decisions, scenarios })
  expect(plan.decisions.map(({ id }) => id)).toEqual(['11', '13'])
  expect(plan.scenarios[0].steps[0].rules).toEqual([{ ids: ['12'] }])
  expect([ids.found, ids.lost, changedCells, fit().used]).toEqual([3, ['0021'], [], 10])
})

test('customers who are known only by position lose their decisions, and the user is told', () => {
  const given = { id: undefined, decisions: [{ id: '3', action: 'exclude' }] }
  const { plan, ids } = replaced(csv(customers()), csv(customers().toReversed()), given)
  expect([plan.decisions, ids]).toMatchObject([undefined, { lost: ['3'], areByPosition: true }])
})

describe('a column that was renamed', () => {
  const given = { missing: { area: [0] }, answered: ['zeros:measured'], decisions: [{ ...correction, column: 'area' }] }
  const after = csv(customers(), ['Account number', 'claimed', 'Measured kWh', 'sqft'])

  test('is named, even if only a decision or a no-data rule uses it, and blocks nothing', () => {
    const { columns, fit } = replaced(csv(customers()), after, given)
    expect(columns).toEqual([
      { name: 'measured', match: 'Measured kWh', isNeeded: true },
      { name: 'area', match: undefined, isNeeded: false },
      { name: 'account', match: 'Account number', isNeeded: true }
    ])
    expect(fit().headline.estimate).toBeCloseTo(0.8, 10)
  })

  test('takes its decisions, rules and answers along once matched, under the same fingerprint', () => {
    const { plan, old, changedCells } = replaced(csv(customers()), after, given, { area: 'sqft' })
    expect(plan).toMatchObject({
      missing: { sqft: [0] },
      answered: ['zeros:measured kwh'],
      decisions: [{ column: 'sqft' }]
    })
    expect([fingerprintOf(plan), changedCells]).toEqual([fingerprintOf(old.plan), []])
  })
})

test('a decimal mark that the new file contradicts, and a header row that has moved, are let go', () => {
  const withHalves = customers().map((row) => row.with(3, `${row[3]}.5`))
  const given = { source: { decimal: ',', headerRow: 2 } }
  expect(replaced(`Extract,,,\n${csv(customers())}`, csv(withHalves), given).plan.source).toBeUndefined()
})
