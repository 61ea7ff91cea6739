/** Numbers as text, the same on every computer. What is undefined shows as a dash. */
type Figure = number | null | undefined

const isDefined = (value: Figure): value is number => typeof value === 'number' && !Number.isNaN(value)

export function fixed(value: Figure, decimals: number): string {
  if (!isDefined(value)) return '–'
  if (!Number.isFinite(value)) return value > 0 ? '∞' : '−∞'
  // Intl would cost the command line more to load than a small analysis takes.
  const [whole, ...fraction] = Math.abs(value).toFixed(decimals).split('.')
  const digits = [whole.replace(/\B(?=(\d{3})+$)/g, ','), ...fraction].join('.')
  return value < 0 && /[1-9]/.test(digits) ? `−${digits}` : digits
}

/** The decimals that show a number of this size well: 0.147, 1.192, 12.35, 123.5, 1,235. */
export function decimalsFor(size: number): number {
  if (size === 0 || !Number.isFinite(size)) return 0
  const magnitude = Math.floor(Math.log10(Math.abs(size)))
  return Math.min(12, Math.max(0, (magnitude < 0 ? 2 : 3) - magnitude))
}

export function figure(value: Figure): string {
  if (!isDefined(value)) return '–'
  const size = Math.abs(value)
  const extreme = Number.isFinite(size) && size !== 0 && (size < 1e-6 || size >= 1e13)
  return extreme ? value.toExponential(2).replace(/-/g, '−') : fixed(value, decimalsFor(value))
}

export const count = (value: Figure): string => fixed(value, 0)

export const percent = (share: Figure, decimals = 1): string =>
  isDefined(share) ? `${fixed(100 * share, decimals)}%` : '–'

/** "1 customer", "1,204 customers". */
export const counted = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${count(amount)} ${amount === 1 ? noun : plural}`

/** "a, b and c", or "a, b, c and 4 more" past the limit. */
export function listed(items: readonly string[], limit = 6): string {
  const shown = items.length > limit ? [...items.slice(0, limit), `${count(items.length - limit)} more`] : items
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`
}

export const quoted = (text: string): string => `“${text.length > 80 ? `${text.slice(0, 80)}…` : text}”`

export const capitalized = (text: string): string => text.replace(/^./, (initial) => initial.toUpperCase())

/** An abbreviation keeps its capitals. */
export const lowered = (text: string): string => text.replace(/^.(?!\p{Lu})/u, (initial) => initial.toLowerCase())
