import { extent, range, tickStep } from 'd3-array'
import { isNumber, type CellFormat, type Column, type LineChart, type RowChart, type Series } from './content'

/** Round limits, with a mark at every `step`. Its labels have `decimals`, after the point of a percentage if it is one. */
export interface Axis {
  min: number
  max: number
  step: number
  decimals: number
  isPercent: boolean
}

const marks = 5

export const numberAt = (column: Column | undefined, row: number): number => {
  const cell = column?.value(row)
  return isNumber(cell) ? cell : NaN
}

export const seriesValues = (series: Series, column: Column | undefined): number[] =>
  range(series.rows[0], series.rows[1] + 1).map((row) => numberAt(column, row))

/** A row's value, between the ends of its interval. */
export const intervalAt = ({ value, interval }: RowChart, row: number): number[] =>
  [interval?.lower, value, interval?.upper].map((column) => numberAt(column, row))

function axisOf(values: number[], format: CellFormat): Axis {
  const [least = 0, most = 1] = extent(values)
  const padding = most - least > 1e-9 * Math.abs(most) ? 0 : Math.abs(most) / 10 || 1
  const [from, to] = [least - padding, most + padding]
  const step = Math.max(format === 0 ? 1 : 0, tickStep(from, to, marks))
  const isPercent = format === 'percent'
  const decimals = Math.min(20, Math.max(0, -Math.floor(Math.log10(step) + (isPercent ? 2 : 0) + 1e-9)))
  return {
    min: step * Math.floor(from / step + 1e-9),
    max: step * Math.ceil(to / step - 1e-9),
    step,
    decimals,
    isPercent
  }
}

export const lineAxis = ({ series, band }: LineChart, side: 'x' | 'y'): Axis =>
  axisOf(
    [
      ...series.flatMap((one) =>
        (side === 'x' ? [one.x] : [one.y, one.interval?.lower, one.interval?.upper]).flatMap((column) =>
          seriesValues(one, column)
        )
      ),
      ...(band && side === 'y' ? [band.lower, band.upper] : [])
    ],
    series[0][side].format
  )

/** Bars start from zero. */
export const rowAxis = (chart: RowChart): Axis =>
  axisOf(
    [...(chart.interval ? [] : [0]), ...range(chart.table.rowCount).flatMap((row) => intervalAt(chart, row))],
    chart.value.format
  )
