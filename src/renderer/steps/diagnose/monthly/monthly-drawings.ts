import { withoutMadeNames } from '@shared/report/column-words'
import { count, figure } from '@shared/format'
import type { CustomerMonth, MonthFromWork, SavingsByMonth } from '@shared/queries/monthly'
import type { Shape } from 'plotly.js'
import { type Drawing, plain } from '../../../charts/figure'
import type { Trace } from '../../../charts/plotly'

/** There is no month 0, so the work lies between −1 and 1. */
const positionOf = (month: number): number => month - Math.sign(month) / 2
const monthName = (month: number): string => (month < 0 ? `−${-month}` : `${month}`)

export const savingsByMonthDrawing =
  ({ months, headline }: SavingsByMonth, name: string): Drawing =>
  (palette) => {
    const trace = (label: string, own: MonthFromWork[], color: string, symbol: 'circle' | 'circle-open'): Trace => ({
      type: 'scatter',
      mode: 'markers',
      name: label,
      x: own.map(({ month }) => positionOf(month)),
      y: own.map(({ estimate }) => estimate),
      error_y: {
        type: 'data',
        array: own.map(({ estimate, upper }) => upper - estimate),
        color,
        thickness: 1.5,
        width: 0
      },
      marker: { color, symbol, size: 8 },
      text: own.map(
        ({ month, estimate, lower, upper, participants }) =>
          `Month ${monthName(month)}: ${figure(estimate)} (${figure(lower)} to ${figure(upper)})<br>${count(participants)} participants`
      ),
      hoverinfo: 'text'
    })
    const [before, after] = [-1, 1].map((side) => months.filter(({ month }) => Math.sign(month) === side))
    const end = positionOf(after.at(-1)?.month ?? 1) + 0.5
    const ticks = months.map(({ month }) => month).filter((month) => months.length <= 26 || month % 3 === 0)
    const work: Partial<Shape> = { type: 'line', x0: 0, x1: 0, yref: 'paper', y0: 0, y1: 1 }
    return {
      data: [
        trace('Before the work', before, palette.muted, 'circle-open'),
        trace('After', after, palette.accent, 'circle'),
        {
          type: 'scatter',
          mode: 'lines',
          name: 'Headline',
          x: [0, end],
          y: [headline, headline],
          line: { color: palette.accent, width: 1.25, dash: 'dash' },
          hoverinfo: 'skip'
        }
      ],
      layout: {
        showlegend: true,
        margin: { l: 52, r: 16, t: 28, b: 44 },
        xaxis: {
          title: { text: 'Months from the work' },
          tickvals: ticks.map(positionOf),
          ticktext: ticks.map(monthName),
          showgrid: false,
          zeroline: false
        },
        yaxis: { title: { text: plain(name) }, rangemode: 'tozero' },
        shapes: [{ ...work, line: { color: palette.axis, width: 1, dash: 'dot' } }]
      }
    }
  }

export const customerMonthsDrawing =
  (months: CustomerMonth[], outcome: string): Drawing =>
  (palette) => {
    const trace = (name: string, key: 'outcome' | 'expected' | 'withoutWork'): Trace => ({
      type: 'scatter',
      name,
      x: months.map((_, place) => place),
      y: months.map((month) => month[key]),
      text: months.map((month) => `${plain(month.period)}<br>${name}: ${figure(month[key])}`),
      hoverinfo: 'text'
    })
    const ticks = [...new Set([0, months.length >> 1, months.length - 1])]
    const withoutWork = { ...trace('Without the work', 'withoutWork'), mode: 'lines' }
    return {
      data: [
        { ...trace('Actual', 'outcome'), mode: 'markers', marker: { color: palette.text, size: 6 } },
        { ...trace('Model', 'expected'), mode: 'lines', line: { color: palette.accent, width: 2 } },
        ...(months.some((month) => month.withoutWork !== null)
          ? [{ ...withoutWork, line: { color: palette.caution, width: 1.5, dash: 'dot' } }]
          : [])
      ] as Trace[],
      layout: {
        margin: { l: 44, r: 8, t: 8, b: 28 },
        xaxis: { tickvals: ticks, ticktext: ticks.map((place) => plain(months[place].period)), zeroline: false },
        yaxis: { title: { text: plain(withoutMadeNames(outcome)) } }
      }
    }
  }
