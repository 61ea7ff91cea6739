import { figure, percent } from '@shared/format'
import { headlineMeaning } from '@shared/headline'
import { diagnosticCatalogue } from '@shared/diagnostics'
import type { Plan } from '@shared/plan/plan'
import type { CutoffCurve } from '@shared/queries/compare'
import { shortId } from '@shared/short-id'
import type { Layout } from 'plotly.js'
import { type Drawing, plain } from '../../../charts/figure'
import { fullSampleShapes, rangeAround } from '../full-sample-shapes'
import type { CurveAxis } from './curve-axis'

/** The cutoffs span at most this many powers of ten, since a score may be as good as zero. */
const mostDecades = 6

function cutoffAxis({ measure, bySide, points, marks }: CutoffCurve): Layout['xaxis'] & { range: number[] } {
  const powers = [points[0].cutoff, points[points.length - 1].score, ...marks.map(({ cutoff }) => cutoff)].map(
    Math.log10
  )
  const top = Math.max(...powers.filter(Number.isFinite), -mostDecades)
  const bottom = Math.max(Math.min(...powers), top - mostDecades)
  const padding = 0.03 * (top - bottom) || 0.1
  return {
    type: 'log',
    range: [top + padding, bottom - padding],
    dtick: top - bottom > 3.5 ? 1 : top - bottom > 1 ? 'D2' : undefined,
    tickformat: ',~g',
    title: {
      text: `${diagnosticCatalogue[measure].statisticalName} cutoff${bySide ? ', times each side’s low one' : ''} (stricter to the right)`
    }
  }
}

/** The headline at every cutoff. With `named`, the largest jumps carry their customers' ids. */
export const curveDrawing =
  (plan: Plan, curve: CutoffCurve, axis: CurveAxis = 'cutoff', named = false): Drawing =>
  (palette, nameOf) => {
    const { points, n, full } = curve
    const furthest = points[points.length - 1].removed / n
    const byCutoff = axis === 'cutoff'
    const xaxis = byCutoff
      ? cutoffAxis(curve)
      : {
          range: [-0.01 * furthest, 1.01 * furthest] as [number, number],
          tickformat: '.0%',
          zeroline: false,
          title: { text: 'Share of customers removed' }
        }
    // Annotations on a log axis are placed by their logarithm, though shapes are not.
    const annotated = (x: number): number => (byCutoff ? Math.log10(x) : x)
    const lead = byCutoff ? [{ ...points[0], score: 10 ** xaxis.range[0] }] : []
    const drawn = [...lead, ...points]
    const marks = curve.marks.flatMap(({ name, cutoff, removed }) => {
      if (byCutoff) return { name, x: cutoff, text: `${name} cutoff: ${figure(cutoff)}` }
      return removed === null ? [] : { name, x: removed / n, text: `${name} cutoff: ${percent(removed / n)}` }
    })
    const jumps = curve.jumps
      .map(({ id, score, removed, from, to }) => ({
        id,
        removed,
        x: byCutoff ? score : removed / n,
        y: Math.max(from, to)
      }))
      .filter(({ x }) => named && Number.isFinite(annotated(x)))
      .sort((a, b) => a.removed - b.removed)
    const [bottom, top] = rangeAround(
      drawn.map(({ estimate }) => estimate),
      jumps.length > 0 ? 0.35 : 0.1
    )
    return {
      data: [
        {
          type: 'scatter',
          mode: 'lines',
          x: drawn.map(({ score, removed }) => (byCutoff ? score : removed / n)),
          y: drawn.map(({ estimate }) => estimate),
          line: { shape: byCutoff ? 'vh' : 'hv', color: palette.accent, width: 2 },
          hoverinfo: 'skip'
        }
      ],
      layout: {
        margin: { l: 60, r: 16, t: 36, b: 44 },
        xaxis,
        yaxis: { range: [bottom, top], zeroline: false, title: { text: plain(headlineMeaning(plan).name) } },
        shapes: [
          ...fullSampleShapes('y', full, palette),
          ...marks.map(({ x }) => ({
            type: 'line' as const,
            yref: 'paper' as const,
            ...{ x0: x, x1: x, y0: 0, y1: 1 },
            line: { color: palette.flagged, width: 1.25, dash: 'dash' as const }
          }))
        ],
        annotations: [
          ...marks.map(({ name, x, text }) => ({
            ...{ x: annotated(x), y: 1, text, showarrow: false, yshift: name === 'high' ? 14 : 0 },
            yref: 'paper' as const,
            yanchor: 'bottom' as const,
            font: { color: palette.text }
          })),
          // The names stand in steps above the curve, so that neither they nor their lines cross.
          ...jumps.map(({ id, x, y }, place) => ({
            ...{
              x: annotated(x),
              y,
              text: plain(shortId(nameOf(id), 16)),
              ax: 0,
              ay: top - (0.04 + 0.065 * place) * (top - bottom)
            },
            ...({ ayref: 'y', xanchor: 'left', arrowhead: 0, arrowwidth: 1, standoff: 2 } as const),
            arrowcolor: palette.axis,
            bgcolor: palette.surface,
            font: { color: palette.text }
          }))
        ]
      }
    }
  }
