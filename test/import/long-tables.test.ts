import { findColumn } from '@main/import/table'
import { typeOf } from '@main/import/values/column-type'
import { distinctOf } from '@main/import/values/distinct'
import { range } from 'd3-array'
import { expect, test } from 'vitest'
import { tableFrom } from './inputs'

test('repeated headers, totals and empty rows are found on both sides of any row, in a table read by blocks', () => {
  const lines = ['account,kind,kwh', ...range(70_000).map((k) => `A${k},K${k % 5},${k % 97}`)]
  const odd = {
    32_766: '',
    32_767: lines[0],
    32_768: 'East Subtotal,,5',
    65_535: 'West Subtotal,,7',
    65_536: lines[0].toUpperCase()
  }
  for (const [row, line] of Object.entries(odd)) lines[Number(row) - 1] = line
  const { sheetRows } = tableFrom(lines.join('\n'))
  expect([...sheetRows]).toEqual(range(2, 70_002).filter((row) => !(row in odd)))
})

test('a long column’s texts are numbered in order of appearance, as a Map numbers them', () => {
  const texts = range(50_000).map((k) =>
    k % 1013 === 0 ? ['', 'N/A'][k % 2] : `T${k < 20_000 ? k : (k * k) % 31_013}`
  )
  const table = tableFrom(['text,kwh', ...texts.map((text) => `${text},1`)].join('\n'))
  const { index, codes } = distinctOf(findColumn(table, 'text'))
  const numbers = new Map([...new Set(texts.filter(Boolean))].map((text, code) => [text, code]))
  expect([...codes]).toEqual(texts.map((text) => (text === '' || text === 'N/A' ? -1 : numbers.get(text))))
  expect([...numbers].every(([text, code]) => index.find(Buffer.from(text)) === code)).toBe(true)
  expect(index.find(Buffer.from('T'))).toBe(-1)
})

test('a long column’s type is not misjudged for a rhythm in its rows, or for being mostly blank', () => {
  const rows = range(12 * 4181).map((k) =>
    [k + 1, k % 12 === 5 ? `0${k}` : k + 1, k === 777 ? '2024-01-05' : '', k === 0 ? '00000000' : '2024-01-05'].join()
  )
  const table = tableFrom(['amount,code,rare,dates', ...rows].join('\n'))
  expect(table.columns.map(typeOf)).toEqual(['number', 'text', 'date', 'date'])
  expect(typeOf(tableFrom(['amount,code,rare,dates', ...rows.slice(0, 100)].join('\n')).columns[3])).toBe('date')
})
