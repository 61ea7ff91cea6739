import type { Rehearsal, RehearsedRow } from '@shared/queries/rehearsal'
import type { Verdict } from '@shared/rehearsal/verdict'
import { conditionName, missText, rowName } from '@shared/rehearsal/words'
import { type Drawing, plain } from '../../../charts/figure'
import type { Trace } from '../../../charts/plotly'

const gap = 0.025
const longestLabel = 38

const shortened = (name: string): string => (name.length > longestLabel ? `${name.slice(0, longestLabel - 1)}…` : name)

/** A panel for each condition, on one scale: each row's mean estimate and spread, around the planted answer. */
export const rehearsalDrawing =
  (rehearsal: Rehearsal, verdict: Verdict | undefined): Drawing =>
  (palette) => {
    const { rate, conditions } = rehearsal
    const rows = rehearsal.rows.filter(({ problem }) => problem === null)
    const styleOf = (row: RehearsedRow): { color: string; symbol: string } => {
      if (row === verdict?.recommended.row) return { color: palette.accent, symbol: 'star' }
      const isMarked = verdict?.marked.some((marked) => marked.row === row)
      return isMarked ? { color: palette.flagged, symbol: 'triangle-up' } : { color: palette.muted, symbol: 'circle' }
    }
    const ends = rows.flatMap(({ accuracy }) => accuracy.flatMap(({ bias, spread }) => [bias - spread, bias + spread]))
    const [low, high] = [Math.min(0, ...ends), Math.max(0, ...ends)]
    const margin = 0.08 * (high - low) || 0.1
    const axisOf = (place: number): string => `x${place === 0 ? '' : place + 1}`
    const domainOf = (place: number): number[] => [
      place / conditions.length + gap / 2,
      (place + 1) / conditions.length - gap / 2
    ]
    const data = rows.flatMap((row, y) =>
      row.accuracy.map(({ bias, spread }, place) => ({
        type: 'scatter',
        mode: 'markers',
        xaxis: axisOf(place),
        x: [rate + bias],
        y: [y],
        marker: { size: row === verdict?.recommended.row ? 11 : 7, ...styleOf(row) },
        error_x: { type: 'data', array: [spread], color: styleOf(row).color, width: 0, thickness: 1.5 },
        hoverinfo: 'text',
        text: [`${plain(rowName(row))}<br>Bias ${missText(rehearsal, bias)}, spread ${missText(rehearsal, spread)}`]
      }))
    )
    const xAxes = conditions.map((_, place) => [
      axisOf(place).replace('x', 'xaxis'),
      {
        domain: domainOf(place),
        range: [rate + low - margin, rate + high + margin],
        nticks: 5,
        zeroline: false,
        anchor: 'y'
      }
    ])
    return {
      data: data as Trace[],
      layout: {
        ...Object.fromEntries(xAxes),
        margin: { t: 26, b: 28, r: 4 },
        yaxis: {
          tickvals: rows.map((_, y) => y),
          ticktext: rows.map((row) => plain(shortened(rowName(row)))),
          range: [rows.length - 0.5, -0.5],
          zeroline: false,
          showline: false
        },
        shapes: conditions.map((_, place) => ({
          type: 'line',
          xref: axisOf(place),
          yref: 'paper',
          x0: rate,
          x1: rate,
          y0: 0,
          y1: 1,
          layer: 'below',
          line: { color: palette.accent, width: 1 }
        })),
        annotations: conditions.map((condition, place) => ({
          text: plain(conditionName(condition)),
          xref: 'paper',
          yref: 'paper',
          x: (place + 0.5) / conditions.length,
          xanchor: 'center',
          y: 1,
          yanchor: 'bottom',
          showarrow: false,
          font: { color: palette.text, size: 12 }
        }))
      }
    }
  }
