import type { Headline, PassResult } from '@shared/result'
import { headlineMeaning } from '@shared/headline'
import type { Plan } from '@shared/plan/plan'
import { type Drawing, plain } from '../../../charts/figure'
import { fullSampleShapes, rangeAround } from '../full-sample-shapes'

/** The headline above and the sample's size below, round by round. Round 0 is the full sample. */
export const roundsDrawing =
  (plan: Plan, full: Omit<Headline, 'se'> & { n: number }, passes: PassResult[]): Drawing =>
  (palette) => {
    const rounds = [full, ...passes]
    const trace = { type: 'scatter', mode: 'lines+markers', x: rounds.map((_, round) => round) } as const
    const axis = { automargin: true, gridcolor: palette.grid, zeroline: false }
    // Over so short a range, Plotly would mark halves of customers.
    const wholeTicks = rounds[0].n - rounds[rounds.length - 1].n < 4 ? 1 : undefined
    return {
      data: [
        {
          ...trace,
          y: rounds.map(({ estimate }) => estimate),
          marker: { size: 8, color: palette.accent },
          hoverinfo: 'y'
        },
        {
          ...trace,
          y: rounds.map(({ n }) => n),
          yaxis: 'y2',
          marker: { size: 7, symbol: 'square', color: palette.crowd },
          hoverinfo: 'y'
        }
      ],
      layout: {
        xaxis: {
          anchor: 'y2',
          zeroline: false,
          dtick: Math.ceil(rounds.length / 16),
          title: { text: 'Round (0 is the full sample)' }
        },
        yaxis: {
          ...axis,
          domain: [0.36, 1],
          range: rangeAround(rounds.map(({ estimate }) => estimate)),
          title: { text: plain(headlineMeaning(plan).name) }
        },
        yaxis2: { ...axis, domain: [0, 0.28], tickformat: ',~f', dtick: wholeTicks, title: { text: 'Customers' } },
        shapes: fullSampleShapes('y', full, palette)
      }
    }
  }
