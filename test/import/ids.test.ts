import { firstRowOfEach } from '@main/import/customer-rows'
import { dataTable } from '@main/import/data-table'
import { customerIds } from '@main/import/ids'
import { matchIds } from '@main/import/match'
import { numbersOf } from '@main/import/values/numbers'
import { findColumn, textColumn } from '@main/import/table'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { inputsOf, tableFrom } from './inputs'

const idsOf = (cells) => customerIds(tableFrom(`id,y\n${cells.map((cell) => `${cell},1`).join('\n')}`), 'id')
const match = (ours, theirs) => matchIds(textColumn('a', ours), textColumn('b', theirs))

test('ids stay text, and a blank one is named for its row', () => {
  const ids = idsOf(['007', '7', '', '9007199254740993', '="0012"', "'0013", '"a""b"', 'N/A', ' 1e3 '])
  const expected = ['007', '7', 'row 4', '9007199254740993', '0012', '0013', 'a"b', 'row 9', '1e3']
  expect(expected.map((_, row) => ids.idAt(row))).toEqual(expected)
  expect(expected.map(ids.rowOf)).toEqual(expected.map((_, row) => row))
  expect(['07', 'row 2', '', 'N/A'].map(ids.rowOf)).toEqual([-1, -1, -1, -1])
})

test('every one of many ids is found', () => {
  const cells = Array.from({ length: 30_000 }, (_, row) => `C${7 * row}`)
  const ids = idsOf(cells)
  expect(cells.every((id, row) => ids.rowOf(id) === row)).toBe(true)
})

test('in a table with many rows to a customer, each is named once, in order of appearance', () => {
  const cell = fc.constantFrom('A', 'B', ' B ', '007', '="007"', '7', '', 'N/A')
  const shown = { ' B ': 'B', '="007"': '007', 'N/A': '' }
  fc.assert(
    fc.property(fc.array(cell, { minLength: 1, maxLength: 12 }), (cells) => {
      const expected = [...new Set(cells.map((own, row) => (shown[own] ?? own) || `row ${row + 2}`))]
      const rows = cells.map((own, row) => `${row ** 3 + 0.5},${own}`)
      const table = firstRowOfEach(tableFrom(['y,id', ...rows].join('\n'), { headerRow: 1 }), 'id')
      const ids = customerIds(table, 'id')
      expect(Array.from({ length: table.rowCount }, (_, row) => ids.idAt(row))).toEqual(expected)
      expect(expected.map(ids.rowOf)).toEqual([...expected.keys()])
    })
  )
})

test('without an id column, customers are numbered from 1', () => {
  const ids = customerIds(tableFrom('Title\nx,y\n1,2\n\n3,4'), undefined)
  expect([ids.idAt(1), ...['2', '3', '0', '02'].map(ids.rowOf)]).toEqual(['2', 1, -1, -1, -1])
})

test('a repeated id is refused, with its rows', () => {
  expect(() => idsOf(['a', 'b', '"a "'])).toThrow(/“a” is in both row 2 and row 4.*what a row is/)
  expect(() => idsOf(['1.23457E+11', '1.23457E+11'])).toThrow('has rounded it')
})

test('ids match exactly, or by leading zeros where neither table leaves a doubt', () => {
  const ids = fc.array(fc.stringMatching(/^0{0,2}[0-4a]$/))
  const short = (id) => (/^\d+$/.test(id) ? String(Number(id)) : id)
  fc.assert(
    fc.property(ids, ids, (drawn, theirs) => {
      const ours = [...new Set(drawn)]
      const alike = (list, id) => [...new Set(list)].filter((other) => short(other) === short(id))
      const isClear = (id) => alike(ours, id).length === 1 && alike(theirs, id).length === 1
      const expected = theirs.map((id) => ours.indexOf(isClear(id) ? alike(ours, id)[0] : id))
      expect([...match(ours, theirs).rows]).toEqual(expected)
    })
  )
})

test('what did not match is counted by cause', () => {
  expect(match(['01', '002', '02'], ['1', '2', '', 'x', 'x'])).toMatchObject({
    byLeadingZeros: 1,
    ambiguous: 1,
    unmatched: [
      { id: '', rows: 1 },
      { id: '2', rows: 1 },
      { id: 'x', rows: 2 }
    ]
  })
})

test('a join keeps every customer, and each file its own conventions', () => {
  const plan = { id: 'id', join: { id: 'acct' } }
  const table = dataTable(inputsOf('id,kwh\n01,1.5\n02,2.5\n03,3.5', plan, { join: 'acct;kwh\n3;0,5\n01;1,286\n9;7' }))
  expect([...numbersOf(findColumn(table, 'kwh'))]).toEqual([1.5, 2.5, 3.5])
  expect([...numbersOf(findColumn(table, 'kwh (joined)'))]).toEqual([1.286, NaN, 0.5])
  expect(table.warnings[0].message).toContain('1 customer without a match, and 1 row')
})

test('a join needs an id column, its file, and one row to an id', () => {
  const join = { id: 'id' }
  expect(() => dataTable(inputsOf('id,a\n1,2', { join }, { join: 'id,b\n1,2' }))).toThrow('Choose the id column')
  expect(() => dataTable(inputsOf('id,a\n1,2', { id: 'id', join }))).toThrow('none has been given')
  expect(() => dataTable(inputsOf('id,a\n1,2', { id: 'id', join }, { join: 'id,b\n1,2\n1,3' }))).toThrow(
    'row 2 and row 3'
  )
})
