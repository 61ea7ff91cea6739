import { modelledUsage, type DegreeDayModel, type Side } from '@shared/bills'
import { figure } from '@shared/format'
import type { CleanBill, CustomerBills } from '@shared/queries/bills'
import { unitIn } from '@shared/units'
import type { Shape } from 'plotly.js'
import type { Drawing } from '../../../charts/figure'
import type { Palette } from '../../../charts/palette'
import type { Trace } from '../../../charts/plotly'

const margin = { l: 44, r: 8, t: 28, b: 36 }
const yaxis = { title: { text: 'Usage per day' }, rangemode: 'tozero' } as const

/** The marks differ in shape as well as colour. */
const kindsOf = (
  palette: Palette
): { name: string; holds: (bill: CleanBill) => boolean; color: string; symbol: string }[] => [
  { name: 'Before', holds: ({ fate }) => fate === 'pre', color: palette.selected, symbol: 'circle' },
  { name: 'After', holds: ({ fate }) => fate === 'post', color: palette.caution, symbol: 'square' },
  {
    name: 'Not used',
    holds: ({ fate }) => fate !== 'pre' && fate !== 'post',
    color: palette.crowd,
    symbol: 'circle-open'
  }
]

function marks(bills: CleanBill[], xOf: (bill: CleanBill) => number | string, palette: Palette): Trace[] {
  const trace = (name: string, own: CleanBill[], marker: object): Trace[] =>
    own.length === 0
      ? []
      : [
          {
            type: 'scatter',
            mode: 'markers',
            name,
            x: own.map(xOf),
            y: own.map(({ perDay }) => perDay),
            text: own.map(({ start, end, perDay }) => `${start} to ${end}<br>${figure(perDay)} a day`),
            hoverinfo: 'text',
            cliponaxis: false,
            marker
          }
        ]
  const unusual = bills.filter(({ outOfLine }) => outOfLine)
  return [
    ...kindsOf(palette).flatMap(({ name, holds, color, symbol }) =>
      trace(name, bills.filter(holds), { color, symbol, size: 7 })
    ),
    ...trace('Out of line', unusual, { color: palette.flagged, symbol: 'diamond-open', size: 14, line: { width: 1.5 } })
  ]
}

const midpoint = ({ start, end }: CleanBill): string =>
  new Date((Date.parse(start) + Date.parse(end)) / 2).toISOString().slice(0, 10)

export const billsOverTime =
  ({ cleaned, dates }: CustomerBills): Drawing =>
  (palette) => {
    // The line breaks at a gap, and between series.
    const path = cleaned.flatMap((bill, i) =>
      i > 0 && (cleaned[i - 1].end !== bill.start || cleaned[i - 1].series !== bill.series) ? [null, bill] : [bill]
    )
    const line: Trace = {
      type: 'scatter',
      mode: 'lines',
      x: path.map((bill) => bill && midpoint(bill)),
      y: path.map((bill) => bill && bill.perDay),
      line: { color: palette.axis, width: 1 },
      hoverinfo: 'skip',
      showlegend: false
    }
    const upright = { yref: 'paper', y0: 0, y1: 1 } as const
    const shapes: Partial<Shape>[] = dates
      ? [
          {
            ...upright,
            type: 'rect',
            x0: dates.blackout[0],
            x1: dates.blackout[1],
            fillcolor: palette.band,
            line: { width: 0 },
            layer: 'below'
          },
          {
            ...upright,
            type: 'line',
            x0: dates.installed,
            x1: dates.installed,
            line: { color: palette.accent, width: 1.5, dash: 'dash' }
          }
        ]
      : []
    return {
      data: [line, ...marks(cleaned, midpoint, palette)],
      layout: { margin, showlegend: true, shapes, xaxis: { type: 'date', tickformat: '%b<br>%Y', nticks: 6 }, yaxis }
    }
  }

/** Each bill as a bar over its period, so that a wrong date, gap or unit shows. */
export const billPeriods =
  ({ cleaned }: CustomerBills, unit: string): Drawing =>
  (palette) => ({
    data: kindsOf(palette).map(({ name, holds, color }): Trace => {
      const bills = cleaned.filter((bill) => bill.series === 0 && holds(bill))
      return {
        type: 'bar',
        name,
        x: bills.map(midpoint),
        y: bills.map(({ perDay }) => perDay),
        // A little narrower than the period, so that neighbours stand apart.
        width: bills.map(({ start, end }) => 0.94 * (Date.parse(end) - Date.parse(start))),
        hovertext: bills.map(({ start, end, perDay }) => `${start} to ${end}<br>${figure(perDay)} a day`),
        hoverinfo: 'text',
        marker: { color }
      }
    }),
    layout: {
      margin: { ...margin, b: 24 },
      showlegend: true,
      barmode: 'overlay',
      xaxis: { type: 'date', tickformat: '%b %Y', nticks: 6 },
      yaxis: { ...yaxis, title: { text: `${unitIn(unit)?.name ?? 'Usage'} a day` } }
    }
  })

/** The bills that the two fits were made from: those of the first series. */
export const fittedBills = ({ cleaned }: CustomerBills): CleanBill[] =>
  cleaned.filter(
    ({ series, fate, temperature }) => series === 0 && temperature !== null && (fate === 'pre' || fate === 'post')
  )

export const usageAgainstTemperature =
  (customer: CustomerBills, unit: 'F' | 'C'): Drawing =>
  (palette) => {
    const inUnit = (fahrenheit: number): number => (unit === 'C' ? ((fahrenheit - 32) * 5) / 9 : fahrenheit)
    const bills = fittedBills(customer)
    const temperatures = bills.map(({ temperature }) => temperature as number)
    const [coldest, warmest] = [Math.min(...temperatures) - 2, Math.max(...temperatures) + 2]
    const fit = (side: Side | null, color: string, dash: 'solid' | 'dash'): Trace[] => {
      if (!side) return []
      const bends = [side.heatingBase, side.coolingBase].filter(
        (base) => base !== null && base > coldest && base < warmest
      )
      const x = [coldest, ...(bends as number[]), warmest]
      const usageAt = (temperature: number): number =>
        modelledUsage(
          side as DegreeDayModel,
          1,
          (base) => Math.max(0, base - temperature),
          (base) => Math.max(0, temperature - base)
        )
      const line = { color, dash, width: 1.5 }
      return [
        {
          type: 'scatter',
          mode: 'lines',
          x: x.map(inUnit),
          y: x.map(usageAt),
          line,
          hoverinfo: 'skip',
          showlegend: false
        }
      ]
    }
    return {
      data: [
        ...fit(customer.pre, palette.selected, 'solid'),
        ...fit(customer.post, palette.caution, 'dash'),
        ...marks(bills, ({ temperature }) => inUnit(temperature as number), palette)
      ],
      layout: {
        margin,
        showlegend: true,
        xaxis: { title: { text: `Mean temperature (°${unit})` }, zeroline: false },
        yaxis
      }
    }
  }
