import { count } from '@shared/format'
import type { Attrition } from '@shared/queries/bills'
import { plain, type Drawing } from '../../../charts/figure'
import type { Trace } from '../../../charts/plotly'

const shortened = (label: string): string => plain(label.length > 52 ? `${label.slice(0, 50)}…` : label)

/** A bar for each line of the attrition table: those who remain, by group, and beside them those just lost. */
export const attritionDrawing =
  ({ groups, received, causes, analysed }: Attrition): Drawing =>
  (palette) => {
    const lines = [received, ...causes, analysed]
    const y = [...lines.keys()]
    const bar = { type: 'bar', orientation: 'h', y } as const
    const colors = [palette.accent, palette.crowd, palette.selected, palette.decided, palette.caution]
    const remaining = (name: string, color: string, countOf: (line: Attrition['received']) => number): Trace => {
      let left = countOf(received)
      const x = [left, ...causes.map((cause) => (left -= countOf(cause))), left]
      return {
        ...bar,
        name: plain(name),
        x,
        hoverinfo: 'x+name',
        marker: { color, line: { color: palette.surface, width: 1 } }
      }
    }
    const byGroup = groups.length > 0 && groups.length <= colors.length
    const lost = causes.map(({ customers }) => customers)
    return {
      data: [
        ...(byGroup
          ? groups.map((name, group) => remaining(name, colors[group], (line) => line.byGroup[group]))
          : [remaining('Remaining', palette.accent, (line) => line.customers)]),
        {
          ...bar,
          name: 'Lost at this step',
          x: [0, ...lost, 0],
          text: [count(received.customers), ...lost.map((customers) => count(-customers)), count(analysed.customers)],
          textposition: 'outside',
          textfont: { color: palette.text },
          cliponaxis: false,
          hoverinfo: 'none',
          marker: { color: palette.flagged }
        }
      ],
      layout: {
        barmode: 'stack',
        bargap: 0.35,
        showlegend: true,
        legend: { traceorder: 'normal' },
        margin: { t: 28, r: 64, b: 40 },
        xaxis: { title: { text: 'Customers' }, range: [0, received.customers] },
        yaxis: {
          tickvals: y,
          ticktext: lines.map(({ label }) => shortened(label)),
          ticklabelstandoff: 6,
          autorange: 'reversed',
          showgrid: false,
          zeroline: false
        }
      }
    }
  }
