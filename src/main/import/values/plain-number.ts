// Written as numbers, since the bundler then puts them straight into the loops.
const dollar = 36
export const comma = 44
export const minus = 45
export const point = 46
export const zero = 48

/** The powers of ten that a double holds exactly. */
const powersOfTen = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`))

/** What rounding takes from a × b (Dekker, 1971). */
function productError(a: number, b: number): number {
  const aHigh = 134217729 * a - (134217729 * a - a)
  const bHigh = 134217729 * b - (134217729 * b - b)
  return aHigh * bHigh - a * b + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh)
}

/** Up to 20 significant digits over a power of ten, carried in twice the precision so that it is rounded once. */
function longQuotient(text: Uint8Array, start: number, end: number, divisor: number): number {
  let head = 0
  let tail = 0
  let scale = 1
  for (let at = start; at < end; at++) {
    if (text[at] < zero) continue
    if (head < 1e14) head = 10 * head + text[at] - zero
    else {
      tail = 10 * tail + text[at] - zero
      scale *= 10
    }
  }
  const quotient = (head * scale) / divisor
  const remainder = head * scale - quotient * divisor - productError(quotient, divisor) + productError(head, scale)
  return scale > 1e5 ? NaN : quotient + (remainder + tail) / divisor
}

/** Whether a whole number has the other mark before each three digits, and nothing else but digits. */
function isGrouped(text: Uint8Array, start: number, end: number, mark: number): boolean {
  for (let at = start; at < end; at++) {
    const byte = text[at]
    if ((end - at) % 4 === 0 ? byte !== point + comma - mark : byte < zero || byte > zero + 9) return false
  }
  return mark !== 0 && text[start] > zero
}

/**
 * The common spellings of a number, such as -$1,234.5, straight from the bytes. Up to 15 digits and their power of ten
 * are both exact, so one division rounds correctly (Clinger, 1990). NaN leaves the cell to `parseNumber`.
 * `mark` is the decimal mark's byte, or 0 to accept whole numbers only.
 */
export function plainNumber(text: Uint8Array, start: number, end: number, mark: number): number {
  // Signs come at random, so a branch on one would often be mispredicted.
  const signs = +(text[start] === minus)
  let first = start + signs
  if (text[first] === dollar) first++
  let digits = 0
  let markAt = end
  let otherAt = -1
  for (let at = first; at < end; at++) {
    const digit = text[at] - zero
    if (digit >>> 0 <= 9) digits = 10 * digits + digit
    else if (markAt < end) return NaN
    else if (digit === mark - zero) markAt = at
    else otherAt = at
  }
  const marks = +(markAt < end)
  const decimals = end - markAt - marks
  if (end - first <= marks || decimals > 22 || marks > mark) return NaN
  if (otherAt >= 0 && !isGrouped(text, first, markAt, mark)) return NaN
  const divisor = powersOfTen[decimals]
  return (1 - 2 * signs) * (digits < 1e15 ? digits / divisor : longQuotient(text, first, end, divisor)) + 0
}
