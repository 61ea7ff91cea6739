import { positionOf, shareOf, valueAt } from '@shared/diagnose/scale'
import { axisNames, type AxisName, type Scatter } from '@shared/diagnose/scatter'
import { count } from '@shared/format'
import type { Annotation, Layout, Shape } from 'plotly.js'
import { titleLines } from './axis-title'
import { densityTrace } from './density'
import { plain, type Drawing } from './figure'
import { labelTrace, type Labelling } from './labels'
import { markTraces } from './marks'
import type { Palette } from './palette'
import type { Trace } from './plotly'
import { scaleAxis } from './scale-axis'

/** What a scatter of customers is dressed in. */
export interface ScatterStyle {
  titles: Record<AxisName, string>
  percent?: Partial<Record<AxisName, boolean>>
  /** A line to read the points against: y = intercept + slope·x. */
  guide?: { intercept: number; slope: number }
  /** A name for each of the scatter's `regions`. One without a name is counted with the region above y's limits. */
  regionNames?: [(string | undefined)[], (string | undefined)[]]
}

function cutoffShapes({ lines, scales }: Scatter, palette: Palette): Partial<Shape>[] {
  return lines.map(({ axis, value, whose }) => {
    const at = positionOf(scales[axis], value)
    const ends =
      axis === 'x' ? { x0: at, x1: at, yref: 'paper', y0: 0, y1: 1 } : { y0: at, y1: at, xref: 'paper', x0: 0, x1: 1 }
    const line = { color: palette.accent, width: 1.25, dash: whose === 'comparison' ? 'dot' : 'dash' }
    return { type: 'line', ...ends, line } as Partial<Shape>
  })
}

/** In many pieces, since a stretched axis bends it. */
function guideTrace({ scales }: Scatter, guide: NonNullable<ScatterStyle['guide']>, palette: Palette): Trace {
  const [from, to] = scales.x.extent
  const x = Array.from({ length: 65 }, (_, k) => from + ((to - from) * k) / 64)
  const y = x.map((position) => positionOf(scales.y, guide.intercept + guide.slope * valueAt(scales.x, position)))
  const line = { color: palette.muted, width: 1 }
  return { type: 'scatter', mode: 'lines', x, y, line, hoverinfo: 'skip', showlegend: false }
}

function barTraces({ start, width, counts, selected }: NonNullable<Scatter['bars']>, palette: Palette): Trace[] {
  const x = counts.map((_, bar) => start + (bar + 0.5) * width)
  const traceOf = (y: number[], color: string, opacity: number): Trace => {
    const marker = { color, opacity, line: { color: palette.surface, width: 1 } }
    return { type: 'bar', x, y, width, marker, hoverinfo: 'skip', showlegend: false }
  }
  return [traceOf(counts, palette.crowd, 0.5), ...(selected ? [traceOf(selected, palette.selected, 0.8)] : [])]
}

/** Labels go in the corners, which the axes keep clear. The band between two limits is labelled at its ends. */
function regionLabels(scatter: Scatter, names: ScatterStyle['regionNames'], palette: Palette): Partial<Annotation>[] {
  const { regions, lines, scales } = scatter
  if (!regions || !names) return []
  const limits = lines
    .filter(({ axis, whose }) => axis === 'y' && whose !== 'comparison')
    .map(({ value }) => positionOf(scales.y, value))
  const middle = limits.length > 1 ? { y: (limits[0] + limits[1]) / 2, yref: 'y', yanchor: 'middle' } : undefined
  // A label that does not fit between the limits blanks them out behind it.
  const isWide = shareOf(scales.y, limits[1]) - shareOf(scales.y, limits[0]) > 0.09
  const [bottom, top] = [0, 1].map((y) => ({ y, yref: 'paper', yanchor: y ? 'top' : 'bottom' }))
  const heights = [limits.length > 1 ? bottom : undefined, middle ?? bottom, top]
  return regions.flatMap((counts, beyond) =>
    counts.flatMap((customers, band) => {
      const name = names[beyond][band]
      if (name === undefined || !heights[band]) return []
      const unnamed = band === 2 && names[beyond][0] === undefined ? counts[0] : 0
      return {
        text: `${plain(name)}: <b>${count(customers + unnamed)}</b>`,
        ...{ x: beyond, xref: 'paper', xanchor: beyond ? 'right' : 'left', ...heights[band] },
        showarrow: false,
        bgcolor: heights[band] === middle && isWide ? undefined : `${palette.surface}e6`,
        font: { size: 11.5, color: palette.text }
      } as Partial<Annotation>
    })
  )
}

/** Axes and margins. Plotly would draw everything twice to find its own margins, so they are worked out here. */
function frameOf(
  { scales }: Scatter,
  style: ScatterStyle,
  legendEntries: number,
  { width, height }: Size
): Partial<Layout> {
  // The title across shares its line with the buttons that save the picture.
  const axisLengths = { x: width - 330, y: height - 50 }
  const [across, up] = axisNames.map((axis) =>
    titleLines(style.titles[axis] + (scales[axis].knee ? ' (log scale)' : ''), axisLengths[axis])
  )
  const [xaxis, yaxis] = [scaleAxis(scales.x, across, style.percent?.x), scaleAxis(scales.y, up, style.percent?.y)]
  const longestTick = Math.max(2, ...yaxis.ticktext.map((text) => text.replace(/&#\d+;/g, '%').length))
  const legendWraps = 96 * legendEntries > width - 30
  const [l, b] = [18 + 16 * up.length + 7 * longestTick, 28 + 16 * across.length]
  return { xaxis, yaxis, margin: { l, r: 14, t: legendWraps ? 54 : 36, b, autoexpand: false } }
}

type Size = Pick<Labelling, 'width' | 'height'>
export const pictureSize: Size = { width: 900, height: 520 }

/** Customers as points over a density layer, with cutoff lines. No id is written without `labelling`. */
export const scatterDrawing =
  (scatter: Scatter, style: ScatterStyle, labelling?: Labelling): Drawing =>
  (palette, nameOf) => {
    const marks = markTraces(scatter, palette)
    const legendEntries = marks.filter((trace) => 'showlegend' in trace && trace.showlegend).length
    return {
      data: [
        ...(scatter.bars ? barTraces(scatter.bars, palette) : []),
        ...(scatter.density ? [densityTrace(scatter.density, scatter.scales, palette)] : []),
        ...(style.guide ? [guideTrace(scatter, style.guide, palette)] : []),
        ...marks,
        ...(labelling ? [labelTrace(scatter, palette, labelling, nameOf)] : [])
      ],
      layout: {
        ...frameOf(scatter, style, legendEntries, labelling ?? pictureSize),
        shapes: cutoffShapes(scatter, palette),
        annotations: regionLabels(scatter, style.regionNames, palette),
        barmode: 'overlay',
        showlegend: true,
        legend: { yref: 'container', y: 1, yanchor: 'top', x: 1, xanchor: 'right', font: { size: 11 } }
      }
    }
  }
