import { expect, test } from 'vitest'
import { anchorsOf } from '@main/study/carry-over/carry-over'
import { fullFitOf } from '@main/study/model-summary'
import { columnInfoOf } from '@main/study/sample/column-info'
import { customersOf } from '@main/study/sample/customers'
import { studyOf } from '@main/study/study'
import { withDerivedModel } from '@shared/design/derive'
import { otherFuel, otherFuelPlan, suggestFuelColumns } from '@shared/project/other-fuel'
import { fittingDecisions, offeredDecisions } from '@shared/project/studies'
import { inputsOf } from '../import/inputs'

/** Two measures to a home. Homes save 0.8 of their electric claims and 0.6 of their gas claims. */
const csv = [
  'Home,Measure,Area,Pre kWh,Post kWh,Ex Ante kWh,Pre Therms,Post Therms,Ex Ante Therms',
  ...Array.from({ length: 60 }, (_, row) => {
    const i = row >> 1
    const [kwh, therms] = [9000 + ((i * 7919) % 3000), 800 + ((i * 31) % 200)]
    const [electric, gas] = [250 + 10 * i, 25 + 5 * (i % 7)]
    return [
      `H${i}`,
      row % 2 ? 'Attic' : 'Ducts',
      1200 + i * i,
      kwh,
      kwh - 1.6 * electric,
      electric,
      therms,
      therms - 1.2 * gas,
      gas
    ].join()
  })
].join('\n')

const screen = (name, rule) => ({ name, steps: [{ rules: [rule] }] })
const plan = withDerivedModel({
  version: 1,
  id: 'Home',
  combine: { sum: ['Ex Ante kWh'], by: 'Measure' },
  participant: 1,
  claimed: 'Ex Ante kWh',
  unit: 'kWh',
  usageBefore: 'Pre kWh',
  choices: {
    kind: 'realization',
    columns: { post: 'Post kWh' },
    options: { savings: { size: { role: 'pre' }, terms: ['Area'] } }
  },
  missing: { 'Post kWh': [0], Area: [0] },
  answered: ['id', 'zeros:post kwh', 'zeros:area'],
  include: [
    { variable: 'Pre kWh', min: 2000 },
    { variable: 'Area', max: 5000 }
  ],
  scenarios: [
    screen('Large', { variable: 'Pre kWh', max: 11_000 }),
    screen('Halved', { variable: { change: ['Pre kWh', 'Post kWh'] }, min: -0.5 }),
    screen('Picked', { ids: ['H3'] })
  ],
  reported: { scenario: 'Halved', reason: 'Agreed' },
  program: { claimedTotal: 5e6, eligibleOnly: true },
  decisions: [
    { id: 'H1', action: 'exclude', reason: 'Vacant' },
    { id: 'H2', action: 'correct', column: 'Post kWh', value: 9000 },
    { id: 'H4', action: 'correct', column: 'Area', value: 1500 }
  ]
})
const electric = { name: 'Electricity', ...inputsOf(csv, plan) }
const columns = columnInfoOf(customersOf(electric), 'Home')
const moved = otherFuelPlan(plan, columns, { matches: suggestFuelColumns(plan, columns), unit: 'therms' })
const gas = { name: 'Gas', files: electric.files, plan: moved.plan }

test('the other fuel’s study has its own claim, usage and weights, and finds its own rate', () => {
  expect(JSON.stringify({ ...gas.plan, combine: undefined })).not.toMatch(/kwh/i)
  expect(gas.plan).toMatchObject({ unit: 'therms', model: { weights: { ratio: [1, 'Pre Therms'] } } })
  expect(gas.plan).toEqual(JSON.parse(JSON.stringify(withDerivedModel(gas.plan))))
  expect(fullFitOf(studyOf(gas))).toMatchObject({ used: 30, headline: { estimate: expect.closeTo(0.6, 8) } })
  expect(otherFuel(gas.plan)).toBe('electricity')
})

test('amounts, totals and decisions of the first fuel stay behind, and the user is told', () => {
  const { include, scenarios, reported, program, decisions, missing, answered } = gas.plan
  expect({
    include,
    names: scenarios.map(({ name }) => name),
    reported,
    program,
    decisions,
    missing,
    answered
  }).toEqual({
    include: [{ variable: 'Area', max: 5000 }],
    names: ['Halved'],
    program: { eligibleOnly: true },
    missing: { Area: [0] },
    answered: ['id', 'zeros:area']
  })
  expect(moved.dropped.join()).toMatch(/Pre kWh.*Large.*Picked.*Post kWh/)
})

test('decisions are copied where they hold in both studies, and overrule none', () => {
  const to = { ...gas, plan: { ...gas.plan, decisions: [{ id: 'H1', action: 'keep' }] } }
  expect(offeredDecisions(electric, gas).map(({ id }) => id)).toEqual(['H1', 'H4'])
  expect(offeredDecisions(electric, to).map(({ id }) => id)).toEqual(['H4'])

  const decisions = offeredDecisions(electric, gas)
  const cellsIn = (text) => anchorsOf(inputsOf(text, { ...gas.plan, decisions })).cells
  expect(fittingDecisions(decisions, [], [cellsIn(csv), cellsIn(csv)])).toEqual(decisions)
  expect(fittingDecisions(decisions, ['H1'], [cellsIn(csv), cellsIn(csv.replaceAll(',1216,', ',1300,'))])).toEqual([])
})
