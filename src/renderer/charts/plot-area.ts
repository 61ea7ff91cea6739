import type { PlotlyHTMLElement } from 'plotly.js'

/** One axis of a drawn plot, in pixels from the chart's top left corner. */
export interface PlotAxis {
  start: number
  length: number
  pixelOf(value: number): number
  valueAt(pixel: number): number
}

export interface PlotArea {
  x: PlotAxis
  y: PlotAxis
}

interface DrawnAxis {
  _offset: number
  _length: number
  c2p(value: number): number
  p2c(pixel: number): number
}

const axisOf = (axis: DrawnAxis): PlotAxis => ({
  start: axis._offset,
  length: axis._length,
  pixelOf: (value) => axis._offset + axis.c2p(value),
  valueAt: (pixel) => axis.p2c(pixel - axis._offset)
})

/** Plotly has no public way from values to pixels, so this is the one place that reads its internals. */
export function plotAreaOf(plot: PlotlyHTMLElement): PlotArea {
  const { xaxis, yaxis } = (plot as unknown as { _fullLayout: Record<'xaxis' | 'yaxis', DrawnAxis> })._fullLayout
  return { x: axisOf(xaxis), y: axisOf(yaxis) }
}
