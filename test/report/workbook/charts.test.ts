import { tableOf } from '@main/report/content'
import { workbookBytes } from '@main/report/export'
import { workbookOf } from '@main/report/workbook/workbook'
import { expect, test } from 'vitest'
import { inputsOf } from '../../import/inputs'
import { csv, simplePlan } from '../program'
import { partsOf, readBack } from '../read-back'

// LibreOffice takes elements in any order, so a look at the chart there cannot show this. ECMA-376, CT_ScatterSer.
test('the parts of each scatter series stand in the order of the schema', async () => {
  const table = tableOf(
    'T',
    [1, 2, 3],
    [
      ['X', 0, (value) => value],
      ['Y', 0, (value) => value ** 2]
    ]
  )
  const [x, y] = table.columns
  const series = ['line', 'points', 'both'].map((draw) => ({ name: draw, table, x, y, rows: [0, 2], draw }))
  const charts = [{ kind: 'lines', title: 'C', xTitle: 'X', yTitle: 'Y', series }]
  const sheets = [{ name: 'S', title: 'T', lead: 'L', blocks: [{ kind: 'charts', charts }, table] }]
  const xml = partsOf(await workbookOf({ title: 'T', author: '', footer: 'F', sheets }))['xl/charts/chart1.xml']

  const childrenOf = (inner) => [...inner.matchAll(/<c:(\w+)(?: [^>]*\/>|>.*?<\/c:\1>)/g)].map(([, name]) => name)
  const orders = [...xml.matchAll(/<c:ser>(.*?)<\/c:ser>/g)].map(([, inner]) => childrenOf(inner))
  expect(orders).toEqual(series.map(() => ['idx', 'order', 'tx', 'spPr', 'marker', 'xVal', 'yVal', 'smooth']))
})

const odd = [
  'Pre [kWh]',
  '(a) DFFITS',
  '=Sheet1!$A$1',
  '<r>a & b</r>',
  "it's $& \u0001\uFFFF\uD800",
  'x'.repeat(120),
  'y'.repeat(40_000)
]

/** Every tag is closed in turn, and the text between holds nothing that XML forbids. */
function isWellFormed(xml: string) {
  const open = []
  for (const [, end, name, empty] of xml.matchAll(/<(\/?)([\w:]+)(?:\s+[\w:]+="[^"<]*")*\s*(\/?)>/g)) {
    if (end && open.pop() !== name) return false
    if (!end && !empty) open.push(name)
  }
  const text = xml.replace(/<[^<>]*>/g, '').replace(/[\t\r\n]/g, '')
  return open.length === 0 && !/<|&(?!(amp|lt|gt|quot|apos|#x?\w+);)|[^ -\uFFFD]/.test(text)
}

test('no name, however odd or long, becomes a formula or breaks a part', async () => {
  const plan = {
    ...simplePlan,
    model: { outcome: 'post', terms: [odd[0], 'claimed'], headline: { term: odd[0] } },
    scenarios: odd.map((name) => ({ name, steps: [{ rules: [{ measure: 'cook', cutoff: 'low' }], passes: 2 }] })),
    bootstraps: odd.map((scenario) => ({ scenario, replicates: 100 })),
    reported: { scenario: odd.at(-1), reason: odd[3] },
    report: { title: odd[3], preparedBy: odd[4] }
  }
  const inputs = inputsOf(csv.replace(',pre,', `,${odd[0]},`), plan)
  const bytes = await workbookBytes(
    inputs,
    { identify: true },
    [odd[3], odd[6]].map((name) => ({ ...inputs, name }))
  )
  const parts = Object.entries(partsOf(bytes))
  expect(parts.filter(([, xml]) => !isWellFormed(xml)).map(([path]) => path)).toEqual([])
  const charts = parts
    .filter(([path]) => path.includes('charts/chart'))
    .map(([, xml]) => xml)
    .join()
  for (const [, formula] of charts.matchAll(/<c:f>(.*?)<\/c:f>/g))
    expect(formula).toMatch(/^'[\w ,()]+'!\$[A-Z]+\$\d+:\$[A-Z]+\$\d+$/)
  expect(charts).toContain('<c:v>(a) DFFITS</c:v>')
  expect(charts).not.toContain('x'.repeat(100))

  const workbook = readBack(bytes)
  expect(workbook.rows('Summary')[0][0]).toBe(odd[3])
  const names = workbook.table('Comparison', 'Scenario').map((row) => row.Scenario)
  expect(names).toEqual(expect.arrayContaining(odd.slice(0, 4)))
  expect(Math.max(...workbook.book.SheetNames.map((name) => name.length))).toBeLessThanOrEqual(31)
}, 120_000)

test('a chart has no more series than Excel allows', async () => {
  const table = tableOf('T', [1, 2], [['X', 0, (value) => value]])
  const series = Array(300).fill({
    name: 'S',
    table,
    x: table.columns[0],
    y: table.columns[0],
    rows: [0, 1],
    draw: 'line'
  })
  const charts = [{ kind: 'lines', title: 'C', xTitle: 'X', yTitle: 'Y', series }]
  const sheets = [{ name: 'S', title: 'T', lead: 'L', blocks: [{ kind: 'charts', charts }] }]
  const xml = partsOf(await workbookOf({ title: 'T', author: '', footer: 'F', sheets }))['xl/charts/chart1.xml']
  expect(xml.match(/<c:ser>/g).length).toBeLessThanOrEqual(255)
})
