// Charts are written here, and not by the library: it reads a name such as "Pre [kWh]" as a formula, and has no whiskers.
import { range } from 'd3-array'
import { lineAxis, numberAt, rowAxis } from '../chart-scale'
import { colours, seriesColours } from '../colours'
import {
  cellText,
  tableOf,
  type Chart,
  type Column,
  type Field,
  type LineChart,
  type RowChart,
  type Series,
  type Table
} from '../content'
import { shortened, textWidth } from '../text-width'
import {
  axis,
  chartSpace,
  fill,
  literal,
  node,
  noStroke,
  reference,
  richText,
  stroke,
  textStyle,
  values,
  type PlaceOf,
  type Rows
} from './drawing-ml'

const shapes = ['circle', 'diamond', 'square', 'triangle']
/** Excel's limit. */
const mostSeries = 255
const widestLabel = 300
/** Pixels above and below the rows. */
const [above, below] = [40, 34]

export const chartHeight = (chart: Chart): number =>
  chart.kind === 'rows' ? above + below + 22 * chart.table.rowCount : 300

const marginFields = (value: Column, { interval }: Pick<Series, 'interval'>): Field<number>[] => [
  ['Margin below', 'figure', (row) => numberAt(value, row) - numberAt(interval?.lower, row)],
  ['Margin above', 'figure', (row) => numberAt(interval?.upper, row) - numberAt(value, row)]
]

/** The cells that a chart needs besides its table's. Of a line chart's series, only the first may have whiskers, and then there is no band. */
export function layoutTable(chart: Chart): Table | undefined {
  if (chart.kind === 'lines') {
    const [
      {
        band,
        series: [first]
      },
      { min, max }
    ] = [chart, lineAxis(chart, 'x')]
    if (band)
      return tableOf(
        chart.title,
        [min, max],
        [
          ['Edge', 'figure', (edge) => edge],
          ['Lower', 'figure', () => band.lower],
          ['Upper', 'figure', () => band.upper]
        ]
      )
    return first.interval && tableOf(chart.title, range(first.table.rowCount), marginFields(first.y, first))
  }
  const { min } = rowAxis(chart)
  return tableOf(chart.title, range(chart.table.rowCount), [
    ['Label', 'text', (row) => shortened(cellText(chart.label.value(row), 'text'), widestLabel, 9)],
    ['Place', 0, (row) => row + 1],
    ['Left edge', 'figure', () => min],
    ...marginFields(chart.value, chart)
  ])
}

function errorBars(errDir: 'x' | 'y', layout: Table, rows: Rows, placeOf: PlaceOf): string {
  const [minus, plus] = layout.columns.slice(-2).map((column) => reference(column, rows, placeOf))
  const kind = values({ errDir, errBarType: 'both', errValType: 'cust', noEndCap: 1 })
  return node('errBars', kind, node('plus', plus), node('minus', minus), node('spPr', stroke(colours.accent, 1.5)))
}

const opening = (index: number, name: string): string =>
  values({ idx: index, order: index }) + node('tx', node('v', literal(name)))
const marker = (symbol: string, size: number, colour: string): string =>
  node('marker', values({ symbol, size }), node('spPr', fill(colour), noStroke))
const noMarker = node('marker', values({ symbol: 'none' }))
const axisIds = values({ axId: 1 }) + values({ axId: 2 })
const scatter = (series: string[]): string =>
  node('scatterChart', values({ scatterStyle: 'lineMarker', varyColors: 0 }), ...series, axisIds)

function bars(chart: RowChart, { columns: [labels] }: Table, placeOf: PlaceOf): string {
  const rows: Rows = [0, chart.table.rowCount - 1]
  const strong = range(chart.table.rowCount).filter((row) => chart.table.strong?.(row))
  const series = node(
    'ser',
    opening(0, chart.value.label),
    node('spPr', fill(colours.bar)),
    values({ invertIfNegative: 0 }),
    ...strong.map((idx) => node('dPt', values({ idx, invertIfNegative: 0 }), node('spPr', fill(colours.strongBar)))),
    node('cat', reference(labels, rows, placeOf, 'str')),
    node('val', reference(chart.value, rows, placeOf))
  )
  return (
    node(
      'barChart',
      values({ barDir: 'bar', grouping: 'clustered', varyColors: 0 }),
      series,
      values({ gapWidth: 45 }),
      axisIds
    ) +
    axis(undefined, { id: 1, side: 'l', downward: true }) +
    axis(rowAxis(chart), { id: 2, side: 'b', labels: 'high' })
  )
}

/** Excel has no such chart. It is a scatter whose rows are named by the labels of unmarked points along its left edge. */
function whiskers(chart: RowChart, layout: Table, placeOf: PlaceOf, width: number): string {
  const { rowCount, strong } = chart.table
  const rows: Rows = [0, rowCount - 1]
  const [, place, edge] = layout.columns.map((column) => reference(column, rows, placeOf))
  const labels = range(rowCount).map((row) => String(layout.columns[0].value(row)))
  const shown = (showVal: number): string =>
    values({
      dLblPos: 'l',
      showLegendKey: 0,
      showVal,
      showCatName: 0,
      showSerName: 0,
      showPercent: 0,
      showBubbleSize: 0
    })
  const points = node(
    'ser',
    opening(0, chart.value.label),
    node('spPr', noStroke),
    marker('circle', 7, colours.accent),
    errorBars('x', layout, rows, placeOf),
    node('xVal', reference(chart.value, rows, placeOf)),
    node('yVal', place),
    values({ smooth: 0 })
  )
  const label = (text: string, idx: number): string =>
    node(
      'dLbl',
      values({ idx }),
      richText(text, { colour: colours.text, bold: strong?.(idx) }, '<a:bodyPr wrap="none"/>'),
      shown(1)
    )
  const names = node(
    'ser',
    opening(1, chart.label.label),
    node('spPr', noStroke),
    noMarker,
    node('dLbls', ...labels.map(label), shown(1)),
    node('xVal', edge),
    node('yVal', place),
    values({ smooth: 0 })
  )
  const [left, height] = [1.1 * Math.max(...labels.map((text) => textWidth(text, 9))) + 24, chartHeight(chart)]
  const area = { x: left / width, y: above / height, w: 1 - (left + 36) / width, h: 1 - (above + below) / height }
  const places = { min: 0.5, max: rowCount + 0.5, step: 1, decimals: 0, isPercent: false }
  return (
    node('layout', node('manualLayout', values({ layoutTarget: 'inner', xMode: 'edge', yMode: 'edge', ...area }))) +
    scatter([points, names]) +
    axis(rowAxis(chart), { id: 1, side: 'b', labels: 'high' }) +
    axis(places, { id: 2, side: 'l', downward: true, hidden: true })
  )
}

function lines(chart: LineChart, layout: Table | undefined, placeOf: PlaceOf, width: number): string {
  const series = chart.series.slice(0, mostSeries - 2).map(({ name, x, y, rows, draw, interval }, index) => {
    const colour = seriesColours[index % seriesColours.length]
    return node(
      'ser',
      opening(index, shortened(name, width - 70, 9)),
      node('spPr', draw === 'points' ? noStroke : stroke(colour, 1.75)),
      draw === 'line' ? noMarker : marker(shapes[index % shapes.length], draw === 'both' || interval ? 6 : 9, colour),
      layout && interval ? errorBars('y', layout, rows, placeOf) : '',
      node('xVal', reference(x, rows, placeOf)),
      node('yVal', reference(y, rows, placeOf)),
      values({ smooth: 0 })
    )
  })
  const [edge, ...ends] = chart.band && layout ? layout.columns : []
  const band = ends.map((end, place) =>
    node(
      'ser',
      opening(series.length + place, chart.band?.name ?? ''),
      node('spPr', stroke(colours.strongBar, 1)),
      noMarker,
      node('xVal', reference(edge, [0, 1], placeOf)),
      node('yVal', reference(end, [0, 1], placeOf)),
      values({ smooth: 0 })
    )
  )
  return (
    scatter([...series, ...band]) +
    axis(lineAxis(chart, 'x'), { id: 1, side: 'b', name: shortened(chart.xTitle, width - 90, 9) }) +
    axis(lineAxis(chart, 'y'), { id: 2, side: 'l', name: shortened(chart.yTitle, 190, 9) })
  )
}

/** `layout` is the chart's `layoutTable`. */
export function chartXml(chart: Chart, layout: Table | undefined, placeOf: PlaceOf, width: number): string {
  const name = shortened(chart.title, 0.75 * width, 10)
  if (chart.kind === 'lines') {
    // A band is two lines, and needs one entry.
    const repeat = chart.band ? node('legendEntry', values({ idx: chart.series.length + 1, delete: 1 })) : ''
    const legend = node('legend', values({ legendPos: 'b' }), repeat, values({ overlay: 0 }), textStyle())
    return chartSpace(name, lines(chart, layout, placeOf, width), legend)
  }
  return chartSpace(name, (chart.interval ? whiskers : bars)(chart, layout as Table, placeOf, width))
}
