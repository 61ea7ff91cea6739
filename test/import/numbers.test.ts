import { parseNumber } from '@main/import/values/number-text'
import { numbersOf, unreadableNumbers } from '@main/import/values/numbers'
import { plainNumber } from '@main/import/values/plain-number'
import { findColumn } from '@main/import/table'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tableFrom } from './inputs'

const numbers = (text, name, source?) => [...numbersOf(findColumn(tableFrom(text, source), name))]
const plain = (text, mark) => plainNumber(Buffer.from(text), 0, text.length, mark.charCodeAt(0))

test.each([
  ['$1,234.50', 1234.5],
  ['-$12', -12],
  ['$ (1,200)', -1200],
  ['(12.5%)', -0.125],
  ['7.3 %', 0.073],
  ['12-', -12],
  ['−4', -4],
  ['+.5', 0.5],
  ['1.5E+03', 1500],
  ['1\u202f234.5 €', 1234.5],
  ['1’234', 1234],
  ['12,34,567', 1234567],
  ['USD 40', 40],
  ['$ -', 0],
  ...['1,23', '1.2.3', '0x10', 'Infinity', '1e999', '--1', '(-1)', '12 kWh', '<5', '1-2', '.', '$', '0,123'].map(
    (text) => [text, NaN]
  )
])('%s is %d', (text, value) => expect(parseNumber(text, '.')).toBe(value))

test('digits give the same double as JavaScript, however many there are', () => {
  const digits = fc.stringMatching(/^[1-9]\d{0,9}\.\d{1,10}$/, { size: 'max' })
  const printed = fc.double({ min: 1e-5, max: 1e19, noNaN: true }).map(String)
  const long = fc
    .tuple(fc.bigInt(10n ** 15n, 10n ** 19n), fc.nat(15))
    .map(([n, at]) => `${String(n).slice(0, at)}.${String(n).slice(at)}`)
  fc.assert(
    fc.property(fc.oneof(digits, printed, long), (text) => plain(text, '.') === Number(text)),
    { numRuns: 20_000 }
  )
  expect(plain('9007199254740993', '.')).toBe(9007199254740992)
})

test('the quick reading never disagrees with the full one', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0011234,.,.-$'), maxLength: 9, size: 'max' })
  fc.assert(
    fc.property(text, fc.constantFrom('.', ','), (text, mark) =>
      [NaN, parseNumber(text, mark)].includes(plain(text, mark))
    ),
    { numRuns: 20_000 }
  )
})

test('one column settles the decimal mark of another', () => {
  expect(numbers('a\tb\n1,286\t0,5\n2,431\t1', 'a')).toEqual([1.286, 2.431])
  expect(numbers('a\tb\n1,286\t0.5\n2,431\t1', 'a')).toEqual([1286, 2431])
})

test('so does a single cell far down a long file', () => {
  const lines = Array.from({ length: 3000 }, (_, row) => (row === 2222 ? '1.286;2,5' : '1.286;2'))
  expect(numbers(`a;b\n${lines.join('\n')}`, 'a')[0]).toBe(1286)
})

test('an unsettled mark is refused only for the columns that need it', () => {
  const text = 'x\ty\n1\t7\n2\t1,286'
  expect(numbers(text, 'x')).toEqual([1, 2])
  expect(() => numbers(text, 'y')).toThrow(/“1,286” \(column “y”, row 3\).*decimal mark in the Data step\.$/)
  expect(numbers(text, 'y', { decimal: ',' })).toEqual([7, 1.286])
})

test('names and codes have no vote', () => {
  expect(() => numbers('note\ty\nSt. Anne\t1,286\n1.5\t2,000\nA, B\t3,000', 'y')).toThrow('1,286')
})

test('a column that mixes the marks evenly is refused', () => {
  expect(() => numbers('x\ty\n1\t1.5\n2\t2,5\n3\t3.5\n4\t4,5', 'y')).toThrow('Choose the decimal mark')
})

test('columns that disagree are each read their own way, and one in doubt is refused', () => {
  const text = `a\tb\tc\n${'1.5\t2,5\t1,286\n'.repeat(6)}`
  expect([numbers(text, 'a')[0], numbers(text, 'b')[0]]).toEqual([1.5, 2.5])
  expect(() => numbers(text, 'c')).toThrow('1,286')
})

test('no data is missing in silence, and other text with a warning that quotes it', () => {
  const cells = [
    '1.5',
    '',
    'NA',
    'n/a',
    '#DIV/0!',
    'NULL',
    '.',
    '-',
    'none',
    '12O4',
    'no',
    '2.5',
    '3.5',
    '4.5',
    '5.5',
    '"6,5"'
  ]
  const table = tableFrom(`id,y\n${cells.map((cell, row) => `${row},${cell}`).join('\n')}`)
  const column = findColumn(table, 'y')
  expect(numbersOf(column).filter(Number.isFinite)).toEqual(Float64Array.of(1.5, 2.5, 3.5, 4.5, 5.5))
  expect(unreadableNumbers(column).message).toMatch(/3 cells.*“12O4” in row 11, “no” in row 12, “6,5” in row 17/)
})

test('yes and no are 1 and 0', () => {
  expect(numbers('id,y\n1,Yes\n2, n\n3,TRUE\n4,false\n5,\n6,1', 'y')).toEqual([1, 0, 1, 0, NaN, 1])
})

test('one decimal late in a long column of whole numbers is read', () => {
  const cells = Array.from({ length: 40_000 }, (_, row) => (row === 39_998 ? '2,5' : `${row}`))
  const [, column] = tableFrom(['id;kwh', ...cells.map((cell, row) => `A${row};${cell}`)].join('\n')).columns
  expect([...numbersOf(column).subarray(39_997)]).toEqual([39_997, 2.5, 39_999])
})
