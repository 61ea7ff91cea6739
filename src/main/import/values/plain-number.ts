export const [dollar, comma, minus, point, zero] = Buffer.from('$,-.0')
/** The powers of ten that a double holds exactly. */
const powersOfTen = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`))

/** What rounding takes from a × b (Dekker, 1971). */
function productError(a: number, b: number): number {
  const aHigh = 134217729 * a - (134217729 * a - a)
  const bHigh = 134217729 * b - (134217729 * b - b)
  return aHigh * bHigh - a * b + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh)
}

/** (head × scale + tail) / divisor, carried in twice the precision so that it is rounded once. */
function longQuotient(head: number, scale: number, tail: number, divisor: number): number {
  const quotient = (head * scale) / divisor
  const remainder = head * scale - quotient * divisor - productError(quotient, divisor) + productError(head, scale)
  return quotient + (remainder + tail) / divisor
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
  const thousands = mark === 0 ? -1 : point + comma - mark
  // The first nine digits, which is usually all, gather faster as an integer.
  let lead = 0
  let head = 0
  let tail = 0
  let tailDigits = 0
  let markAt = end
  let groupAt = -1
  for (let at = first; at < end; at++) {
    const digit = text[at] - zero
    if (digit >= 0 && digit <= 9) {
      if (lead < 1e8) lead = (10 * lead + digit) | 0
      else if (head < 1e14) head = 10 * (head || lead) + digit
      else {
        tail = 10 * tail + digit
        tailDigits++
      }
    } else if (markAt < end || mark === 0) return NaN
    else if (text[at] === mark) markAt = at
    else if (text[at] === thousands && (groupAt < 0 ? text[first] > zero && at - first <= 3 : at - groupAt === 4))
      groupAt = at
    else return NaN
  }
  const decimals = Math.max(0, end - markAt - 1)
  const hasDigits = end - first > (markAt < end ? 1 : 0)
  if (!hasDigits || (groupAt >= 0 && markAt - groupAt !== 4) || decimals > 22 || tailDigits > 5) return NaN
  head ||= lead
  const divisor = powersOfTen[decimals]
  const size = tailDigits === 0 ? head / divisor : longQuotient(head, powersOfTen[tailDigits], tail, divisor)
  return size - 2 * signs * size
}
