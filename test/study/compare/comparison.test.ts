import { bootstrapOf } from '@main/study/bootstrap/bootstrap'
import { comparisonOf, savedModelsOf, subgroupsOf } from '@main/study/compare/comparison'
import { customerListCsv, customerPage } from '@main/study/compare/customer-list'
import { overlapOf, overlapRows } from '@main/study/compare/overlap'
import { studyOf } from '@main/study/study'
import { batteryRules } from '@shared/scenarios/standard-set'
import type { Scenario } from '@shared/plan/scenario'
import { describe, expect, test } from 'vitest'
import { claimsOf, customersOf, model, programInputs, rateOf, scoresOf } from './program'

const customers = customersOf(1, 120)
const screen: Scenario = { name: 'Screen', steps: [{ rules: [{ measure: 'dffits', cutoff: 0.3 }] }] }
const rowsOf = async (plan) => (await comparisonOf(programInputs(customers, plan))).rows

describe('the rows', () => {
  test('start before decisions, then give the full sample even if the plan does not, and count from before', async () => {
    const decisions = [{ id: 'K0', action: 'exclude' }]
    const [before, full, screened] = await rowsOf({ decisions, scenarios: [screen], program: { claimedTotal: 1e6 } })
    const sample = customers.slice(1)
    const scores = scoresOf(sample)
    const left = sample.filter((_, row) => scores[row].dffits <= 0.3)
    const gone = customers.filter((customer) => !left.includes(customer))

    expect([before, full].map(({ name, n, removed }) => [name, n, removed])).toEqual([
      ['Before decisions', 120, 0],
      ['Full sample', 119, 1]
    ])
    expect(before.estimate).toBeCloseTo(rateOf(customers), 9)
    expect(screened.change).toBeCloseTo(rateOf(left) - rateOf(sample), 9)
    expect(screened.claimedRemoved).toBeCloseTo(claimsOf(gone) / claimsOf(customers), 12)
    expect(screened.programSavings).toBeCloseTo(1e6 * rateOf(left), 3)
    expect(screened.removedByGroup).toEqual([
      { label: 'Participants', size: 60, count: gone.filter(({ claimed }) => claimed > 0).length },
      { label: 'Comparison group', size: 60, count: gone.filter(({ claimed }) => claimed === 0).length }
    ])
  })

  test('give a screen and a robust fit the bootstrap’s interval', async () => {
    const scenarios = [screen, { name: 'Huber', estimator: 'huber' as const }]
    const [full, screened, huber] = await rowsOf({ scenarios })
    const { lower, upper } = await bootstrapOf(programInputs(customers, { scenarios }), { scenario: 'Screen' })
    expect([full, screened, huber].map(({ interval }) => interval)).toEqual(['formula', 'bootstrap', 'bootstrap'])
    expect(screened).toMatchObject({ lower, upper })
    expect(screened.formula?.lower).not.toBe(lower)
    expect(screened.precision).toBeCloseTo((upper! - lower!) / 2 / screened.estimate!, 12)
  })

  test('scale a slope to the program by the ratio of sums, not by the slope', async () => {
    const measured = { difference: ['pre', 'post'] }
    const slope = { outcome: measured, terms: ['claimed'], headline: { term: 'claimed' } }
    const plan = { model: slope, program: { claimedTotal: 500 } }
    const saved = customers.reduce((sum, { pre, post }) => sum + pre - post, 0)
    expect((await rowsOf({ ...plan, ratio: { measured } }))[0].programSavings).toBeCloseTo(
      (500 * saved) / claimsOf(customers),
      8
    )
    expect((await rowsOf(plan))[0].programSavings).toBeNull()
  })

  test('say why a scenario cannot be fitted, and the rest still show', async () => {
    const by = (name, rule) => ({ name, steps: [{ rules: [rule] }] })
    const scenarios = [by('All', { variable: 'pre', max: 0 }), by('Typo', { variable: 'sqft', sd: 3 }), screen]
    const [, nobody, typo, screened] = await rowsOf({ scenarios })
    expect(nobody).toMatchObject({ estimate: null, n: 0, interval: 'none', problem: expect.any(String) })
    expect(typo.problem).toContain('sqft')
    expect(screened.estimate).not.toBeNull()
  })
})

test('the drivers are the customers whose leaving moves the headline furthest', async () => {
  const { drivers } = await comparisonOf(programInputs(customers))
  const shifts = customers.map((_, row) => Math.abs(rateOf(customers.toSpliced(row, 1)) - rateOf(customers)))
  const rows = [...shifts.keys()].sort((a, b) => shifts[b] - shifts[a]).slice(0, 3)
  expect(drivers.customers).toEqual(rows.map((row) => ({ row, id: `K${row}` })))
  expect(drivers.withoutFirst).toBeCloseTo(rateOf(customers.toSpliced(rows[0], 1)), 9)
  expect(drivers.withoutAll).toBeCloseTo(rateOf(customers.filter((_, row) => !rows.includes(row))), 9)
})

test('a scenario’s list says what became of each customer', async () => {
  const study = studyOf(programInputs(customers, { decisions: [{ id: 'K4', action: 'exclude' }] }))
  const steps = [{ rules: [{ ids: ['K7'] }] }, { rules: [{ ids: ['K2'] }], weight: 0.5, passes: 2 }]
  const list = { kind: 'treated' as const, scenario: { steps } }
  const page = await customerPage(study, list, { first: 0, count: 100 })
  expect(page.customers.map(({ id, note }) => [id, note])).toEqual([
    ['K4', 'Excluded by a decision'],
    ['K2', 'Weight cut to 25.0%, from round 1: 1 customer picked by hand'],
    ['K7', 'Removed: 1 customer picked by hand']
  ])
  expect(new TextDecoder().decode(await customerListCsv(study, list))).toContain(
    `K4,Excluded by a decision,${customers[4].claimed}\n`
  )
})

test('the overlap parts the battery’s customers by the diagnostics that flag them', async () => {
  const study = studyOf(programInputs(customers))
  const overlap = overlapOf(study, 'low')
  const rowsWith = (measure) =>
    overlap
      .flatMap(({ diagnostics }) => (diagnostics.includes(measure) ? [...overlapRows(study, 'low', diagnostics)] : []))
      .sort((a, b) => a - b)
  const scores = scoresOf(customers)
  expect(rowsWith('leverage')).toEqual([...scores.keys()].filter((row) => scores[row].leverage > 6 / 120))
  expect(rowsWith('dffits')).toEqual([...scores.keys()].filter((row) => scores[row].dffits > 2 * Math.sqrt(3 / 120)))
  const [, battery] = await rowsOf({ scenarios: [{ name: 'Battery', steps: [{ rules: batteryRules }] }] })
  expect(overlap.reduce((sum, { count }) => sum + count, 0)).toBe(battery.removed)
})

describe('subgroups', () => {
  const expectRates = async (splitter, members, data = customers) => {
    const { variants } = await subgroupsOf(programInputs(data), splitter)
    expect(variants.map(({ label }) => label)).toEqual(Object.keys(members))
    for (const { label, rows } of variants) expect(rows[0].estimate).toBeCloseTo(rateOf(data.filter(members[label])), 9)
  }

  test('are fitted each on its own customers', () =>
    expectRates(
      { category: 'sector' },
      { Office: ({ sector }) => sector === 'Office', Retail: ({ sector }) => sector === 'Retail' }
    ))

  test('share a comparison group that has no contractor or year, or a level to itself', async () => {
    const byContractor = {
      North: ({ contractor }) => contractor !== 'South',
      South: ({ contractor }) => contractor !== 'North'
    }
    await expectRates({ category: 'contractor' }, byContractor)
    await expectRates(
      { category: 'contractor' },
      byContractor,
      customers.map((one) => ({ ...one, contractor: one.contractor || 'Control' }))
    )
    await expectRates(
      { year: 'installed' },
      { 2021: ({ installed }) => !installed.startsWith('2022'), 2022: ({ installed }) => !installed.startsWith('2021') }
    )
  })

  test('gather those with no value, and never make a subgroup of a single customer', async () => {
    const gaps = customers.map((one, row) => (row < 4 ? { ...one, sector: '' } : one))
    const bySector = await subgroupsOf(programInputs(gaps), { category: 'sector' })
    expect(bySector).toMatchObject({ shared: 0, levels: [{}, {}, { name: 'All others', fits: [{ n: 4 }] }] })
    const byId = await subgroupsOf(programInputs(customers), { category: 'id' })
    expect(byId.levels).toMatchObject([{ name: 'All others', gathers: 120, fits: [{ n: 120 }] }])
  })

  test('keep the comparison group when some participants claim nothing, whether or not the plan says who took part', async () => {
    const data = customers.map((one, row) => (row === 0 || row === 2 ? { ...one, claimed: 0 } : one))
    const north = data.filter(({ contractor }) => contractor === 'North')
    for (const participant of [undefined, { year: 'installed' }]) {
      const { shared, levels } = await subgroupsOf(programInputs(data, { participant }), { category: 'contractor' })
      expect(shared).toBe(60)
      expect(levels[0].fits[0].n).toBe(north.length)
      expect(levels[0].fits[0].headline?.estimate).toBeCloseTo(
        rateOf(data.filter(({ contractor }) => contractor !== 'South')),
        9
      )
    }
  })
})

test('saved models are compared after the one in use, and one that cannot be fitted says why', async () => {
  const savedModels = [
    { name: 'Broken', model: { ...model, terms: [...model.terms, 'sqft'] } },
    { name: 'Plain', model }
  ]
  const [current, broken] = await savedModelsOf(programInputs(customers, { savedModels }))
  expect(current.label).toBe('Plain (in use)')
  expect(current.rows[0].estimate).toBeCloseTo(rateOf(customers), 9)
  expect(broken.rows[0].problem).toContain('sqft')
})
