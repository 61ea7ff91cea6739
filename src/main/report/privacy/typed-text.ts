import type { DoubtfulWord } from '@shared/queries/report'
import { certainLength, withheld } from '@shared/report/privacy'

/** What the gate knows of the data, for reading text that the user typed. */
export interface Reader {
  /** The stand-in for what is exactly an id, or else for what is one but for its case, punctuation or leading zeros. */
  standInFor(typed: string): { standIn: string; isExact: boolean } | undefined
  isRareText(phrase: string): boolean
  /** Whether this is a label that enough customers share, which is printed whatever it resembles. */
  isCommonLabel(phrase: string): boolean
}

/** A stretch of text that may name a customer. One without a `doubt` certainly does. */
export interface Find {
  start: number
  end: number
  replacement: string
  doubt?: DoubtfulWord['why']
}

const mostTokens = 9
const longNumber = /^\d{6,}$/
const isWordy = (text: string): boolean => /[\p{L}\p{N}]/u.test(text)
const significant = (text: string): number => text.replace(/[^\p{L}\p{N}]/gu, '').length

/** Everything in the text that may name a customer, from left to right and longest first. The words around it play no part. */
export function findsIn(text: string, reader: Reader): Find[] {
  const tokens = Array.from(text.matchAll(/\p{N}+|[\p{L}\p{M}]+/gu), ({ 0: token, index }) => [
    index,
    index + token.length
  ])
  const isWhole = (start: number, end: number): boolean => !isWordy((text[start - 1] ?? '') + (text[end] ?? ''))
  const isInDecimal = (start: number, end: number): boolean =>
    /^\d\.$/.test(text.slice(Math.max(0, start - 2), start)) || /^\.\d$/.test(text.slice(end, end + 2))

  function findAt(first: number): Find | { end: number } {
    const [start, firstEnd] = tokens[first]
    for (let last = Math.min(tokens.length, first + mostTokens) - 1; last >= first; last--) {
      const end = tokens[last][1]
      const typed = text.slice(start, end)
      const id = reader.standInFor(typed)
      if (id && (id.isExact ? typed.length : significant(typed)) >= certainLength)
        return { start, end, replacement: id.standIn }
      if (!isWhole(start, end)) continue
      if (id && (id.isExact || significant(typed) === typed.length) && !isInDecimal(start, end))
        return { start, end, replacement: id.standIn, doubt: 'shortId' }
      if (typed.length < certainLength) continue
      if (reader.isCommonLabel(typed)) return { end }
      if (reader.isRareText(typed)) return { start, end, replacement: withheld, doubt: 'rareText' }
    }
    // A long number that the customer table lacks may still be an account or a meter.
    const isLong = longNumber.test(text.slice(start, firstEnd)) && !isInDecimal(start, firstEnd)
    return isLong ? { start, end: firstEnd, replacement: withheld, doubt: 'longNumber' } : { end: firstEnd }
  }

  const finds: Find[] = []
  let read = 0
  tokens.forEach(([start], place) => {
    if (start < read) return
    const found = findAt(place)
    read = found.end
    if ('replacement' in found) finds.push(found)
  })
  return finds
}

export function withReplacements(text: string, finds: Find[]): string {
  const pieces = finds.map(
    ({ start, replacement }, place) => text.slice(finds[place - 1]?.end ?? 0, start) + replacement
  )
  return pieces.join('') + text.slice(finds.at(-1)?.end ?? 0)
}
