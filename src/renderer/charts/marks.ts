import type { Mark, Scatter } from '@shared/diagnose/scatter'
import type { Palette } from './palette'
import type { Trace } from './plotly'

interface Style {
  name: string
  includes(mark: Mark): boolean
  symbol: 'x' | 'square' | 'diamond' | 'triangle-up' | 'triangle-up-open' | 'circle' | 'circle-open'
  size: number
  colour: keyof Palette
}

const isFlagged = (mark: Mark): boolean => mark.flags > 0 && !mark.spared
const isExcluded = (mark: Mark): boolean => mark.decision === 'exclude'

/** A customer is drawn in the first style that includes them. */
const styles: Style[] = [
  { name: 'Excluded', includes: isExcluded, symbol: 'x', size: 9, colour: 'decided' },
  { name: 'Decided', includes: (mark) => Boolean(mark.decision), symbol: 'square', size: 8, colour: 'decided' },
  {
    name: 'Flagged twice',
    includes: (m) => isFlagged(m) && m.flags > 1,
    symbol: 'diamond',
    size: 8,
    colour: 'flagged'
  },
  { name: 'Flagged', includes: isFlagged, symbol: 'triangle-up', size: 8, colour: 'flagged' },
  { name: 'Spared', includes: (mark) => mark.spared, symbol: 'triangle-up-open', size: 8, colour: 'caution' },
  { name: 'Not flagged', includes: () => true, symbol: 'circle', size: 6, colour: 'crowd' }
]
const selectedRing = { name: 'Selected', symbol: 'circle-open', size: 15, colour: 'selected' } as const
/** Many rings would hide each other. */
const selectedDot = { ...selectedRing, symbol: 'circle', size: 7 } as const
const mostRinged = 60

export function markTraces({ marks, density }: Scatter, palette: Palette): Trace[] {
  const shrink = density ? 0.65 : marks.length > 300 ? 0.8 : 1
  const traceOf = (members: Mark[], { name, symbol, size, colour }: Omit<Style, 'includes'>): Trace => ({
    type: 'scatter',
    mode: 'markers',
    name,
    showlegend: colour !== 'crowd',
    x: members.map(({ position }) => position.x),
    y: members.map(({ position }) => position.y),
    hoverinfo: 'skip',
    marker: { symbol, size: size * shrink, color: palette[colour], line: { width: symbol.endsWith('open') ? 1.5 : 0 } }
  })
  const styled = marks.map((mark) => styles.find((style) => style.includes(mark)))
  const selected = marks.filter((mark) => mark.selected)
  const layers = [
    ...styles.toReversed().map((style) => ({ style, members: marks.filter((_, place) => styled[place] === style) })),
    { style: selected.length > mostRinged ? selectedDot : selectedRing, members: selected }
  ]
  return layers.filter(({ members }) => members.length > 0).map(({ members, style }) => traceOf(members, style))
}
