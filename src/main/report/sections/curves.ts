import { cutoffCurve } from '@main/study/compare/cutoff-curve'
import { curveOf } from '@main/study/scenarios/curve'
import { checkpoint } from '@main/work/job'
import { standardDiagnosticsOf } from '@shared/scenarios/standard-set'
import { curveBySideWords, diagnosticCatalogue } from '@shared/diagnostics'
import type { CutoffCurve } from '@shared/queries/compare'
import { columnOf, heading, note, tableOf, type LineChart, type Series, type Sheet, type Table } from '../content'
import type { Context } from './context'

const share = 'Share of customers removed'
/** A chart runs this far, or half as far again as the low cutoff. Beyond, nobody would screen. */
const chartedShare = 0.1

const nameOf = ({ measure }: CutoffCurve): string => diagnosticCatalogue[measure].statisticalName

function chartOf(curve: CutoffCurve, estimate: string, points: [Table, number], marks: [Table, number]): LineChart {
  const series = (
    name: string,
    [table, first]: [Table, number],
    from: number,
    to: number,
    draw: Series['draw']
  ): Series => ({
    name,
    table,
    x: columnOf(table, share),
    y: columnOf(table, estimate),
    rows: [first + from, first + to],
    draw
  })
  const reach = Math.max(10, chartedShare * curve.n, ...curve.marks.map(({ removed }) => 1.5 * (removed ?? 0)))
  const last = Math.max(
    0,
    curve.points.findLastIndex(({ removed }) => removed <= reach)
  )
  return {
    kind: 'lines',
    title: nameOf(curve),
    xTitle: share,
    yTitle: estimate,
    band: { name: 'Full sample’s interval', lower: curve.full.lower, upper: curve.full.upper },
    series: [
      series('Every cutoff', points, 0, last, 'line'),
      // The low cutoff comes first, so that it has the same mark on every chart.
      ...curve.marks
        .map(({ name }, place) => series(name === 'low' ? 'Low cutoff' : 'High cutoff', marks, place, place, 'points'))
        .sort((a, b) => b.name.localeCompare(a.name))
    ]
  }
}

export function curveSheets({ inputs, study, gate, meaning, decimals }: Context): Sheet[] {
  const chosen = inputs.plan.curves?.length ? [...new Set(inputs.plan.curves)] : standardDiagnosticsOf(inputs.plan)
  const all = chosen.map((diagnostic, place) => {
    checkpoint('Drawing the cutoff curves', place / chosen.length)
    return { ...cutoffCurve(study, diagnostic), estimates: curveOf(study, diagnostic).estimate }
  })
  const curves = all.filter(({ points }) => points.length > 0)
  const [points, marks, jumps] = [
    curves.flatMap((curve) => curve.points.map((point) => ({ ...point, curve }))),
    curves.flatMap((curve) => curve.marks.map((mark) => ({ ...mark, curve }))),
    curves.flatMap((curve) => curve.jumps.slice(0, 1).map((jump) => ({ ...jump, curve })))
  ]
  const estimate = meaning.name
  const pointTable = tableOf('Curve points', points, [
    ['Diagnostic', 'text', ({ curve }) => nameOf(curve)],
    ['Cutoff', 'figure', ({ score }) => score],
    ['Customers removed', 0, ({ removed }) => removed],
    [share, 'percent', ({ removed, curve }) => removed / curve.n],
    inputs.plan.claimed !== undefined && ['Claimed savings removed', 'percent', (point) => point.claimedRemoved],
    [estimate, decimals, (point) => point.estimate]
  ])
  const markTable = tableOf('Cutoffs on the curves', marks, [
    ['Diagnostic', 'text', ({ curve }) => nameOf(curve)],
    ['Cutoff', 'text', ({ name }) => (name === 'low' ? 'Low' : 'High')],
    ['Value', 'figure', ({ cutoff }) => cutoff],
    ['Customers removed', 0, ({ removed }) => removed],
    [share, 'percent', ({ removed, curve }) => (removed === null ? null : removed / curve.n)],
    [estimate, decimals, ({ removed, curve }) => (removed === null ? null : curve.estimates[removed])]
  ])
  const jumpTable = tableOf('Largest jumps', jumps, [
    ['Diagnostic', 'text', ({ curve }) => nameOf(curve)],
    ['Customer', 'text', ({ row }) => gate.customer(row)],
    ['Their score', 'figure', ({ score }) => score],
    ['Order of removal', 0, ({ removed }) => removed],
    ['Before', decimals, ({ from }) => from],
    ['After', decimals, ({ to }) => to]
  ])
  const charts = curves.map((curve) => {
    const firstOf = (rows: { curve: CutoffCurve }[]): number => rows.findIndex((row) => row.curve === curve)
    return chartOf(curve, estimate, [pointTable, firstOf(points)], [markTable, firstOf(marks)])
  })
  const unmarked = marks.some(({ removed, curve }) => removed === null || Number.isNaN(curve.estimates[removed]))
  const undrawn = all.filter((curve) => !curves.includes(curve))
  const drawn: Sheet = {
    name: 'Cutoff curves',
    title: 'Cutoff curves',
    lead: 'The answer as customers are removed one by one, worst first by each diagnostic. The band is the full sample’s interval. Where a curve stays inside it, the choice of cutoff matters little.',
    blocks: [
      ...(charts.length ? [{ kind: 'charts' as const, charts }] : []),
      ...undrawn.map((curve) =>
        note(`${nameOf(curve)} has no curve: it is undefined for every customer who could be removed.`)
      ),
      ...(curves.some(({ bySide }) => bySide) ? [note(curveBySideWords)] : [])
    ]
  }
  const read: Sheet = {
    name: 'Curve readings',
    title: 'Readings from the cutoff curves',
    lead: 'The answer at each diagnostic’s usual cutoffs, and the one customer who moves each curve most.',
    appendix: true,
    blocks: [
      ...(marks.length ? [heading('At the low and high cutoffs'), markTable] : []),
      ...(unmarked
        ? [
            note(
              'Cells are empty where a cutoff lies beyond the end of its curve, or the answer cannot be estimated there.'
            )
          ]
        : []),
      ...(jumps.length ? [heading('The largest jump on each curve'), jumpTable] : [])
    ]
  }
  const listed: Sheet = {
    name: 'Curve points',
    title: 'Points of the cutoff curves',
    lead:
      'Each cutoff is the score of the worst customer still in. Past 150 customers removed, the highest and lowest point of each short stretch is listed. ' +
      'A cell is empty where the answer cannot be estimated from the customers left.',
    appendix: true,
    workbookOnly: true,
    blocks: [pointTable]
  }
  return points.length ? [drawn, read, listed] : [drawn]
}
