const narrow = /[ijlft.,:;'’!|() /-]/g
const wide = /[A-Z%mw@\u2E80-\uFFFF]/g

/** In pixels, of Arial at this size in points, with a little to spare. */
export const textWidth = (text: string, size = 10): number =>
  (size / 10) * (7.45 * text.length - 3.6 * (text.match(narrow)?.length ?? 0) + 2.6 * (text.match(wide)?.length ?? 0))

/** The text on one line of this width. Long names tend to differ at their ends, so the middle goes. */
export function shortened(text: string, maxWidth: number, size: number): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ')
  if (textWidth(line, size) <= maxWidth) return line
  const letters = [...line]
  const cut = (kept: number): string => `${letters.slice(0, kept).join('')}…${letters.slice(-kept).join('')}`
  let kept = Math.min(80, letters.length >> 1)
  while (kept > 1 && textWidth(cut(kept), size) > maxWidth) kept--
  return cut(kept)
}
