/**
 * Where ids are small numbers, "3" may be a customer or a count of months, so the words around it decide. In a
 * `reason` it is a customer unless it reads as a quantity or a date; in a `label`, such as a scenario's name, only if
 * it reads as a customer.
 */
export type TextKind = 'reason' | 'label'

export const withheld = '[withheld]'

const mostTokens = 9
const month = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\.?'
const unit = '(?:[km]wh?|therms?|mmbtu|sd|days?|weeks?|months?|years?|bills|meters|rounds?|times|customers?|percent)'

const small = /^(?:[1-9]\d{0,2}|0|(?:19|20)\d\d)$/
const long = /^\d{6,}$/
const shortList = /^\d{1,3},? \d{1,3}$/
const numeric = /^[1-9][\d.,]*$/
const formatted = /^(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|\d{1,4}\.\d+)(?!\d)/
const customerBefore =
  /(?:\b(?:customers?|accounts?|accts?|ids?|rows?|sites?|projects?|no|without|except|minus|less|(?:drop|exclud|remov)[a-z]*)[.:]?|#) *$/i
const boundBefore = /(?:(?:\b|_)(?:above|below|over|under|beyond)|[<>≤≥])[ _]?$/i
const listGoesOn = /^(?:[ ,&]|and|or)+$/i
const unitAfter = new RegExp(`^(?: ?[%°]|[ -]?${unit}\\b|(?:st|nd|rd|th)\\b| ${month}\\b)`, 'i')
const dateBefore = new RegExp(`(?:\\b(?:in|since|until|during|${month})(?: \\d{1,2},)? |[$€£])$`, 'i')

interface Match {
  end: number
  /** Undefined where the text is to stay. */
  replacement?: string
}

/** What the user typed, with each id in it replaced. `standInFor` gives undefined for what is no id. */
export function withoutIds(text: string, kind: TextKind, standInFor: (typed: string) => string | undefined): string {
  const tokens = [...text.matchAll(/\p{N}+|[\p{L}\p{M}]+/gu)].map(({ 0: token, index }) => [
    index,
    index + token.length
  ])
  let [result, copied, read] = ['', 0, 0]

  function matchAt(first: number): Match {
    const [start, firstEnd] = tokens[first]
    const before = text.slice(Math.max(0, start - 24), start)
    const isCalledCustomer = customerBefore.test(before) || (copied > 0 && listGoesOn.test(text.slice(copied, start)))
    const isQuantity = (end: number): boolean => unitAfter.test(text.slice(end, end + 16))
    const number = isCalledCustomer ? '' : (formatted.exec(text.slice(start, start + 24))?.[0] ?? '')

    for (let last = Math.min(tokens.length, first + mostTokens) - 1; last >= first; last--) {
      const end = tokens[last][1]
      const typed = text.slice(start, end)
      const isDashed = typed === number && number.includes('-')
      if (typed.length <= number.length && !isDashed) return { end: start + number.length }
      const replacement = shortList.test(typed) ? undefined : standInFor(typed)
      if (replacement === undefined) continue
      if (small.test(typed)) {
        const isCustomer =
          isCalledCustomer || (kind === 'reason' && !dateBefore.test(before) && !boundBefore.test(before))
        return isCustomer && !isQuantity(end) ? { end, replacement } : { end }
      }
      const isAmount = numeric.test(typed) && !isCalledCustomer && (isQuantity(end) || boundBefore.test(before))
      return isAmount ? { end } : { end, replacement }
    }
    // A long number that the customer table lacks may still be an account or a meter.
    const isSuspect = kind === 'reason' && long.test(text.slice(start, firstEnd)) && !isQuantity(firstEnd)
    return { end: firstEnd, replacement: isSuspect ? withheld : undefined }
  }

  tokens.forEach(([start], index) => {
    if (start < read) return
    const { end, replacement } = matchAt(index)
    read = end
    if (replacement === undefined) return
    result += text.slice(copied, start) + replacement
    copied = end
  })
  return result + text.slice(copied)
}
