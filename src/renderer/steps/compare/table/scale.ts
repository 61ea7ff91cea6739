export interface Scale {
  /** Where a value lies across the chart, as a CSS percentage. */
  at(value: number): string
  ticks: number[]
}

/** A scale that holds all these values with a little room, and a few round ticks. */
export function scaleOf(values: (number | null | undefined)[]): Scale {
  const known = values.filter((value) => typeof value === 'number')
  const [least, most] = known.length > 0 ? [Math.min(...known), Math.max(...known)] : [0, 1]
  const padding = 0.06 * Math.max(most - least, 1e-6 * Math.abs(most)) || 1
  const [from, width] = [least - padding, most - least + 2 * padding]
  const power = 10 ** Math.floor(Math.log10(width / 4))
  const step = power * ([1, 2, 5].find((times) => width / (times * power) <= 4.5) ?? 10)
  const first = Math.ceil(least / step)
  const ticks = Array.from({ length: Math.floor(most / step) - first + 1 }, (_, k) => (first + k) * step)
  return { at: (value) => `${(100 * (value - from)) / width}%`, ticks: known.length > 0 ? ticks : [] }
}
