import { RichString, type Worksheet } from 'wasm-xlsxwriter'
import { writable } from './limits'
import { formatOf, type Style } from './styles'

/** A cell of text, whose first `bold` characters are in bold. */
export function writeText(
  worksheet: Worksheet,
  row: number,
  column: number,
  given: string,
  style: Style,
  bold = 0
): void {
  const [text, format] = [writable(given), formatOf(style)]
  // The library takes text that is wrapped in <r> for XML of its own, unless it comes in pieces.
  const split = bold > 0 && bold < text.length ? bold : text.startsWith('<r>') ? 1 : 0
  if (split === 0) return void worksheet.writeStringWithFormat(row, column, text, format)
  const first = split === bold ? formatOf({ ...style, bold: true }) : format
  const pieces = new RichString().append(first, text.slice(0, split)).append(format, text.slice(split))
  worksheet.writeRichStringWithFormat(row, column, pieces, format)
}
