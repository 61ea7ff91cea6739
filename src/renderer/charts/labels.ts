import { positionOf, shareOf } from '@shared/diagnose/scale'
import type { Mark, Point, Scatter } from '@shared/diagnose/scatter'
import { shortId } from '@shared/short-id'
import { plain, type NameOf } from './figure'
import type { Palette } from './palette'
import type { Trace } from './plotly'

export interface Labelling {
  /** The chart's size in pixels. */
  width: number
  height: number
  /** The row of a customer who is named whatever their label covers. */
  open?: number | null
}

const mostLabels = 8
const longestLabel = 16
const [letterWidth, lineHeight, gap] = [6.6, 12, 7]

const textOf = ({ id }: Mark): string => shortId(id, longestLabel)
const isNamed = ({ flags, row }: Mark, open: Labelling['open']): boolean => flags > 0 || row === open

export interface Label {
  mark: Mark
  side: 'middle right' | 'middle left'
  from: number
  to: number
  y: number
}

/** The ids of the flagged customers furthest from the crowd, each on a side where it covers nothing. */
export function labelsOf({ marks, scales, lines }: Scatter, { width, height, open }: Labelling): Label[] {
  const area = { x: width - 88, y: height - 75 }
  const pixelsOf = ({ position }: Mark): Point => ({
    x: area.x * shareOf(scales.x, position.x),
    y: area.y * shareOf(scales.y, position.y)
  })
  const points = marks.map(pixelsOf)
  const [middleX, middleY] = (['x', 'y'] as const).map(
    (axis) => Float64Array.from(points, (point) => point[axis]).sort()[points.length >> 1]
  )
  const priorityOf = (mark: Mark): number =>
    mark.row === open
      ? Infinity
      : Math.hypot((pixelsOf(mark).x - middleX) / area.x, (pixelsOf(mark).y - middleY) / area.y)

  const levels = lines
    .filter(({ axis }) => axis === 'y')
    .map(({ value }) => area.y * shareOf(scales.y, positionOf(scales.y, value)))
  const labels: Label[] = []
  const fits = ({ from, to }: Label): boolean => from >= 0 && to <= area.x
  const isClear = ({ from, to, y }: Label): boolean =>
    !levels.some((level) => Math.abs(level - y) < lineHeight / 3) &&
    !labels.some((other) => Math.abs(other.y - y) < lineHeight && other.from < to && from < other.to) &&
    !points.some((point) => Math.abs(point.y - y) < lineHeight / 2 + 1 && point.x > from && point.x < to + 3)

  const candidates = marks.filter((mark) => isNamed(mark, open))
  for (const mark of candidates.sort((a, b) => priorityOf(b) - priorityOf(a)).slice(0, 2 * mostLabels)) {
    const [{ x, y }, length] = [pixelsOf(mark), letterWidth * textOf(mark).length]
    const sides: Label[] = [
      { mark, y, side: 'middle right', from: x + gap, to: x + gap + length },
      { mark, y, side: 'middle left', from: x - gap - length, to: x - gap }
    ]
    const label = sides.filter(fits).find(isClear) ?? (mark.row === open ? sides.find(fits) : undefined)
    if (label && labels.length < mostLabels) labels.push(label)
  }
  return labels
}

/** The customer whose id is written under the pointer. `offsetOf` gives the pointer's pixels from a customer's point. */
export function markLabelledAt(labels: Label[], offsetOf: (mark: Mark) => Point): Mark | undefined {
  return labels.find(({ mark, side, from, to }) => {
    const { x, y } = offsetOf(mark)
    const along = side === 'middle right' ? x : -x
    return Math.abs(y) <= lineHeight / 2 && along > 0 && along < gap + to - from
  })?.mark
}

export function labelTrace(scatter: Scatter, palette: Palette, labelling: Labelling, nameOf: NameOf): Trace {
  const marks = scatter.marks.map((mark) => (isNamed(mark, labelling.open) ? { ...mark, id: nameOf(mark.id) } : mark))
  const labels = labelsOf({ ...scatter, marks }, labelling)
  return {
    type: 'scatter',
    mode: 'text',
    x: labels.map(({ mark }) => mark.position.x),
    y: labels.map(({ mark }) => mark.position.y),
    text: labels.map(({ mark }) => `\u2002${plain(textOf(mark))}\u2002`),
    textposition: labels.map(({ side }) => side),
    textfont: { size: 11, color: palette.text },
    hoverinfo: 'skip',
    showlegend: false
  }
}
