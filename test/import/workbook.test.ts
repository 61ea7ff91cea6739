import { typeOf } from '@main/import/values/column-type'
import { daysOf, isoDate } from '@main/import/values/dates'
import { customerIds } from '@main/import/ids'
import { numbersOf } from '@main/import/values/numbers'
import { findColumn } from '@main/import/table'
import { textAt } from '@main/import/values/text'
import { unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { CFB, utils } from 'xlsx'
import { tableFrom } from './inputs'
import { formatted, workbook } from './workbooks'

const sheetOf = (cells) => [['row', 'y'], ...cells.map((cell, row) => [row, cell])]
const column = (cells, bookType?, settings?) =>
  findColumn(tableFrom(workbook({ Data: sheetOf(cells) }, bookType, settings)), 'y')

test.each(['xlsx', 'xlsm', 'xlsb', 'xls'])('%s: ids are as Excel shows them', (bookType) => {
  const cells = [formatted(1207, '0000000'), '0042', 123456789012345, formatted(123456789, '000-00-0000')]
  const ids = customerIds(tableFrom(workbook({ Data: sheetOf(cells) }, bookType)), 'y')
  expect(cells.map((_, row) => ids.idAt(row))).toEqual(['0001207', '0042', '123456789012345', '123-45-6789'])
  expect(ids.rowOf('0001207')).toBe(0)
})

test('numbers padded with zeros are codes', () => {
  expect(typeOf(column([formatted(1207, '0000000'), formatted(42, '0000000')]))).toBe('text')
  expect(typeOf(column([formatted(1207, '0.00'), 42]))).toBe('number')
})

test('numbers keep all their digits, whatever their format, and errors are missing', () => {
  const cells = [formatted(1234.5678, '#,##0'), formatted(0.125, '0%'), '1,200.5', { t: 'e', v: 7 }, null, -1 / 3]
  expect([...numbersOf(column(cells))]).toEqual([1234.5678, 0.125, 1200.5, NaN, NaN, -1 / 3])
  expect([...numbersOf(column([true, false]))]).toEqual([1, 0])
})

test.each([
  [false, 45356],
  [true, 43894]
])('dates, with the 1904 system %s', (date1904, serial) => {
  const dates = column([formatted(serial + 0.75, 'm/d/yy h:mm'), serial, '2024-03-05'], 'xlsx', {
    WBProps: { date1904 }
  })
  expect(Array.from(daysOf(dates), isoDate)).toEqual(['2024-03-05', '2024-03-05', '2024-03-05'])
  expect(textAt(dates, 0)).toBe('2024-03-05 18:00:00')
})

test('a label merged down belongs to each row', () => {
  const sheet = { ...utils.aoa_to_sheet(sheetOf(['Office', null, 'Retail'])), '!merges': [utils.decode_range('B2:B3')] }
  expect(textAt(findColumn(tableFrom(workbook({ Data: sheet })), 'y'), 1)).toBe('Office')
})

test('a table away from the corner keeps its row numbers', () => {
  const sheet = utils.sheet_add_aoa({}, sheetOf([5, 6]), { origin: 'C4' })
  const table = tableFrom(workbook({ Data: sheet }))
  expect([table.columns.map(({ name }) => name), [...table.sheetRows]]).toEqual([
    ['row', 'y'],
    [5, 6]
  ])
})

test('the sheet is the one with the wanted columns, and two such are refused', () => {
  const other = [
    ['a', 'b'],
    [1, 2],
    [3, 4],
    [5, 6],
    [7, 8]
  ]
  const bytes = workbook({ Blank: [], Other: other, Pilot: sheetOf([1]), Program: sheetOf([1, 2]) })
  expect(tableFrom(bytes).rowCount).toBe(4)
  expect(tableFrom(bytes, { sheet: 'pilot ' }, ['row', 'y']).rowCount).toBe(1)
  expect(() => tableFrom(bytes, {}, ['row', 'y'])).toThrow(/“Program” and “Pilot”.*Choose one in the Data step\.$/)
  expect(() => tableFrom(bytes, { sheet: 'Sites' })).toThrow('no sheet “Sites”')
  expect(tableFrom(workbook({ Other: other, Program: sheetOf([1, 2]) }), {}, ['Y']).rowCount).toBe(2)
})

test('a hidden copy does not compete', () => {
  const bytes = workbook({ Program: sheetOf([1]), Old: sheetOf([1, 2]) }, 'xlsx', { Sheets: [{}, { Hidden: 1 }] })
  expect(tableFrom(bytes, {}, ['row', 'y']).rowCount).toBe(1)
})

test('a web page saved as a workbook keeps its leading zeros', () => {
  const table = tableFrom('<html><table><tr><td>id</td><td>y</td></tr><tr><td>007</td><td>1.5</td></tr></table></html>')
  expect([textAt(table.columns[0], 0), numbersOf(table.columns[1])[0]]).toEqual(['007', 1.5])
})

test('a damaged, foreign or locked file is refused', () => {
  const bytes = workbook({ Data: sheetOf([1]) })
  const { 'xl/worksheets/sheet1.xml': _, ...withoutSheet } = unzipSync(bytes)
  for (const damaged of [bytes.subarray(0, 2000), zipSync(withoutSheet)])
    expect(() => tableFrom(damaged)).toThrow('is damaged, or is not a workbook')
  const locked = CFB.utils.cfb_new()
  CFB.utils.cfb_add(locked, '/EncryptedPackage', Buffer.alloc(64))
  expect(() => tableFrom(CFB.write(locked, { type: 'buffer' }))).toThrow('password')
})

test('one changed digit inside a workbook is refused, not read', () => {
  const bytes = workbook({ Data: sheetOf([4321]) })
  bytes.write('9', bytes.indexOf('<v>4321') + 3)
  expect(() => tableFrom(bytes)).toThrow('is damaged')
})

test('an xls file whose sectors lead in a circle is refused', () => {
  const bytes = workbook({ Data: sheetOf(Array(300).fill(1.5)) }, 'xls')
  const chains = (bytes.readInt32LE(76) + 1) * 512
  bytes.writeInt32LE(8, chains + 4 * 10)
  expect(() => tableFrom(bytes)).toThrow('is damaged')
})

test('a workbook that unpacks past the limit is refused without being unpacked', () => {
  const bytes = workbook({ Data: sheetOf([1]) })
  const unpackedSizeField = bytes.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24
  bytes.writeUInt32LE(900e6, unpackedSizeField)
  expect(() => tableFrom(bytes)).toThrow(/unpacks to 901 MB, over the limit of 250 MB/)
})
