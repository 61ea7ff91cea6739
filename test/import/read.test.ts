import { categoriesOf, codeOf } from '@main/import/values/categories'
import { typeOf } from '@main/import/values/column-type'
import { numbersOf } from '@main/import/values/numbers'
import { findColumn, numberColumn, textColumn, withColumns } from '@main/import/table'
import { textAt } from '@main/import/values/text'
import { describe, expect, test } from 'vitest'
import { tableFrom } from './inputs'

const header = 'Account,Sector,Pre,Post'
const body = ['001,Office,100,90', '002,Retail,200,170', '003,Office,300,280', '004,Retail,400,360']
const read = (lines, source?, wanted?) => tableFrom(lines.join('\n'), source, wanted)
const names = (table) => table.columns.map(({ name }) => name)
const texts = (table, name) => Array.from(table.sheetRows, (_, row) => textAt(findColumn(table, name), row))

describe('rows that are not customers are set aside, with a warning', () => {
  test.each([
    ['a title', ['Lighting program, 2024', '', header, ...body]],
    ['a padded title', ['Lighting program,,,', ',,,', header, ...body]],
    ['settings above', ['Program:,Lighting,Year:,2024', 'Rows:,4', header, ...body]],
    ['headings over the header', ['Who,,Usage,Usage', header, ...body]],
    ['a separator line', ['sep=,', header, ...body]],
    ['units', [header, ',-,kWh,(kWh)', ...body]],
    ['a total', [header, ...body, '', 'Grand Total,,1000,900']],
    ['a total labelled further along', [header, ...body, ',TOTAL:,1000,900']],
    ['a total in other words', [header, ...body, 'All customers,all,1000,900']],
    ['a total without a label', [header, ...body, ',,1000,900']],
    ['a total and an average', [header, ...body, 'Total,,1000,900', 'Average,,250,225']],
    ['subtotals', [header, ...body.slice(0, 2), ',North Total,300,260', ...body.slice(2), 'Subtotal,,700,640']],
    [
      'footnotes',
      [header, ...body, '* Estimated,,,', 'Source: billing system, March 3, 2024', 'Confidential', '(4 rows)']
    ],
    ['a long footnote', [header, ...body, 'Leaves out schools, churches, farms, mines, and vacant sites']],
    ['a date below a gap', [header, ...body, '', '2024-03-03']],
    ['a total on top', [header, 'Total,,1000,900', ...body]],
    ['a total at both ends', [header, 'Total,,1000,900', ...body, 'Total of all,,1000,900']],
    [
      'subtotals named for their group',
      [header, ...body.slice(0, 2), 'Total East,x,300,260', ...body.slice(2), 'Total West,x,700,640']
    ],
    [
      'subtotals above their group',
      [header, 'East (sum),x,300,260', ...body.slice(0, 2), 'West (sum),x,700,640', ...body.slice(2)]
    ],
    ['totals by the values of a column', [header, ...body, 'Total office,x,400,370', 'Total retail,x,600,530']],
    [
      'a block of statistics',
      [
        header,
        ...body,
        'Average per home,,250,225',
        'Median,,250,225',
        'Std. dev.,,129.1,119',
        'Min,,100,90',
        'Max,,400,360',
        'Source: billing'
      ]
    ],
    ['statistics on top', [header, 'Mean,,250,225', 'SD,,111.8,103.08', 'Minimum,,100,90', ...body]],
    ['remarks typed across cells', [header, ...body, 'Checked by,JS,on,2024-03-03', ',see,the,email']],
    ['the header again', [header, ...body.slice(0, 2), header, ...body.slice(2)]]
  ])('%s', (_, lines) => {
    const table = read(lines)
    expect(names(table)).toEqual(['Account', 'Sector', 'Pre', 'Post'])
    expect(texts(table, 'Account')).toEqual(['001', '002', '003', '004'])
    expect(table.warnings.map(({ code }) => code)).toEqual(['rowsSetAside'])
  })
})

describe('rows that are customers stay', () => {
  test.each([
    ['an id and nothing else', [header, ...body, '005,,,']],
    ['no id', [header, ...body, ',Office,,']],
    ['a very large customer without an id', [header, ...body, ',Office,9000,8000']],
    ['a business called Total', [header, 'Acme Foods,Retail,1,2', 'Bell Tower,Office,3,4', 'Total Wine,Retail,5,']],
    ['a last customer whose name starts like a total', [header, ...body, 'Total Wine Store,Retail,500,450']],
    [
      'customers named like statistics',
      [header, 'Max,Office,400,1', ...body, 'Mean Bean,Retail,250,7', 'Min Li,Office,100,95']
    ],
    [
      'a customer who ties with the largest deemed claim',
      ['Name,Claim', 'A,500', 'B,900', 'Max Burger,900', 'C,900', 'D,500']
    ],
    ['a last customer who moved', [header, ...body, '005,Office,moved,moved']],
    ['a grade called Average', ['Grade,Pre,Post', 'Average,1,2', 'Good,3,4', 'Average,5,6']],
    ['a first row with no values', [header, 'A1,Office,NA,NA', ...body]],
    ['words only', ['Name,Town', 'Ann,York', 'Bob,Leeds']]
  ])('%s', (_, lines) => expect(read(lines)).toMatchObject({ rowCount: lines.length - 1, warnings: [] }))
})

test('rows keep the numbers that a spreadsheet shows', () => {
  const lines = ['', header, '001,"Two\nlines",1,2', ' , ,\u00a0,', '002,Office,3,4', '\x1a']
  expect([...read(lines).sheetRows]).toEqual([3, 5])
})

test('the plan overrules what was set aside', () => {
  const table = read([header, ...body, 'Total,,1,2'], { keepRows: [6], skipRows: [2] })
  expect(texts(table, 'Account')).toEqual(['002', '003', '004', 'Total'])
})

test('the wanted columns, or the plan, overrule the likely header', () => {
  const lines = ['Who,Before,After', 'id,2023,2024', 'a,1,2', 'b,3,4']
  expect(names(read(lines, {}, ['2023', '2024']))).toEqual(['id', '2023', '2024'])
  expect(read(lines, { headerRow: 2 }).rowCount).toBe(2)
  expect(names(read(lines.slice(1)))).toEqual(['id', '2023', '2024'])
  expect(() => read(lines, { headerRow: 9 })).toThrow('Row 9')
})

test('a table without a header loses no row', () => {
  expect(texts(read(['1,2', '3,4']), 'Column B')).toEqual(['2', '4'])
})

test('empty and repeated headings get names of their own', () => {
  const table = read([',kWh,,KWH ,"Floor\narea",__proto__,', '1,2,,3,4,5,'])
  expect(names(table)).toEqual(['Column A', 'kWh (column B)', 'KWH (column D)', 'Floor area', '__proto__'])
  expect(() => findColumn(table, 'kwh')).toThrow(/more than one column.*“kWh \(column B\)” and “KWH \(column D\)”/)
  expect(() => findColumn(table, 'floor_areas')).toThrow('Did you mean “Floor area”?')
})

test('the row names that R writes do not shift the columns', () => {
  expect(texts(read(['"x" "y"', '"1" 5 6', '"2" 7 8']), 'y')).toEqual(['6', '8'])
})

test.each([
  ['', 'is empty'],
  ['\ufeff\r\n,,\r\n', 'is empty'],
  [header, 'no data rows'],
  [`${header}\n${body[0]}\n002,Retail,1,200,170`, 'Row 3 of data.csv has 5 cells'],
  [`${header}\n"001,Office,1,2\n${body[1]}`, 'Row 2 of data.csv opens a quotation mark'],
  ['%PDF-1.7\n1 0 obj', 'is a PDF document'],
  ['<?xml version="1.0"?><feed xmlns:espi="http://naesb.org/espi"></feed>', 'is a Green Button XML file'],
  ['[{"account": 1}]', 'is a JSON file'],
  [Buffer.from([0x1f, 0x8b, 8, 0]), 'Unpack it'],
  [`${header}\n${body[0]}\n002,Ret\0\0\0\0`, 'is damaged'],
  [Buffer.from(`\ufeff${header}\n${body[0]}\n002,Ret\0\0\0\0`, 'utf16le'), 'is damaged'],
  [Buffer.from(header, 'utf16le'), 'not a table'],
  [`${'a,'.repeat(2001)}\n${'1,'.repeat(2001)}`, 'limit of 2,000 columns']
])('refuses file %#', (content, message) => expect(() => tableFrom(content)).toThrow(message))

test('types come from all rows, and the plan can overrule them', () => {
  const rows = Array.from(
    { length: 900 },
    (_, row) => `${row < 300 ? row : 'A' + row},${row < 800 ? '' : '$5'},0${row},y,1/2/2024,`
  )
  const lines = ['a,b,c,d,e,f', ...rows]
  expect(read(lines).columns.map(typeOf)).toEqual(['text', 'number', 'text', 'yesNo', 'date', 'empty'])
  expect(typeOf(read(lines, { types: { C: 'number' } }).columns[2])).toBe('number')
})

test('levels ignore case and spaces, in code-point order', () => {
  const cells = ['Zoo', ' office', 'OFFICE\u00a0', 'n/a', 'Cafe\u0301', 'café', 'None', '💡', 'ｚ']
  const column = findColumn(read(['id,kind', ...cells.map((cell, row) => `${row},${cell}`)]), 'kind')
  expect(categoriesOf(column).keys).toEqual(['café', 'none', 'office', 'zoo', 'ｚ', '💡'])
  expect([...categoriesOf(column).codes]).toEqual([3, 2, 2, -1, 0, 0, 1, 5, 4])
})

test('a level is found by its number or its yes or no', () => {
  const table = read(['a;b', 'Y;1,0', 'no;2,5', 'yes;1,0'])
  expect([...categoriesOf(table.columns[0]).codes]).toEqual([1, 0, 1])
  expect([true, 'YES', 0, 'maybe'].map((value) => codeOf(table.columns[0], value))).toEqual([1, 1, 0, -1])
  expect([2.5, 1, 3].map((value) => codeOf(table.columns[1], value))).toEqual([1, 0, -1])
})

test('a table with derived columns survives the passage between threads', () => {
  const added = [
    numberColumn('pre', [0.1, NaN, 3, 4]),
    textColumn('Day', ['1970-01-01', '1970-01-02', '', '1970-01-04'])
  ]
  const table = structuredClone(withColumns(read([header, ...body]), 'more', added))
  expect([...numbersOf(findColumn(table, 'Pre'))]).toEqual([0.1, NaN, 3, 4])
  expect(texts(table, 'day')).toEqual(['1970-01-01', '1970-01-02', '', '1970-01-04'])
  expect([...numbersOf(findColumn(table, 'Post'))]).toEqual([90, 170, 280, 360])
})
