import { positionOf, valueAt, type Scale } from '@shared/diagnose/scale'
import type { LayoutAxis } from 'plotly.js'
import { plain } from './figure'

const offScaleNames = { none: 'none', minusInfinity: '−∞', infinity: '∞' }

function evenTicks(from: number, to: number): number[] {
  const rough = (to - from) / 7
  const power = 10 ** Math.floor(Math.log10(rough))
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10)
  const first = Math.ceil(from / step)
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, k) => (first + k) * step)
}

/** Zero and the powers of ten, then their halves and fifths, each as far as there is room. */
function stretchedTicks(scale: Scale, from: number, to: number): number[] {
  const largest = Math.floor(Math.log10(Math.max(-from, to)))
  const powers = Array.from({ length: 40 }, (_, k) => 10 ** (largest - k))
  const sizes = [0, ...[1, 5, 2].flatMap((multiple) => powers.map((power) => multiple * power))]
  const leastGap = (scale.range[1] - scale.range[0]) / 13
  const ticks: number[] = []
  for (const tick of sizes.flatMap((size) => [size, -size])) {
    const isClear = ticks.every((other) => Math.abs(positionOf(scale, other) - positionOf(scale, tick)) > leastGap)
    if (tick >= from && tick <= to && isClear) ticks.push(tick)
  }
  return ticks.length < 3 ? evenTicks(from, to) : ticks
}

/** Making one takes far longer than using it. */
const formats: Record<string, Intl.NumberFormat> = {}

function tickText(value: number, percent: boolean): string {
  const size = Math.abs(value)
  const notation = size >= 1e12 || (size > 0 && size < 1e-7) ? 'scientific' : size >= 1e6 ? 'compact' : 'standard'
  const style = percent ? 'percent' : 'decimal'
  formats[style + notation] ??= new Intl.NumberFormat('en-US', { style, notation, maximumSignificantDigits: 10 })
  return formats[style + notation].format(value + 0).replace(/-/g, '−')
}

/** Plotly's axis for a scale: it is drawn in positions and labelled in values. */
export function scaleAxis(
  scale: Scale,
  titleLines: string[],
  percent = false
): Partial<LayoutAxis> & { ticktext: string[] } {
  const { range, extent, knee, offScale } = scale
  const hasOffScale = Object.keys(offScale).length > 0
  const margin = (extent[1] - extent[0]) * (hasOffScale ? 0.01 : 0.04)
  const [from, to] = [Math.max(range[0], extent[0] - margin), Math.min(range[1], extent[1] + margin)].map((position) =>
    valueAt(scale, position)
  )
  const values = from < to ? (knee ? stretchedTicks(scale, from, to) : evenTicks(from, to)) : []
  const offScaleTicks = Object.entries(offScale) as [keyof typeof offScaleNames, number][]
  return {
    title: { text: titleLines.join('<br>') },
    range: [...range],
    fixedrange: true,
    automargin: false,
    zeroline: false,
    ticks: '',
    tickvals: [...values.map((value) => positionOf(scale, value)), ...offScaleTicks.map(([, position]) => position)],
    ticktext: [
      ...values.map((value) => plain(tickText(value, percent))),
      ...offScaleTicks.map(([key]) => offScaleNames[key])
    ]
  }
}
