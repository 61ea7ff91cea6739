import { tableOf, type Table } from '@main/report/content'
import { workbookOf } from '@main/report/workbook/workbook'
import { newCancelFlag, runJob } from '@main/work/job'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { partsOf, readBack } from '../read-back'

const written = (table: Table) =>
  workbookOf({ title: 'T', author: '', footer: 'F', sheets: [{ name: 'S', title: 'T', lead: 'L', blocks: [table] }] })

const counting = (rowCount: number): Table => ({
  kind: 'table',
  title: 'T',
  rowCount,
  columns: [{ label: 'N', format: 0, value: (row) => row }]
})

test('a streamed table reads back as one that the library wrote', async () => {
  const texts = [
    '007',
    '=1+1',
    ' <a&b> ',
    '_x0041_',
    'a\u0001b',
    'é😀',
    'two\nlines',
    ...fc.sample(fc.string({ minLength: 1 }), 43)
  ]
  const numbers = [
    NaN,
    Infinity,
    null,
    0,
    1e-300,
    1e21,
    ...fc.sample(fc.double({ noNaN: true, min: 1e-9, max: 1e9 }), 44)
  ]
  const tableWith = (rowCount: number) => {
    const table = tableOf(
      'T',
      Array.from({ length: rowCount }, (_, row) => row % 50),
      [
        ['Text', 'text', (k) => texts[k]],
        ['Number', 3, (k) => numbers[k]],
        ['Date', 'date', () => '2024-02-29']
      ]
    )
    table.columns[1].marked = (row) => row % 2 === 0
    return table
  }
  const [short, long] = [await written(tableWith(50)), await written(tableWith(20_050))]
  expect(partsOf(short)['xl/worksheets/sheet1.xml']).not.toContain('inlineStr')
  expect(partsOf(long)['xl/worksheets/sheet1.xml']).toContain('inlineStr')
  const expected = texts.map((text, k) => [text, Number.isFinite(numbers[k]) ? numbers[k] : null, 45_351])
  const rowsOf = (bytes) => readBack(bytes).table('S', 'Text').map(Object.values)
  expect(rowsOf(short)).toEqual(expected)
  const streamed = rowsOf(long)
  expect([streamed.length, streamed.slice(0, 50), streamed.slice(-50)]).toEqual([20_050, expected, expected])
}, 30_000)

test('rows past Excel’s limit continue on another sheet', async () => {
  const parts = partsOf(await written(counting(1_048_600)))
  expect(parts['xl/workbook.xml']).toMatch(/name="Contents".*name="S".*name="S \(2\)"/)
  let next = 0
  for (const sheet of [2, 3]) {
    const cells = parts[`xl/worksheets/sheet${sheet}.xml`].matchAll(/<c r="A(\d+)" s="\d+"><v>(\d+)</g)
    for (const [, row, value] of cells) if (+value === next && +row <= 1_048_576) next++
  }
  expect(next).toBe(1_048_600)
}, 60_000)

test('text past a cell’s limit continues in the next column', async () => {
  const text = `${'x'.repeat(32_766)}😀${'y'.repeat(40_000)}`
  const [header, ...rows] = readBack(
    await written(tableOf('T', ['brief', text], [['Reason', 'prose', (cell) => cell]]))
  )
    .rows('S')
    .slice(2)
  expect(header).toEqual(['Reason', 'Reason (continued)', 'Reason (continued)'])
  expect(rows.map((row) => row.join(''))).toEqual(['brief', text])
  expect(Math.max(...rows[1].map((cell) => cell.length))).toBeLessThanOrEqual(32_767)
})

test('a long table reports progress, and stops when it is cancelled', async () => {
  const cancelFlag = newCancelFlag()
  const onProgress = ({ label }) => void (label === 'Writing the workbook' && cancelFlag.fill(1))
  const writing = runJob({ cancelFlag, onProgress }, () => written(counting(2_000_000)))
  await expect(writing).rejects.toMatchObject({ problem: { code: 'cancelled' } })
})
