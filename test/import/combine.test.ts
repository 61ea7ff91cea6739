import { partsOf } from '@main/import/combine'
import { dataTable } from '@main/import/data-table'
import { findColumn } from '@main/import/table'
import { daysOf } from '@main/import/values/dates'
import { textAt } from '@main/import/values/text'
import { programFactsOf } from '@main/study/results/facts'
import { customersOf } from '@main/study/sample/customers'
import { expect, test } from 'vitest'
import { inputsOf } from './inputs'
import { formatted, workbook } from './workbooks'

const extract = `id,measure,kwh,installed,contractor,sqft
02,Shell,100,2023-05-01,Alder,1500
01,Lighting,10,2023-03-01,Birch,900
02,Lighting,20,2023-02-01,ALDER,1500.0
03,,,,,700
01,Lighting,5,,Cedar,950
02,Shell,-999,2023-08-01,,
04,,7,2023-01-01,Birch,`
const combine = { sum: ['kwh'], by: 'measure' }
const missing = { kwh: [-999] }
const texts = (table, name) => Array.from({ length: table.rowCount }, (_, row) => textAt(findColumn(table, name), row))

test('a row for each measure becomes a row for each customer', () => {
  const table = dataTable(inputsOf(extract, { id: 'id', combine, missing }))
  expect(Object.fromEntries(table.columns.map(({ name }) => [name, texts(table, name)]))).toEqual({
    id: ['02', '01', '03', '04'],
    measure: ['Several', 'Lighting', '', ''],
    kwh: ['120', '15', '', '7'],
    installed: ['2023-02-01', '2023-03-01', '', '2023-01-01'],
    'installed (last)': ['2023-08-01', '2023-03-01', '', '2023-01-01'],
    contractor: ['Alder', 'Several', '', 'Birch'],
    sqft: ['1500', '', '700', ''],
    'kwh: Lighting': ['20', '15', '0', '0'],
    'kwh: Shell': ['100', '0', '0', '0'],
    'kwh: Not stated': ['0', '0', '0', '7']
  })
  expect([...table.sheetRows]).toEqual([2, 3, 5, 8])
})

test('a second table is combined too, and those it lacks are the comparison group', () => {
  const plan = { id: 'id', join: { id: 'id', combine }, missing, participant: 'kwh (joined)', claimed: 'kwh (joined)' }
  const inputs = inputsOf('id,kwh\n01,1\n02,1\n05,1', plan, { join: extract })
  const customers = customersOf(inputs)
  expect([...customers.numbers('kwh (joined)')]).toEqual([15, 120, 0])
  expect(partsOf(customers.table, 'kwh')).toEqual([])
  expect(programFactsOf(customers, inputs.plan)).toMatchObject({
    participants: 2,
    comparison: 1,
    claimed: 135,
    measures: [
      { name: 'Lighting', participants: 2, claimed: 35 },
      { name: 'Shell', participants: 1, claimed: 100 },
      { claimed: 0 }
    ]
  })
})

test('rows that repeat in every column are added, with a warning', () => {
  const table = dataTable(inputsOf('id,kwh\n1,5\n1,5\n2,5\n3,0\n3,0', { id: 'id', combine: { sum: ['kwh'] } }))
  expect(texts(table, 'kwh')).toEqual(['10', '5', '0'])
  expect(table.warnings.map(({ message }) => message)).toEqual([expect.stringMatching(/^1 row of data.csv repeats/)])
})

test('a second table may repeat a row, or an id that is nobody’s, and its conflicts are counted at once', () => {
  const joined = (join) => dataTable(inputsOf('id,a\n1,1\n2,1', { id: 'id', join: { id: 'id' } }, { join }))
  expect(texts(joined('id,b\n1,5\n9,1\n1,5\n9,2\n2,6'), 'b')).toEqual(['5', '6'])
  expect(() => joined('id,b\n1,5\n2,1\n1,6\n2,2\n2,3')).toThrow(/^2 customers have rows that differ.*row 2 and row 4/)
})

test('dates that Excel converted by half are refused, though only a customer’s later row shows it', () => {
  const data = workbook({
    Data: [
      ['id', 'installed', 'kwh'],
      ['A', formatted(44_621, 'm/d/yy'), 1],
      ['A', '20/01/2022', 2]
    ]
  })
  const table = dataTable(inputsOf(data, { id: 'id', combine: { sum: ['kwh'] } }))
  expect(() => daysOf(findColumn(table, 'installed'))).toThrow(/“installed”.*swaps/)
})
