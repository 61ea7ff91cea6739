import { rowSetOf, rowsOf } from '@shared/diagnose/row-set'
import { shareOf } from '@shared/diagnose/scale'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyRows, bruteFit, simulatedRows } from '../../stats/brute-force'
import { points } from '../studies'
import { askerOf, askerOfRows, williams } from './viewing'

const sum = (values) => [...values].reduce((total, value) => total + value, 0)
const inView = ({ scales }, { position }) =>
  ['x', 'y'].every((axis) => shareOf(scales[axis], position[axis]) > 0 && shareOf(scales[axis], position[axis]) < 1)
const raw = { x: { kind: 'variable', variable: 'x1' }, y: { kind: 'variable', variable: 'y' }, flags: [] }
const crowd = simulatedRows(77, 30_000, 3)
const askCrowd = askerOfRows(crowd)

test('the quadrants count the customers that a fit from scratch puts in them', () =>
  fc.assert(
    fc.asyncProperty(anyRows(), fc.boolean(), async (rows, stretch) => {
      const { e, h, s, n, p } = bruteFit(rows)
      const counts = [
        [0, 0, 0],
        [0, 0, 0]
      ]
      e.forEach((residual, i) => {
        const studentized = residual / (s * Math.sqrt(1 - h[i]))
        counts[+(h[i] > (2 * p) / n)][studentized < -2 ? 0 : studentized > 2 ? 2 : 1]++
      })
      const scatter = await askerOfRows(rows)('scatter', {
        x: williams().x,
        y: { kind: 'diagnostic', measure: 'studentized' },
        flags: [williams().flags[0], { rule: { measure: 'studentized', cutoff: 'low' }, axis: 'y' }],
        stretched: { x: stretch, y: stretch }
      })
      expect(scatter.regions).toEqual(counts)
      expect(scatter.marks.filter((mark) => inView(scatter, mark))).toHaveLength(n)
    }),
    { numRuns: 20 }
  ))

test('a crowd is a bounded number of points, and the density layer holds everyone else', async () => {
  const scatter = await askCrowd('scatter', { ...williams(), selection: rowSetOf([5, 6]), open: 7 })
  expect(scatter.marks.length).toBeLessThan(700)
  expect(scatter.marks.length + sum(scatter.density.counts)).toBe(crowd.length)
  expect(scatter.marks.flatMap(({ row, selected }) => (selected ? row : [])).sort()).toEqual([5, 6, 7])
  const { h } = bruteFit(crowd)
  expect(scatter.marks.map(({ row }) => row)).toContain(h.indexOf(Math.max(...h)))
})

test('a lasso takes everyone within it, whether drawn as a point or not', () =>
  fc.assert(
    fc.asyncProperty(fc.double({ min: 0.3, max: 2, noNaN: true }), async (radius) => {
      const outline = [
        { x: 1 - radius, y: 6 },
        { x: 1, y: 6 + 3 * radius },
        { x: 1 + radius, y: 6 },
        { x: 1, y: 6 - 3 * radius }
      ]
      const inside = crowd.flatMap(({ x, y }, row) => (Math.abs(x[1] - 1) + Math.abs(y - 6) / 3 < radius ? row : []))
      expect(rowsOf(await askCrowd('customersInside', { ...raw, outline }))).toEqual(inside)
    }),
    { numRuns: 10 }
  ))

test('hovering in the density layer names the nearest customer, and nobody out of reach', async () => {
  const at = { x: crowd[1234].x[1], y: crowd[1234].y }
  const reach = { x: 0.05, y: 0.2 }
  expect(await askCrowd('customerNear', { ...raw, at, reach })).toMatchObject({ id: '1235', value: at })
  expect(await askCrowd('customerNear', { ...raw, at: { x: -5, y: 0 }, reach })).toBeNull()
})

test('a histogram’s bars hold everyone, and a large selection', async () => {
  const selection = rowSetOf(Array.from({ length: 500 }, (_, k) => 3 * k))
  const { bars } = await askCrowd('scatter', { x: raw.x, flags: [], selection })
  expect([sum(bars.counts), sum(bars.selected)]).toEqual([crowd.length, 500])
  const [from, to] = [bars.start + 7 * bars.width, bars.start + 8 * bars.width]
  expect(bars.counts[7]).toBe(crowd.filter(({ x }) => x[1] >= from && x[1] < to).length)
})

test('an unbounded value is drawn off the scale, beyond every cutoff', async () => {
  const table = Array.from({ length: 12 }, (_, i) => ({ x: i, y: 2 * i + (i === 4 ? 5 : 0) }))
  const scatter = await askerOf(table)('scatter', williams(1000))
  const mark = scatter.marks.find(({ row }) => row === 4)
  expect(mark).toMatchObject({ flags: 1, value: { y: Infinity }, position: { y: scatter.scales.y.offScale.infinity } })
  expect(mark.position.y).toBeGreaterThan(1000)
  expect(inView(scatter, mark)).toBe(true)
})

test('a customer who alone carries a coefficient is in view, flagged and spared, with no residual to show', async () => {
  const model = { outcome: 'y', terms: ['x', 'pool'], headline: { term: 'x' } }
  const scatter = await askerOf(
    points(40, (i) => ({ pool: +(i === 9) })),
    { model }
  )('scatter', williams())
  const mark = scatter.marks.find(({ row }) => row === 9)
  expect(mark).toMatchObject({ flags: 1, spared: true, value: { y: NaN } })
  expect(inView(scatter, mark)).toBe(true)
})

test('a zoom counts the flagged customers that it leaves out', async () => {
  const { flagged, hidden } = await askCrowd('scatter', { ...williams(), zoom: { x: [0, 1e-4], y: [0, 1] } })
  expect(flagged).toBeGreaterThan(1000)
  expect(hidden).toBe(flagged)
})

test('a decision moves no point until the fit after it is asked for', async () => {
  const rows = simulatedRows(5, 60, 3)
  const ask = askerOfRows(rows, { decisions: [{ id: '3', action: 'exclude' }] })
  const [plain, before] = [await askerOfRows(rows)('scatter', williams()), await ask('scatter', williams())]
  expect(before.marks).toEqual(plain.marks.map((mark) => (mark.id === '3' ? { ...mark, decision: 'exclude' } : mark)))
  const after = await ask('scatter', { ...williams(), after: true })
  expect(after.marks[0].value.x).toBeCloseTo(bruteFit(rows.toSpliced(2, 1)).h[0], 10)
  expect(after.n).toBe(59)
})
