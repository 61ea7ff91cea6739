import { plain, type Figure } from './figure'

/** Where Plotly finds text to draw. Along a category's axis, the coordinates are text too. */
const drawn = new Set(['text', 'ticktext', 'name', 'x', 'y', 'labels'])

/** Plotly's own tags split a label into pieces. Each is `plain` text, which is unescaped for `print`. */
const printedLabel = (label: string, print: (text: string) => string): string =>
  label.replace(/(?<=^|>)[^<]+/g, (piece) => {
    const text = piece.replace(/&#(\d+);/g, (_, code: string) => String.fromCharCode(Number(code)))
    return print(text) === text ? piece : plain(print(text))
  })

/** The figure with every word that it draws passed through `print`. */
export function withTexts(figure: Figure, print: (text: string) => string): Figure {
  function pass(part: unknown, key: string): unknown {
    if (typeof part === 'string') return drawn.has(key) ? printedLabel(part, print) : part
    if (Array.isArray(part)) return part.map((item) => pass(item, key))
    if (typeof part !== 'object' || part === null || ArrayBuffer.isView(part)) return part
    return Object.fromEntries(Object.entries(part).map(([name, value]) => [name, pass(value, name)]))
  }
  return pass(figure, '') as Figure
}
