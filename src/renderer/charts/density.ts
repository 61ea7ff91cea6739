import type { Scale } from '@shared/diagnose/scale'
import { crowdKinds, type AxisName, type Density } from '@shared/diagnose/scatter'
import type { Palette } from './palette'
import type { Trace } from './plotly'

const translucent = (hex: string, alpha: number): string =>
  `rgba(${[1, 3, 5].map((place) => parseInt(hex.slice(place, place + 2), 16)).join(',')},${alpha})`

/** The crowd as one image: each kind of customer has a band of the colour scale, darker where they are more. */
export function densityTrace(
  { columns, counts, kinds }: Density,
  scales: Record<AxisName, Scale>,
  palette: Palette
): Trace {
  const rows = counts.length / columns
  const deepest = Math.log(counts.reduce((most, count) => Math.max(most, count), 100))
  const shadeOf = (cell: number): number =>
    counts[cell] === 0 ? NaN : kinds[cell] + 0.01 + (0.98 * Math.log(counts[cell])) / deepest
  const z = Array.from({ length: rows }, (_, row) =>
    Float32Array.from({ length: columns }, (_, column) => shadeOf(row * columns + column))
  )
  const bands = {
    ordinary: [palette.crowd, palette.text],
    flagged: [translucent(palette.flagged, 0.8), palette.flagged],
    selected: [translucent(palette.selected, 0.7), palette.selected],
    decided: [palette.decided, palette.decided]
  }
  const colorscale = crowdKinds.flatMap((kind, place) =>
    bands[kind].map((colour, end) => [(place + end) / crowdKinds.length, colour])
  )
  const [[left, right], [bottom, top]] = [scales.x.range, scales.y.range]
  const [dx, dy] = [(right - left) / columns, (top - bottom) / rows]
  const grid = { x0: left + dx / 2, dx, y0: bottom + dy / 2, dy }
  const colours = { colorscale, zmin: 0, zmax: crowdKinds.length, showscale: false }
  return { type: 'heatmap', z, ...grid, ...colours, hoverinfo: 'skip' } as unknown as Trace
}
