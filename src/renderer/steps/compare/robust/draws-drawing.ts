import type { BootstrapOutcome } from '@shared/queries/robust'
import { type Drawing, plain } from '../../../charts/figure'
import type { Trace } from '../../../charts/plotly'

/** A histogram of the draws, with the bootstrap's interval and the formula's above it. */
export const drawsDrawing =
  ({ draws, mean, lower, upper, formula, method }: BootstrapOutcome, headlineName: string): Drawing =>
  (palette) => {
    const interval = (
      name: string,
      figures: (number | null | undefined)[],
      color: string,
      symbol: 'square' | 'circle'
    ): Trace => ({
      type: 'scatter',
      mode: 'lines+markers',
      name,
      yaxis: 'y2',
      x: figures.map((value) => value ?? null),
      y: [name, name, name],
      line: { color, width: 2 },
      marker: { symbol: ['line-ns-open', symbol, 'line-ns-open'], color, size: 9, line: { color, width: 2 } },
      hovertemplate: '%{x:,.4~r}<extra></extra>'
    })
    const histogram = {
      type: 'histogram',
      x: Array.from(draws),
      nbinsx: 50,
      marker: { color: palette.crowd, line: { color: palette.surface, width: 1 } },
      hovertemplate: '%{y} draws at %{x}<extra></extra>'
    } as Trace
    return {
      data: [
        histogram,
        interval('Formula', [formula?.lower, formula?.estimate, formula?.upper], palette.muted, 'square'),
        interval('Bootstrap', [lower, method === 'cases' ? mean : formula?.estimate, upper], palette.accent, 'circle')
      ],
      layout: {
        xaxis: { title: { text: plain(headlineName) }, zeroline: false },
        yaxis: { title: { text: 'Draws' }, domain: [0, 0.76] },
        yaxis2: { domain: [0.8, 1], range: [-0.5, 1.5], type: 'category', showline: false, showgrid: false }
      }
    }
  }
