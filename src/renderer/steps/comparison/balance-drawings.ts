import { withUnit } from '@shared/headline'
import type { Plan } from '@shared/plan/plan'
import type { Balance, BothSides, CustomerMatches } from '@shared/queries/comparison-group'
import type { CleanBill } from '@shared/queries/bills'
import type { LayoutAxis } from 'plotly.js'
import { type Drawing, plain } from '../../charts/figure'
import type { Trace } from '../../charts/plotly'

/** Both sides' usage before: month by month, or else by percentile. The pool's is drawn too, once matches replace it. */
export const usageDrawing =
  (balance: Balance, pool: Balance | null | undefined, plan: Plan): Drawing =>
  (palette) => {
    const seriesOf = ({ months, percentiles }: Balance): BothSides<string | number> | undefined => months ?? percentiles
    const line = (name: string, of: Balance, side: 'participants' | 'comparison', style: object): Trace => ({
      type: 'scatter',
      mode: 'lines',
      name,
      x: seriesOf(of)?.at.map((place) => (typeof place === 'string' ? plain(place) : place)),
      y: seriesOf(of)?.[side],
      line: { width: 2, ...style }
    })
    const isByDate = balance.months && plan.bills
    const xaxis: Partial<LayoutAxis> = isByDate
      ? { type: 'date', tickformat: '%b<br>%Y', hoverformat: '%B %Y', nticks: 7 }
      : balance.months
        ? { type: 'category', nticks: 6 }
        : { title: { text: 'Percentile of the group' }, range: [0, 100] }
    const text = plain(withUnit(isByDate ? 'Usage per day' : 'Usage before', plan))
    return {
      data: [
        line('Participants', balance, 'participants', { color: palette.accent }),
        line(pool ? 'Matches' : 'Comparison group', balance, 'comparison', { color: palette.flagged, dash: 'dash' }),
        ...(pool ? [line('Pool', pool, 'comparison', { color: palette.crowd, dash: 'dot' })] : [])
      ],
      layout: {
        showlegend: true,
        hovermode: 'x unified',
        margin: { t: 28, b: 36 },
        xaxis,
        yaxis: { title: { text }, rangemode: 'tozero', hoverformat: ',.4~r' }
      }
    }
  }

/** A step for each bill, broken at a gap and between series. */
function steps(bills: CleanBill[]): { x: (string | null)[]; y: (number | null)[] } {
  const points = bills.flatMap(({ start, end, perDay }, i): [string | null, number | null][] => [
    ...(i > 0 && bills[i - 1].end !== start ? [[null, null] as [null, null]] : []),
    [start, perDay],
    [end, perDay]
  ])
  return { x: points.map(([day]) => day), y: points.map(([, perDay]) => perDay) }
}

export const matchedBillsDrawing =
  ({ id, bills, installed, others }: CustomerMatches): Drawing =>
  (palette, nameOf) => {
    const colors = [palette.flagged, palette.crowd, palette.decided, palette.caution]
    const trace = (id: string, bills: CleanBill[], line: object): Trace => ({
      type: 'scatter',
      mode: 'lines',
      name: plain(nameOf(id)),
      ...steps(bills),
      line
    })
    const dashed = { color: palette.accent, width: 1.5, dash: 'dash' } as const
    return {
      data: [
        trace(id, bills, { color: palette.accent, width: 2.2 }),
        ...others.slice(0, colors.length).map(({ id, bills }, k) => trace(id, bills, { color: colors[k], width: 1.2 }))
      ],
      layout: {
        showlegend: true,
        margin: { l: 44, r: 8, t: 28, b: 36 },
        shapes: installed
          ? [{ type: 'line', yref: 'paper', y0: 0, y1: 1, x0: installed, x1: installed, line: dashed }]
          : [],
        xaxis: { type: 'date', tickformat: '%b<br>%Y', nticks: 6 },
        yaxis: { title: { text: 'Usage per day' }, rangemode: 'tozero', hoverformat: ',.3~r' }
      }
    }
  }
