import { columnLetters } from '@main/import/layout/header'
import { escapeHtml } from '@shared/table-text'
import { range } from 'd3-array'
import type { Axis } from '../chart-scale'
import { colours } from '../colours'
import { isNumber, type Column } from '../content'
import { oneLine } from './limits'
import { fontName, numberFormatOf } from './styles'

// The pieces of a chart's XML. ECMA-376 fixes the order of the elements within each, and Excel insists on it.

/** Where a column's first value was written. */
export interface Place {
  sheet: string
  row: number
  column: number
}
export type PlaceOf = (column: Column) => Place
export type Rows = [first: number, last: number]

export const node = (name: string, ...content: string[]): string => `<c:${name}>${content.join('')}</c:${name}>`

/** An element for each key, in order, with its value. */
export const values = (given: Record<string, string | number>): string =>
  Object.entries(given)
    .map(([name, value]) => `<c:${name} val="${value}"/>`)
    .join('')

export const literal = (text: string): string => escapeHtml(oneLine(text, 250))

export const fill = (colour: string): string =>
  `<a:solidFill><a:srgbClr val="${colour.slice(1).toUpperCase()}"/></a:solidFill>`
export const stroke = (colour: string, points = 0.75): string => `<a:ln w="${points * 12700}">${fill(colour)}</a:ln>`
export const noStroke = '<a:ln><a:noFill/></a:ln>'

export interface Font {
  size?: number
  colour?: string
  bold?: boolean
}

const fontOf = (name: string, { size = 9, colour = colours.muted, bold = false }: Font): string =>
  `<a:${name} sz="${100 * size}" b="${+bold}">${fill(colour)}<a:latin typeface="${fontName}"/></a:${name}>`

export const textStyle = (font: Font = {}): string =>
  node(
    'txPr',
    `<a:bodyPr/><a:lstStyle/><a:p><a:pPr>${fontOf('defRPr', font)}</a:pPr><a:endParaRPr lang="en-US"/></a:p>`
  )

export const richText = (text: string, font: Font, body = '<a:bodyPr/>'): string =>
  node(
    'tx',
    node('rich', `${body}<a:lstStyle/><a:p><a:r>${fontOf('rPr', font)}<a:t>${literal(text)}</a:t></a:r></a:p>`)
  )

export const title = (text: string, font: Font, body?: string): string =>
  node('title', richText(text, font, body), values({ overlay: 0 }))

/** Some rows of a column, with a copy of their values for programs that do not read the cells. */
export function reference(column: Column, [first, last]: Rows, placeOf: PlaceOf, kind: 'num' | 'str' = 'num'): string {
  const place = placeOf(column)
  const cell = (row: number): string => `$${columnLetters(place.column)}$${place.row + row + 1}`
  const points = range(first, last + 1).map((row) => {
    const value = column.value(row)
    const text = kind === 'str' ? literal(String(value ?? '')) : isNumber(value) && String(value)
    return text === false ? '' : `<c:pt idx="${row - first}">${node('v', text)}</c:pt>`
  })
  const address = escapeHtml(`'${place.sheet.replaceAll("'", "''")}'!${cell(first)}:${cell(last)}`)
  const format = kind === 'num' ? node('formatCode', 'General') : ''
  return node(
    `${kind}Ref`,
    node('f', address),
    node(`${kind}Cache`, format, values({ ptCount: points.length }), ...points)
  )
}

export interface AxisLook {
  /** The other axis of the chart has the other id. */
  id: 1 | 2
  side: 'b' | 'l'
  name?: string
  /** From the top down, as a table's rows run. */
  downward?: boolean
  hidden?: boolean
  /** Where its labels go, when the other axis runs downward. */
  labels?: 'low' | 'high'
}

/** With a `scale` it is an axis of values, and without one, of categories. */
export function axis(scale: Axis | undefined, { id, side, name, downward, hidden, labels = 'low' }: AxisLook): string {
  const limits = scale ? values({ max: scale.max, min: scale.min }) : ''
  const turned = side === 'l' ? '<a:bodyPr rot="-5400000" vert="horz"/>' : undefined
  const format = scale ? numberFormatOf(scale.decimals) + (scale.isPercent ? '%' : '') : 'General'
  return node(
    scale ? 'valAx' : 'catAx',
    values({ axId: id }),
    node('scaling', values({ orientation: downward ? 'maxMin' : 'minMax' }), limits),
    values({ delete: hidden ? 1 : 0, axPos: side }),
    scale && !hidden ? node('majorGridlines', node('spPr', stroke(colours.line))) : '',
    name ? title(name, {}, turned) : '',
    `<c:numFmt formatCode="${format}" sourceLinked="0"/>`,
    values({ majorTickMark: 'none', minorTickMark: 'none', tickLblPos: labels }),
    node('spPr', stroke(colours.line)),
    textStyle(scale ? {} : { colour: colours.text }),
    values({ crossAx: 3 - id, crosses: 'autoZero' }),
    scale ? values({ crossBetween: 'between', majorUnit: scale.step }) : values({ tickLblSkip: 1 })
  )
}

export function chartSpace(name: string, plot: string, legend = ''): string {
  const spaces = 'http://schemas.openxmlformats.org/drawingml/2006'
  const chart = node(
    'chart',
    title(name, { size: 10, colour: colours.text, bold: true }),
    values({ autoTitleDeleted: 0 }),
    node('plotArea', plot),
    legend,
    values({ plotVisOnly: 0, dispBlanksAs: 'gap' })
  )
  const frame = node('spPr', fill(colours.surface), stroke(colours.line))
  return (
    `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<c:chartSpace xmlns:c="${spaces}/chart" xmlns:a="${spaces}/main">` +
    `${values({ roundedCorners: 0 })}${chart}${frame}</c:chartSpace>`
  )
}
