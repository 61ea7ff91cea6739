import { sortedIndices } from '@main/study/diagnose/sorting'
import { rowSetOf, rowsOf } from '@shared/diagnose/row-set'
import { csvParseRows } from 'd3-dsv'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { points } from '../studies'
import { askerOf, listing } from './viewing'

const table = points(40, (i) => ({ id: i === 3 ? '=1+1' : `0${100 - i}`, zone: i < 10 ? 'North' : 'South' }))
table[3].y += 30
table[20].y -= 30
table[30].y = ''
const ask = askerOf(table, { id: 'id', decisions: [{ id: '080', action: 'correct', column: 'y', value: 42 }] })
const rules = [{ measure: 'rstudent', cutoff: 'high' }]
const idsOf = async (changes) => (await ask('listedPage', listing(changes))).customers.map(({ id }) => id)

test('sorting agrees with a stable comparison sort, with missing values last', () =>
  fc.assert(
    fc.property(
      fc.array(fc.oneof(fc.double(), fc.integer({ min: -2, max: 2 }))),
      fc.boolean(),
      (values, descending) => {
        const present = [...values.keys()].filter((i) => !Number.isNaN(values[i]))
        const missing = [...values.keys()].filter((i) => Number.isNaN(values[i]))
        present.sort((a, b) => (descending ? -1 : 1) * (+(values[a] > values[b]) - +(values[a] < values[b])))
        const sorted = sortedIndices(new Float64Array(values), Int32Array.from(values.keys()), descending)
        expect([...sorted]).toEqual([...present, ...missing])
      }
    )
  ))

test('the flagged are listed with their reasons and decisions', async () => {
  const order = { by: { kind: 'diagnostic', measure: 'residual' }, descending: true }
  const { customers } = await ask('listedPage', listing({ filter: 'flagged', rules, order }))
  expect(customers).toMatchObject([
    { id: '=1+1', why: 'Far above the model', decision: '' },
    { id: '080', why: 'Far below the model', decision: 'y corrected to 42' }
  ])
  expect(await idsOf({ filter: 'flagged', rules, after: true })).toEqual(['=1+1'])
})

test('filters, pages and a search that narrows the filter', async () => {
  expect(await idsOf({ filter: 'selected', selection: rowSetOf([0, 1, 30]) })).toEqual(['0100', '099'])
  expect(await idsOf({ filter: 'selected', selection: rowSetOf([2]) })).toEqual(['098'])
  expect(await idsOf({ filter: 'decided' })).toEqual(['080'])
  expect(await idsOf({ search: ' 099 ' })).toEqual(['099'])
  expect(await idsOf({ filter: 'selected', selection: rowSetOf([1, 2]), search: '099' })).toEqual(['099'])
  expect(await idsOf({ filter: 'selected', selection: rowSetOf([2]), search: '099' })).toEqual([])
  expect(await idsOf({ first: 1, count: 2 })).toEqual(['061', '062'])
  expect(rowsOf(await ask('listedRows', listing({ filter: 'flagged', rules })))).toEqual([3, 20])
})

test('the CSV has every listed customer, with text kept as text', async () => {
  const columns = [{ label: 'Row', quantity: { kind: 'sheetRow' } }]
  const bytes = await ask('listedCsv', listing({ filter: 'flagged', rules, columns }))
  expect(csvParseRows(new TextDecoder().decode(bytes))).toEqual([
    ['Customer', 'Why flagged', 'Decision', 'Row'],
    ['080', 'Far below the model', 'y corrected to 42', '22'],
    ["'=1+1", 'Far above the model', '', '5']
  ])
})

test('a customer’s record is the file’s, uncorrected, with where they stand', async () => {
  const { id, sheetRow, values } = await ask('customerRecord', { row: 20 })
  expect([id, sheetRow]).toEqual(['080', 22])
  expect(values).toMatchObject([
    { column: 'x', text: '21', percentileRank: 20.5 / 40 },
    { column: 'y', number: table[20].y },
    { column: 'zone', text: 'South', sharedBy: 0.75 }
  ])
})

test('a customer’s influence has their rank, and one who is left out has the reason', async () => {
  const { diagnostics, why } = await ask('customerInfluence', { row: 3, rules, after: true })
  expect([diagnostics[0].rank, diagnostics[0].flagged, why]).toEqual([1, true, ['far above the model']])
  expect(await ask('customerInfluence', { row: 30, rules })).toEqual({ leftOut: 'No value of y' })
})
