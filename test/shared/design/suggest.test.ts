import { suggestId } from '@main/import/suggestions'
import { fileTable } from '@main/import/data-table'
import { proposalOf } from '@main/study/proposal'
import { withModelChanges } from '@shared/design/derive'
import { mixedFuels, usageOfUnknownSpan } from '@shared/design/questions'
import { withFuel, withRole } from '@shared/design/suggest'
import { expect, test } from 'vitest'
import { billsHeader, csv as csvOf, monthlyBills, studyWith } from '../../bills/study'
import { inputsOf } from '../../import/inputs'

/** Each column is an amount, unless it is given as its name and a function of the row. */
function tableOf(...columns) {
  const named = columns.map((column, j) => (Array.isArray(column) ? column : [column, (i) => 100 + 7 * i + j]))
  const rows = Array.from({ length: 40 }, (_, i) => named.map(([, cell]) => cell(i)))
  return [named.map(([name]) => name), ...rows].join('\n')
}
function proposed(csv, given = {}) {
  const { program, design, columns, recommendation, facts } = proposalOf(inputsOf(csv, given))
  return { plan: { version: 1, ...given, ...program, ...design }, columns, facts, ...recommendation }
}
const half = (i) => i % 2

test.each([
  ['pre_kwh', 'post_kwh', 'predicted_kwh'],
  ['PreKWh', 'PostKWh', 'ExAnteSavings'],
  ['Usage before', 'Usage after', 'Savings'],
  ['Baseline therms', 'Reporting therms', 'Deemed therms']
])('%s, %s and %s make a rate', (pre, post, claimed) => {
  const { plan } = proposed(tableOf('Premise', 'Postcode', 'pre_r2', 'Ex post savings', claimed, post, pre))
  expect(plan.design).toEqual({ kind: 'ratioOfSums', pre, post, claimed })
})

test('one design is recommended, by what the study has', () => {
  const kindFor = (...columns) => proposed(tableOf(...columns)).kind
  expect(proposed(tableOf('Claimed', 'Pre', 'Post')).reason).toMatch(/no comparison group.*cannot separate/)
  expect(kindFor(['Claimed', (i) => half(i) * (50 + i)], 'Pre', 'Post')).toBe('comparisonRatio')
  expect(kindFor(['Claimed', (i) => (i < 2 ? 0 : 50 + i)], 'Pre', 'Post')).toBe('ratioOfSums')
  expect(kindFor('Claimed kWh', 'Verified kWh')).toBe('ratioOfSums')
  expect(kindFor(['Participant', half], 'Pre', 'Post')).toBe('comparison')
  expect(kindFor('Annual kWh', ['Water heater', half])).toBe('conditionalDemand')
  expect(proposed(tableOf('x', 'y')).plan.model).toBeUndefined()
})

test.each([
  ['Treatment', 'Control'],
  ['Participant', 'Non-participant'],
  ['T', 'C']
])('a column of %s and %s says who took part', (yes, no) => {
  const { plan, facts } = proposed(tableOf(['Group', (i) => (i % 4 ? no : yes)], 'Pre', 'Post'))
  expect(plan.participant).toEqual({ column: 'Group', among: [yes] })
  expect(facts).toMatchObject({ participants: 10, comparison: 30 })
})

test('sampling weights and strata are suggested from the headers', () => {
  const samplingOf = (...columns) => proposed(tableOf('Claimed', 'Verified', ...columns)).plan.sampling
  expect(samplingOf('Case Weight')).toEqual({ weights: 'Case Weight' })
  expect(samplingOf('weight', ['Stratum', (i) => 'AB'[half(i)]], ['Population', () => 90])).toEqual({
    stratum: 'Stratum',
    population: 'Population'
  })
  for (const population of ['Projects in Stratum', 'Population (N)', 'STRATUM_POP_COUNT', 'Stratum N'])
    expect(
      samplingOf(['Sampled in Stratum', () => 20], [population, () => 90], ['Project Size Stratum', (i) => half(i) + 1])
    ).toEqual({ stratum: 'Project Size Stratum', population })
  expect(samplingOf('Body weight', 'County population')).toBeUndefined()
})

const [gas, electric] = ['Gas (therms)', 'Electric (kWh)'].map((fuel) => ({
  claimed: `Estimated savings ${fuel}`,
  pre: `Baseline ${fuel}`,
  post: `Reporting ${fuel}`
}))

test('roles keep to one fuel, and follow when one of them or the unit changes it', () => {
  const { plan, columns } = proposed(tableOf(electric.claimed, ...Object.values(gas), electric.pre, electric.post))
  expect(plan).toMatchObject({ unit: 'kWh', design: electric })
  for (const changes of [withRole(plan, columns, 'post', gas.post), withFuel(plan, columns, 'therms')])
    expect(withModelChanges(plan, changes)).toMatchObject({ unit: 'therms', design: gas })
})

test('the claim suggested is in the fuel of the usage, and one in another is stopped', () => {
  const { plan, columns } = proposed(tableOf('Ex Ante kWh', 'Ex Ante Therms', gas.pre, gas.post))
  expect(plan.claimed).toBe('Ex Ante Therms')
  expect(mixedFuels(plan)).toBeUndefined()
  const mixed = { ...plan, ...withModelChanges(plan, withRole(plan, columns, 'claimed', 'Ex Ante kWh')) }
  expect(mixedFuels(mixed)).toMatchObject({ column: 'Ex Ante kWh', other: gas.pre })
})

test('no column holds two roles', () => {
  const { plan, columns } = proposed(tableOf('claim', 'pre', 'post'))
  const changed = withModelChanges(plan, withRole(plan, columns, 'pre', 'post'))
  expect([changed.usageBefore, changed.choices.columns.post, changed.model]).toEqual(['post', undefined, undefined])
})

test('a customer’s repeated id outranks a number for each row, and a category is no id', () => {
  const idOf = (...columns) => suggestId(fileTable(inputsOf(tableOf(...columns), {})))?.name
  expect(idOf('Bill ID', ['Premise', (i) => 500 + (i >> 1)])).toBe('Premise')
  expect(idOf(['Building', (i) => ['Office', 'Shop'][half(i)]], 'Project ID')).toBe('Project ID')
})

test('a monthly table gets its seasons from its months, and the span of its usage is asked unless the header says', () => {
  const monthly = (usage) => {
    const month = (i) => `${2022 + Math.floor((i % 20) / 12)}-${String(((i % 20) % 12) + 1).padStart(2, '0')}`
    const csv = tableOf(
      ['id', (i) => Math.floor(i / 20)],
      ['month', month],
      ['post', (i) => +(i % 20 > 11)],
      ['treated', (i) => +(i < 20)],
      usage
    )
    return proposed(csv, { id: 'id', panel: { period: 'month' } }).plan
  }
  expect(monthly('kWh').panel).toEqual({ period: 'month', effects: { customerBy: 'calendar_month' } })
  expect(usageOfUnknownSpan(monthly('kWh'))).toBe('kWh')
  for (const [usage, scale] of [
    ['Daily kWh', -365],
    ['Monthly kWh', -12]
  ]) {
    expect(monthly(usage).model.headline).toEqual({ term: { product: ['post', 'participant'] }, scale })
    expect(usageOfUnknownSpan(monthly(usage))).toBeUndefined()
  }
})

test('a claim chosen after rows were combined is added up, unless each customer’s rows repeat it', () => {
  const csv = 'id,Line,Whole\nA,100,350\nA,250,350\nB,70,70'
  const { plan, columns } = proposed(csv, { id: 'id', combine: { sum: [] } })
  for (const claim of ['Line', 'Whole'])
    expect(proposed(csv, { ...plan, ...withRole(plan, columns, 'claimed', claim) }).facts.claimed).toBe(420)
})

test('an abbreviated header is a claim', () => {
  expect(proposed(tableOf('Premise', 'Gross kWh Svgs', 'pre_kwh', 'post_kwh')).plan.claimed).toBe('Gross kWh Svgs')
})

test('the design keeps its comparison group while the bills are refused for being in the other fuel', () => {
  const accounts = Array.from({ length: 24 }, (_, i) => `A${i}`)
  const data = csvOf(
    'account,installed,claimed',
    accounts.slice(0, 8).map((id, i) => [id, '2022-01-01', 500 + i])
  )
  const bills = csvOf(
    billsHeader,
    accounts.flatMap((id) => monthlyBills(id))
  )
  const inputs = studyWith({ data, bills }, { untracked: 'comparison' }, { unit: 'kWh' })
  const { program, design } = proposalOf(inputs)
  expect(design.choices).toMatchObject({ kind: 'comparisonRatio', recommended: true })
  const refused = proposalOf({ ...inputs, plan: { ...inputs.plan, ...program, ...design, unit: 'therms' } })
  expect(refused.facts).toBeNull()
  expect(refused.design.choices).toEqual(design.choices)
})
