import { checkLineCount, delimitedGrid, sharedLines } from '@main/import/cells/delimited'
import { cellCount, rowTexts } from '@main/import/cells/grid'
import { guessSeparator } from '@main/import/cells/separator'
import { newCancelFlag, runJob } from '@main/work/job'
import { dsvFormat } from 'd3-dsv'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'

const roomy = { rows: 1e6, cells: 1e6 }
const index = (text, separator = ',', limits = roomy) =>
  delimitedGrid(sharedLines(Buffer.from(text)), separator, 'a.csv', limits)

function cellsOf(text, separator) {
  const grid = index(text, separator)
  return Array.from({ length: grid.lastRow }, (_, row) => rowTexts(grid, row + 1, cellCount(grid, row + 1)))
}

const shown = (cell) => cell.replace(/\r(?!\n)/g, '\n').trim()

test('finds the cells that d3-dsv does', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab1é💡,;|\t" \n\r') })
  const rows = fc.array(fc.array(cell, { minLength: 2 }), { minLength: 1 })
  const ending = fc.constantFrom('\n', '\r\n', '\r')
  fc.assert(
    fc.property(rows, fc.constantFrom(',', ';', '\t', '|'), ending, fc.boolean(), (rows, separator, end, closed) => {
      const format = dsvFormat(separator)
      const text = rows.map(format.formatRow).join(end) + (closed ? end : '')
      expect(cellsOf(text, separator)).toEqual(format.parseRows(text).map((row) => row.map(shown)))
    }),
    { numRuns: 500 }
  )
})

test('a long file is read alike wherever it is cut, with any mix of line ends', () => {
  const notes = ['plain', 'é💡', 'a,"b"', 'two\nlines', `${'many\n'.repeat(9)}lines`]
  const rows = Array.from({ length: 60_000 }, (_, row) => [`${row}`, row % 20_000 < 9000 ? 'x' : notes[row % 5], '1'])
  rows[30_000][1] = `${'longer than a piece\n'.repeat(10_000)}.`
  const text = rows.map((row, at) => dsvFormat(',').formatRow(row) + ['\n', '\r\n', '\r'][at % 3]).join('')
  expect(cellsOf(text, ',')).toEqual(rows)
})

test('a quotation mark inside a cell stays, and spaces around a quoted cell go', () => {
  expect(cellsOf('12" duct, "a,b" ,c, ""', ',')).toEqual([['12" duct', 'a,b', 'c', '']])
  expect(cellsOf('"said, ""no""",1', ',')).toEqual([['said, "no"', '1']])
  expect(cellsOf('  "a b"   ""  3', ' ')).toEqual([['a b', '', '3']])
})

test.each([1, 40_000])('a quotation mark that would swallow cells is refused, after %i rows', (rows) => {
  for (const lines of ['"Big,1\nc,2\n', '"Big,1\n"c",2\n', '"Big" Store,1\nc,2\n', '"Big'])
    expect(() => index('a,b\n'.repeat(rows) + lines)).toThrow(`Row ${rows + 1} of a.csv opens a quotation mark`)
})

test('a row without an end is refused', () => {
  expect(() => index('1,'.repeat(2.1e6))).toThrow('over the limit of 4 MB')
  expect(() => index(`a\n"${'1,2\n'.repeat(2e6)}`)).toThrow('Row 2 of a.csv opens')
})

test('progress only rises through a large file, and Cancel stops it', () => {
  const cancelFlag = newCancelFlag()
  const fractions = []
  const onProgress = ({ fraction }) => {
    fractions.push(fraction)
    if (fraction > 0.9) cancelFlag[0] = 1
  }
  let now = Date.now()
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 1000))
  const read = () => index(`${'a'.repeat(998)},b\n`.repeat(20_000))
  expect(() => runJob({ cancelFlag, onProgress }, read)).toThrow(/cancel/i)
  clock.mockRestore()
  expect(fractions.length).toBeGreaterThan(256)
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b))
})

test('stops at the limits', () => {
  expect(() => index('1\n'.repeat(3001), ',', { ...roomy, rows: 2000 })).toThrow('limit of 2,000 rows')
  expect(index('1\n\n'.repeat(2000), ',', { ...roomy, rows: 2000 }).lastRow).toBe(4000)
  expect(() => index('1,2\n'.repeat(6), ',', { ...roomy, cells: 10 })).toThrow('limit of 10 cells')
  expect(index('1,2\n'.repeat(5), ',', { ...roomy, cells: 10 }).lastRow).toBe(5)
  expect(() => index('1\n'.repeat(2000), ',', { ...roomy, rows: 5 })).toThrow('limit of 5 rows')
})

test.each([
  ['x;y\n1,5;2,5\n3,5;4,5\n', ';'],
  ['Usage, pre;Usage, post\n1,5;2,5\n3,5;4,5\n', ';'],
  ['id,zone\n1,5|A|Cold\n2,6|A|Cold\n', ','],
  ['Program 1, 2, 3 and 4\n\nname\tkwh\nSmith, J\t1,200\nJones, K\t3,400\n', '\t'],
  ['Program; 2024\nid,kwh\n1,2\n3,4\n5,6\n', ','],
  ['id,note\n1,"a\nb;c"\n2,"d;e"\n3,"f;g"\n', ','],
  ['"Program"; "2024"\n"a,b";c\n1;2\n', ';'],
  ['"id","note"\n"1","a;b"\n"2","c;d"\n', ','],
  [`name,kwh\n"Big" Store,1\n${'Corner Shop,2\n'.repeat(9)}`, ','],
  ['id|kwh\n1|2\n', '|'],
  ['"x" "y"\n"1"  2.5 3\n"2" 12.5 4\n', ' '],
  ['Pre kWh\n1\n2\n3\n4\n5\n', '\t']
])('the separator of %j', (text, separator) => expect(guessSeparator(text)).toBe(separator))

test('too many lines are refused before they are split, and empty rows do not count', () => {
  const check = (text: string) => () => checkLineCount(Buffer.from(text), 'a.csv', { bytes: 1e6, rows: 10, cells: 1e6 })
  expect(check('a,b\n'.repeat(2000))).toThrow(/10 rows/)
  expect(check('"a","b"\r\n'.repeat(2000))).toThrow(/10 rows/)
  expect(check('a,b\n'.repeat(10) + ',\n\n"",""\n'.repeat(2000))).not.toThrow()
})

test('too many cells are refused, and separators inside quotation marks are no cells', () => {
  const read = (text: string) => () =>
    delimitedGrid(sharedLines(Buffer.from(text)), ',', 'a.csv', { bytes: 1e6, rows: 99, cells: 20 })
  expect(read('a,b,c,d\n'.repeat(8))).toThrow(/20 cells/)
  expect(read('a,b,c,d\n'.repeat(5))).not.toThrow()
  expect(read('"a,b,c,d"\n'.repeat(8))).not.toThrow()
})

test('the bytes of a file stay as they are, also where it lies among others', () => {
  const lines = `${'a,b\n'.repeat(20_000)}"c,d",e\n${'f,g\n'.repeat(20_000)}`
  const block = sharedLines(Buffer.from(`other\n${lines}`))
  const grid = delimitedGrid(sharedLines(block.subarray(6)), ',', 'a.csv', roomy)
  expect([20_000, 20_001, 40_001].map((row) => rowTexts(grid, row, 2).join('|'))).toEqual(['a|b', 'c,d|e', 'f|g'])
  expect(Buffer.from(block).toString()).toBe(`other\n${lines}`)
})
