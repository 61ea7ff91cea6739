import { outlierScales } from '@shared/estimators'
import { figure, fixed } from '@shared/format'
import type { RobustDetails, WeighedCustomer } from '@shared/queries/robust'
import type { Layout, Shape } from 'plotly.js'
import { type Drawing, plain } from '../../../charts/figure'
import type { Palette } from '../../../charts/palette'
import type { Trace } from '../../../charts/plotly'

type Axis = Exclude<keyof WeighedCustomer, 'row' | 'id' | 'claimed'>

const titles: Record<Axis, string> = {
  weight: 'Final weight',
  fitted: 'Robust fitted value',
  residual: 'Robust residual, in robust scales',
  ordinaryResidual: 'Least-squares residual, in robust scales'
}

/** `linked` is the same plot in Diagnose, where it shares the selection, for a fit with no screen or tuning. */
export const robustPlots = [
  {
    label: 'Weights',
    linked: 'robustWeights',
    x: 'residual',
    y: 'weight',
    reading: 'The further a customer is from the robust fit, the less they count.'
  },
  {
    label: 'Against fitted',
    linked: 'robustResiduals',
    x: 'fitted',
    y: 'residual',
    reading: 'Customers beyond the dashed lines are outliers. A widening fan means that large customers are noisier.'
  },
  {
    label: 'Against least squares',
    linked: 'robustAgainstOrdinary',
    x: 'ordinaryResidual',
    y: 'residual',
    reading: 'Where the fits agree, customers lie on the diagonal. Least squares has bent toward those who leave it.'
  }
] as const
export type RobustPlot = (typeof robustPlots)[number]

function guidesOf({ x, y }: RobustPlot, { furthest, others }: RobustDetails, palette: Palette): Partial<Shape>[] {
  const line = { color: palette.axis, width: 1, dash: 'dash' } as const
  const limits = [-outlierScales, outlierScales].map((at): Partial<Shape> =>
    y === 'residual'
      ? { type: 'line', line, xref: 'paper', x0: 0, x1: 1, y0: at, y1: at }
      : { type: 'line', line, yref: 'paper', y0: 0, y1: 1, x0: at, x1: at }
  )
  if (x !== 'ordinaryResidual') return limits
  const values = [...furthest, ...others].map((customer) => customer.ordinaryResidual)
  const [low, high] = [Math.min(...values), Math.max(...values)]
  return [...limits, { type: 'line', line: { ...line, dash: 'solid' }, x0: low, y0: low, x1: high, y1: high }]
}

/** Each point carries its customer's row as `customdata`. */
export const robustDrawing =
  (plot: RobustPlot, details: RobustDetails): Drawing =>
  (palette) => {
    const trace = (name: string, customers: WeighedCustomer[], marker: object): Trace => ({
      type: 'scatter',
      mode: 'markers',
      name,
      marker,
      x: customers.map((customer) => customer[plot.x]),
      y: customers.map((customer) => customer[plot.y]),
      customdata: customers.map(({ row }) => row),
      hoverinfo: 'text',
      hovertext: customers.map(
        ({ id, weight, residual }) => `${plain(id)}<br>Weight ${fixed(weight, 2)}, residual ${figure(residual)}`
      )
    })
    const layout: Partial<Layout> = {
      showlegend: true,
      xaxis: { title: { text: titles[plot.x] }, zeroline: false },
      yaxis: { title: { text: titles[plot.y] }, ...(plot.y === 'weight' && { range: [-0.05, 1.05] }) },
      shapes: guidesOf(plot, details, palette)
    }
    const data = [
      trace('Others', details.others, { color: palette.crowd, size: 5, opacity: 0.7 }),
      trace('Least weight', details.furthest, { color: palette.flagged, size: 7, symbol: 'diamond' })
    ]
    return { data, layout }
  }
