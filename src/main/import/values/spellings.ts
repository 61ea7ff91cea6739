import { oncePer } from '@main/work/once-per'
import type { Column } from '../table'
import { categoriesOf } from './categories'

const mostLevels = 5000
const mostRareRows = 3
const leastRatio = 5

/** Whether one letter was added, dropped, changed or swapped with the next, in a word too long to be a code like "Tier A". */
function isSlipOf(rare: string, common: string): boolean {
  let start = 0
  while (start < rare.length && rare[start] === common[start]) start++
  let end = 0
  while (end < Math.min(rare.length, common.length) - start && rare.at(-1 - end) === common.at(-1 - end)) end++
  const [typed, meant] = [rare, common].map((text) => text.slice(start, text.length - end))
  const isSwap = typed.length === 2 && meant === typed[1] + typed[0]
  if ((!isSwap && Math.max(typed.length, meant.length) > 1) || /\d/.test(typed + meant)) return false
  const wordAround = common.slice(0, start).replace(/.* /, '') + common.slice(start).replace(/(.) .*/, '$1')
  return /\p{L}{4}/u.test(wordAround)
}

/** The rows of each rare level that is one slip of the hand from a common one. Only the evaluator can say that it is. */
export const misspeltRows = oncePer((column: Column): number[] => {
  const { codes, keys } = categoriesOf(column)
  if (keys.length > mostLevels) return []
  const counts = new Int32Array(keys.length)
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) counts[codes[row]]++
  const common = [...keys.keys()].filter((code) => counts[code] >= leastRatio)
  const isMisspelt = keys.map(
    (key, code) =>
      counts[code] <= mostRareRows &&
      common.some((other) => counts[other] >= leastRatio * counts[code] && isSlipOf(key, keys[other]))
  )
  return isMisspelt.includes(true) ? [...codes.keys()].filter((row) => isMisspelt[codes[row]]) : []
})
