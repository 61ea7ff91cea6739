import { customerIds } from '@main/import/ids'
import { matchIds } from '@main/import/match'
import { profileOf } from '@main/import/profile'
import { textColumn } from '@main/import/table'
import { categoriesOf, codeOf } from '@main/import/values/categories'
import { daysOf } from '@main/import/values/dates'
import { numbersOf } from '@main/import/values/numbers'
import { textAt } from '@main/import/values/text'
import { deviation, max, mean, min, range, sum } from 'd3-array'
import fc from 'fast-check'
import { unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { utils } from 'xlsx'
import { tableFrom } from './inputs'
import { formatted, workbook } from './workbooks'

const texts = (column) => Array.from(column.rows, (_, row) => textAt(column, row))
const columnOf = (cells) => tableFrom(['id,value', ...cells.map((cell, row) => `${row},${cell}`)].join('\n')).columns[1]

test('statistics of groups are set aside above or below them, and customers with such names stay', () => {
  const statistics = { Total: sum, Average: mean, 'Std dev': deviation, Min: min, Max: max }
  const amounts = fc.uniqueArray(fc.integer({ min: 1000, max: 900_000 }), { minLength: 96, maxLength: 96 })
  const layout = fc.record({ size: fc.integer({ min: 3, max: 12 }), above: fc.boolean(), named: fc.nat(47) })
  fc.assert(
    fc.property(amounts, layout, fc.subarray(Object.keys(statistics)), (values, { size, above, named }, shown) => {
      const spread = (k) => values[k] + 37 * k * k
      const rows = range(4 * size).map((k) => [k === named ? 'Total Wine' : `C${k}`, spread(k), spread(95 - k)])
      const lines = range(4).flatMap((group) => {
        const own = rows.slice(group * size, (group + 1) * size)
        const summary = shown.map((name) => [
          `${name} ${'NESW'[group]} zone`,
          ...[1, 2].map((at) => statistics[name](own, (row) => row[at]).toFixed(1))
        ])
        return above ? [...summary, ...own] : [...own, ...summary]
      })
      const table = tableFrom(['name,pre,post', ...lines].join('\n'), { headerRow: 1 })
      expect(texts(table.columns[0])).toEqual(rows.map(([name]) => name))
    })
  )
})

test('each account’s total is set aside among its bills, and a frequent value that adds up nothing is not', () => {
  const lines = range(40).flatMap((k) => [
    `${k},Jan,Total Electric,${100 + k}`,
    `${k},Feb,Total Electric,${100 + k}`,
    `${k},Total,,${200 + 2 * k}`
  ])
  const table = tableFrom(['account,month,rate,kwh', ...lines].join('\n'))
  expect(texts(table.columns[1])).toEqual(range(40).flatMap(() => ['Jan', 'Feb']))
})

test.each([
  ['S.D.', deviation],
  ['Standard Dev', deviation],
  ['STDEV.S', deviation],
  ['GrandTotal', sum],
  ['Smallest', min]
])('a row labelled %s is set aside in the middle of a table', (label, statistic) => {
  const rows = range(8).map((k) => [`C${k}`, 100 + 7 * k * k, 900 - 31 * k])
  const summary = [label, ...[1, 2].map((at) => statistic(rows, (row) => row[at]).toFixed(2))]
  expect(tableFrom(['name,pre,post', ...rows.toSpliced(4, 0, summary)].join('\n')).rowCount).toBe(8)
})

test('a web page may open with any tag, and leave its cells unclosed', () =>
  expect(
    tableFrom('<form><table><tr class=a>\n<th>name<th>kwh<tr><td>A<td align=right>5</table>').columns.map(texts)
  ).toEqual([['A'], ['5']]))

test('a number merged down a column fills its rows', () => {
  const rows = [
    ['account', 'kwh'],
    [1001, 5],
    [null, 6],
    [1002, 7]
  ]
  const table = tableFrom(workbook({ Data: { ...utils.aoa_to_sheet(rows), '!merges': [utils.decode_range('A2:A3')] } }))
  expect(texts(table.columns[0])).toEqual(['1001', '1001', '1002'])
})

test.each([
  ['latin1', '<meta name=a content="b,c; d">'],
  ['utf16le', '\ufeff<!-- a, b -->\n<div>'],
  ['utf8', '<?xml version="1.0"?>\n<html xmlns="http://www.w3.org/1999/xhtml">']
])('a web page in %s is read', (encoding, opening) => {
  const page = `${opening}<table><tr><th>name</th><th>kwh</th></tr><tr><td>Café &#38; Caf&#xe9;</td><td>&#36;1,200.5</td></tr></table>`
  const [name, kwh] = tableFrom(Buffer.from(page, encoding)).columns
  expect([textAt(name, 0), numbersOf(kwh)[0]]).toEqual(['Café & Café', 1200.5])
})

test.each(['xlml', 'fods'])('a workbook in XML (%s) is read', (type) =>
  expect(
    texts(
      tableFrom(
        workbook(
          {
            Data: [
              ['name', 'kwh'],
              ['Café', 2]
            ]
          },
          type
        )
      ).columns[0]
    )
  ).toEqual(['Café'])
)

test('a rounded id is refused in either table, and one that lost nothing is not', () => {
  const ids = (id) => customerIds(tableFrom(`id,kwh\nA,1\n${id},2`), 'id')
  expect(() => ids('4.1E+11')).toThrow(/“id”.*“4.1E\+11” in row 3/)
  expect(() => matchIds(textColumn('id', ['A']), textColumn('account', ['4,10012E+11']))).toThrow('rounded')
  expect(['1e+05', '12E45'].map((id) => ids(id).idAt(1))).toEqual(['1e+05', '12E45'])
})

test('dates that Excel converted by half are refused', () => {
  const days = (...cells) =>
    daysOf(tableFrom(workbook({ Data: [['id', 'installed'], ...cells.map((cell, k) => [k, cell])] })).columns[1])
  const [second, twentieth] = [44_563, 44_581].map((serial) => formatted(serial, 'm/d/yy'))
  expect(() => days(second, '20/01/2022')).toThrow(/“installed”.*swaps/)
  expect([...days(second, twentieth, '20/01/2022')]).toEqual([18_994, 19_012, 19_012])
})

function withCells(cells, calculation = '') {
  const parts = unzipSync(
    workbook({
      Data: [
        ['id', 'claim'],
        ['a', 111],
        ['b', 222],
        ['c', 5]
      ]
    })
  )
  const edit = (name, change) => (parts[name] = Buffer.from(change(Buffer.from(parts[name]).toString())))
  edit('xl/worksheets/sheet1.xml', (xml) => xml.replace('><v>111</v>', cells[0]).replace('><v>222</v>', cells[1]))
  edit('xl/workbook.xml', (xml) => xml.replace('</workbook>', `${calculation}</workbook>`))
  return tableFrom(zipSync(parts))
}
const saved = (value) => `><f>1-1</f><v>${value}</v>`
const recalculate = '<calcPr fullCalcOnLoad="1"/>'

test.each([
  [['><f>1+1</f><v></v>', '><v>2</v>'], ''],
  [[' t="n"><f>1+1</f><v/>', saved(2)], ''],
  [['><f>1+1</f>', saved(2)], ''],
  [[saved(0), saved(0)], recalculate]
])('formulas that were never worked out are refused by column: %j', (cells, calculation) => {
  const [id, claim] = withCells(cells, calculation).columns
  for (const read of [numbersOf, daysOf, categoriesOf]) expect(() => read(claim)).toThrow(/“claim”.*formula/)
  expect(categoriesOf(id).labels).toEqual(['a', 'b', 'c'])
})

test('formulas that give 0 are read', () => {
  expect([...numbersOf(withCells([saved(0), saved(0)]).columns[1])]).toEqual([0, 0, 5])
  expect([...numbersOf(withCells([saved(0), saved(2)], recalculate).columns[1])]).toEqual([0, 2, 5])
})

test('a zip that is no workbook is named, and so is an ods with a password', () => {
  const zipOf = (name, text) => zipSync({ [name]: Buffer.from(text) })
  expect(() => tableFrom(zipOf('bills.csv', 'a'))).toThrow('is a zip archive')
  expect(() => tableFrom(zipOf('word/document.xml', 'a'))).toThrow('is a Word document')
  expect(() => tableFrom(zipOf('META-INF/manifest.xml', '<manifest:encryption-data/>'))).toThrow('password')
})

test('a closing stop makes no level, and a likely misspelling is an odd value', () => {
  const column = columnOf(['Office.', 'Ofice', 'Tier B', ...Array(9).fill('Office'), ...Array(9).fill('Tier A')])
  expect(categoriesOf(column).labels).toEqual(['Office', 'Ofice', 'Tier A', 'Tier B'])
  expect(codeOf(column, 'Office.')).toBe(0)
  expect(profileOf(column).odd).toEqual([{ row: 3, text: 'Ofice', reason: 'misspelt' }])
})

test('a code for no data is odd however many rows have it, and an ordinary 999 is not', () => {
  const { odd } = profileOf(columnOf([...Array(8).fill(-999), 999, ...range(40).map((k) => 800 + 100 * k)]))
  expect(odd.map(({ text, reason }) => `${text} ${reason}`)).toEqual(Array(8).fill('-999 placeholder'))
})
