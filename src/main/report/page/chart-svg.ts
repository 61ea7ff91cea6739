import { fixed, percent } from '@shared/format'
import { escapeHtml } from '@shared/table-text'
import { max, range } from 'd3-array'
import { intervalAt, lineAxis, rowAxis, seriesValues, type Axis } from '../chart-scale'
import { colours, seriesColours } from '../colours'
import { cellText, type Chart, type LineChart, type RowChart } from '../content'
import { shortened, textWidth } from '../text-width'

// In the window the theme's variables take the place of these colours.
const ink = {
  text: `var(--text, ${colours.text})`,
  muted: `var(--muted, ${colours.muted})`,
  line: `var(--line, ${colours.line})`,
  accent: `var(--accent, ${colours.accent})`,
  soft: `var(--accent-soft, ${colours.accentSoft})`
}
const fontSize = 11
const widthOf = (text: string): number => textWidth(text, fontSize * 0.72)

type Attributes = Record<string, string | number>
type Scale = (value: number) => number

const tag = (name: string, attributes: Attributes, content = ''): string =>
  `<${name}${Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${typeof value === 'number' ? +value.toFixed(1) : escapeHtml(value)}"`)
    .join('')}>${content}</${name}>`

const text = (words: string, x: number, y: number, more: Attributes = {}): string =>
  tag('text', { x, y, fill: ink.muted, ...more }, escapeHtml(words))
const rule = (x1: number, y1: number, x2: number, y2: number, more: Attributes = {}): string =>
  tag('line', { x1, y1, x2, y2, stroke: ink.line, ...more })
const [centred, toRight] = [{ 'text-anchor': 'middle' }, { 'text-anchor': 'end' }]

const scale =
  ({ min, max }: Axis, from: number, to: number): Scale =>
  (value) =>
    from + ((value - min) / (max - min)) * (to - from)

const marks = ({ min, max, step, decimals, isPercent }: Axis): { value: number; label: string }[] =>
  range(Math.round((max - min) / step) + 1)
    .map((place) => min + place * step)
    .map((value) => ({ value, label: isPercent ? percent(value, decimals) : fixed(value, decimals) }))

const fitted = (words: string, maxWidth: number): string => shortened(words, maxWidth, fontSize * 0.72)

const shapes = ['m-4,0a4,4 0 1 0 8,0a4,4 0 1 0-8,0', 'm0,-5l5,5l-5,5l-5,-5z', 'm-4,-4h8v8h-8z', 'm0,-5l5,9h-10z']
const marker = (index: number, x: number, y: number, fill: string): string =>
  tag('path', { d: `M${x.toFixed(1)},${y.toFixed(1)}${shapes[index % shapes.length]}`, fill })

/** Intervals are drawn as points with whiskers, and counts as bars. */
function rows(chart: RowChart, width: number): [content: string[], height: number] {
  const { table, label, value, interval } = chart
  const [top, pitch] = [28, table.rowCount > 8 ? 15 : 19]
  const places = range(table.rowCount)
  const bottom = top + pitch * places.length
  const labels = places.map((row) => fitted(cellText(label.value(row), 'text'), 0.4 * width))
  const left = 1.08 * (max(labels, widthOf) ?? 0) + 22
  const axis = rowAxis(chart)
  const x = scale(axis, left, width - 58)
  const drawn = places.flatMap((row) => {
    const [lower, middle, upper] = intervalAt(chart, row).map(x)
    const y = top + pitch * (row + 0.5)
    const weight = { fill: ink.text, 'font-weight': table.strong?.(row) ? 700 : 400 }
    const shape = interval
      ? marker(0, middle, y, ink.accent)
      : tag('rect', { x: x(0), y: y - 6, width: middle - x(0), height: 12, fill: colours.strongBar })
    return [
      text(labels[row], 6, y + 4, weight),
      text(cellText(value.value(row), value.format) || 'no result', width - 6, y + 4, { ...weight, ...toRight }),
      Number.isNaN(lower + upper) ? '' : rule(lower, y, upper, y, { stroke: ink.accent, 'stroke-width': 2 }),
      Number.isNaN(middle) ? '' : shape
    ]
  })
  const bands = places
    .filter((row) => table.strong?.(row))
    .map((row) => tag('rect', { x: 0, y: top + pitch * row, width, height: pitch, fill: ink.soft }))
  const ticks = marks(axis)
  const labelEvery = Math.ceil(((max(ticks, ({ label }) => widthOf(label)) ?? 0) + 8) / (x(axis.step) - x(0)))
  const grid = ticks.flatMap((mark, place) => [
    rule(x(mark.value), top, x(mark.value), bottom),
    place % labelEvery ? '' : text(mark.label, x(mark.value), bottom + 15, centred)
  ])
  return [[...bands, ...grid, ...drawn], bottom + 22]
}

function lines(chart: LineChart, width: number): [content: string[], height: number] {
  const [top, bottom, right] = [28, width < 500 ? 165 : 200, width - 16]
  const [xAxis, yAxis] = [lineAxis(chart, 'x'), lineAxis(chart, 'y')]
  const yMarks = marks(yAxis)
  const left = 28 + (max(yMarks, ({ label }) => widthOf(label)) ?? 0)
  const [x, y] = [scale(xAxis, left, right), scale(yAxis, bottom, top)]
  // The upright title has the left edge to itself, so it may run a little past each end of its axis.
  const overhang = 16
  const { band } = chart
  const content = [
    band
      ? tag('rect', {
          x: left,
          y: y(band.upper),
          width: right - left,
          height: y(band.lower) - y(band.upper),
          fill: ink.soft
        })
      : '',
    ...yMarks.map(
      ({ value, label }) => rule(left, y(value), right, y(value)) + text(label, left - 6, y(value) + 4, toRight)
    ),
    ...marks(xAxis).map(({ value, label }) => text(label, x(value), bottom + 15, centred)),
    text(chart.xTitle, (left + right) / 2, bottom + 31, centred),
    text(fitted(chart.yTitle, bottom + 2 * overhang - top), -(top + bottom) / 2, 11, {
      ...centred,
      transform: 'rotate(-90)'
    })
  ]
  let [keyX, keyY] = [left, bottom + 50]
  chart.series.forEach((series, index) => {
    const colour = index === 0 ? ink.accent : seriesColours[index % seriesColours.length]
    const heights = seriesValues(series, series.y).map(y)
    const points = seriesValues(series, series.x)
      .map((value, at) => [x(value), heights[at]])
      .filter(([across, up]) => !Number.isNaN(across + up))
    const stroke = { stroke: colour, 'stroke-width': 1.75, fill: 'none', 'stroke-linejoin': 'round' }
    const path = points.map((point) => point.map((value) => value.toFixed(1)).join()).join(' ')
    const [lowers, uppers] = [series.interval?.lower, series.interval?.upper].map((end) =>
      seriesValues(series, end).map(y)
    )
    seriesValues(series, series.x).forEach((value, at) => {
      if (!Number.isNaN(lowers[at] + uppers[at])) content.push(rule(x(value), lowers[at], x(value), uppers[at], stroke))
    })
    if (series.draw !== 'points') content.push(tag('polyline', { points: path, ...stroke }))
    if (series.draw !== 'line') content.push(points.map(([across, up]) => marker(index, across, up, colour)).join(''))

    const name = fitted(series.name, right - left - 20)
    if (keyX + widthOf(name) + 16 > width) [keyX, keyY] = [left, keyY + 16]
    const key =
      series.draw === 'line'
        ? rule(keyX - 6, keyY - 4, keyX + 6, keyY - 4, stroke)
        : marker(index, keyX, keyY - 4, colour)
    content.push(key, text(name, keyX + 10, keyY))
    keyX += widthOf(name) + 30
  })
  return [content, keyY + 8]
}

function chartSvg(chart: Chart, width: number): string {
  const [content, height] = chart.kind === 'rows' ? rows(chart, width) : lines(chart, width)
  const title = text(fitted(chart.title, width * 0.85), 0, 14, {
    fill: ink.text,
    'font-weight': 700,
    'font-size': 12
  })
  const frame = { viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': chart.title, 'font-size': fontSize }
  return tag('svg', frame, title + content.join(''))
}

/** Charts for the PDF and the preview: one takes the page's width, and several stand in pairs. */
export const chartSvgs = (charts: Chart[]): string[] =>
  charts.map((chart) => chartSvg(chart, charts.length > 1 ? 350 : 700))
