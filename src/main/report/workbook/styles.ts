import { oncePer } from '@main/work/once-per'
import { decimalsFor } from '@shared/format'
import type { Cell } from '@shared/table-text'
import { Color, Format, FormatAlign, FormatBorder, FormatUnderline, FontScheme } from 'wasm-xlsxwriter'
import { colours } from '../colours'
import { formatFor, isNumber, isNumeric, type CellFormat } from '../content'

export const fontName = 'Arial'
export const colourOf = (hex: string): Color => Color.rgb(Number.parseInt(hex.slice(1), 16))

export interface Style {
  size?: number
  bold?: boolean
  underline?: boolean
  mono?: boolean
  colour?: string
  fill?: string
  wrap?: boolean
  align?: 'left' | 'right' | 'centre'
  vertical?: 'top' | 'middle' | 'bottom'
  indent?: boolean
  /** The colour of a line below. */
  rule?: string
  /** The colour of thick lines at the sides. */
  sides?: string
  numberFormat?: string
}

const alignments = {
  left: FormatAlign.Left,
  right: FormatAlign.Right,
  centre: FormatAlign.Center,
  top: FormatAlign.Top,
  middle: FormatAlign.VerticalCenter,
  bottom: FormatAlign.Bottom
}

function newFormat(style: Style): Format {
  let format = new Format()
    .setFontName(style.mono ? 'Courier New' : fontName)
    .setFontScheme(FontScheme.None)
    .setFontSize(style.size ?? 10)
    .setFontColor(colourOf(style.colour ?? colours.text))
  for (const side of [style.align, style.vertical]) if (side) format = format.setAlign(alignments[side])
  if (style.bold) format = format.setBold()
  if (style.underline) format = format.setUnderline(FormatUnderline.Single)
  if (style.wrap) format = format.setTextWrap()
  if (style.indent) format = format.setIndent(1)
  if (style.fill) format = format.setBackgroundColor(colourOf(style.fill))
  if (style.rule) format = format.setBorderBottom(FormatBorder.Thin).setBorderBottomColor(colourOf(style.rule))
  if (style.sides) {
    format = format.setBorderLeft(FormatBorder.Thick).setBorderLeftColor(colourOf(style.sides))
    format = format.setBorderRight(FormatBorder.Thick).setBorderRightColor(colourOf(style.sides))
  }
  return style.numberFormat ? format.setNumFormat(style.numberFormat) : format
}

const formats = new Map<string, Format>()

export const formatOf = oncePer((style: Style): Format => {
  const key = JSON.stringify(style)
  if (!formats.has(key)) formats.set(key, newFormat(style))
  return formats.get(key) as Format
})

export function numberFormatOf(format: CellFormat, cell?: Cell): string {
  if (format === 'date') return 'yyyy-mm-dd'
  if (format === 'percent') return '0.0%'
  if (format === 'pValue') return '[<0.0001]"<0.0001";0.0000'
  if (typeof format === 'number') return format === 0 ? '#,##0' : `#,##0.${'0'.repeat(format)}`
  if (format !== 'figure') return '@'
  if (!isNumber(cell)) return 'General'
  return cell !== 0 && formatFor(cell) === 'figure' ? '0.00E+00' : numberFormatOf(decimalsFor(cell))
}

export const headerStyle = (format: CellFormat): Style => ({
  size: 9,
  bold: true,
  colour: colours.surface,
  fill: colours.accent,
  wrap: true,
  align: isNumeric(format) ? 'right' : 'left',
  indent: true,
  vertical: 'top'
})

/** The number format leaves a number its margin, because LibreOffice loses an indent on the right in some cells. */
function shownAs(format: CellFormat, cell: Cell): string | undefined {
  if (isNumeric(format)) return numberFormatOf(format, cell).replace(/;|$/g, '_)_)$&')
  // Excel shows long text in a cell formatted as text as a row of # signs.
  return format === 'prose' ? undefined : numberFormatOf(format)
}

type Look = 'plain' | 'strong' | 'marked'

const newCellStyle = (format: CellFormat, look: Look, cell?: Cell): Style => ({
  numberFormat: shownAs(format, cell),
  wrap: format === 'prose',
  align: isNumeric(format) ? 'right' : 'left',
  indent: !isNumeric(format),
  vertical: 'middle',
  rule: colours.line,
  ...(look === 'strong' && { bold: true, fill: colours.accentSoft }),
  ...(look === 'marked' && { bold: true, colour: colours.flagged, fill: colours.flaggedSoft })
})

const cellStyles = new Map<string, Style>()

/** Cells that look alike get the same object, whose format is then found at once. Do not change it. */
export function cellStyle(format: CellFormat, look: Look, cell?: Cell): Style {
  const key = `${format} ${look} ${numberFormatOf(format, cell)}`
  if (!cellStyles.has(key)) cellStyles.set(key, newCellStyle(format, look, cell))
  return cellStyles.get(key) as Style
}
