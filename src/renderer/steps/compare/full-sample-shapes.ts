import type { Shape } from 'plotly.js'
import type { Palette } from '../../charts/palette'

/** The full sample's interval as a band behind a chart, with a line at its estimate. `axis` is the headline's. */
export function fullSampleShapes(
  axis: 'x' | 'y',
  { estimate, lower, upper }: { estimate: number; lower: number; upper: number },
  palette: Palette
): Partial<Shape>[] {
  const between = (from: number, to: number): Partial<Shape> =>
    axis === 'x'
      ? { x0: from, x1: to, yref: 'paper', y0: 0, y1: 1, layer: 'below' }
      : { y0: from, y1: to, xref: 'paper', x0: 0, x1: 1, layer: 'below' }
  return [
    { ...between(lower, upper), type: 'rect', fillcolor: palette.band, line: { width: 0 } },
    { ...between(estimate, estimate), type: 'line', line: { color: palette.axis, width: 1 } }
  ]
}

/** An axis's range for these headlines, with room around them. The band may be far wider, and must not flatten them. */
export function rangeAround(estimates: (number | null)[], paddingAbove = 0.1): [number, number] {
  const known = estimates.filter((estimate) => estimate !== null)
  const [least, most] = [Math.min(...known), Math.max(...known)]
  const span = Math.max(most - least, 0.02 * Math.abs(most)) || 1
  const middle = (least + most) / 2
  return [middle - 0.6 * span, middle + (0.5 + paddingAbove) * span]
}
