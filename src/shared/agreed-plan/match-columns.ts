import { matchKey } from '../plan/variable'

const synonyms = [
  ['pre', 'before', 'baseline', 'prior'],
  ['post', 'after', 'reporting'],
  ['claimed', 'claim', 'predicted', 'estimated', 'expected', 'ante', 'tracking', 'deemed'],
  ['usage', 'use', 'consumption'],
  ['participant', 'treated', 'treatment'],
  ['weight', 'weights', 'wt']
]
const meanings = new Map(synonyms.flatMap((words) => words.map((word) => [word, words[0]])))

function wordsOf(name: string): Set<string> {
  const words = matchKey(name.replace(/(\p{Ll}{2})(\p{Lu})/gu, '$1 $2')).match(/\p{L}+|\d+/gu) ?? []
  return new Set(words.map((word) => meanings.get(word) ?? word))
}

/** From 0 to 1: the share of two names' words that they have in common. Usage before is never like usage after. */
function likeness(a: Set<string>, b: Set<string>): number {
  if (['pre', 'post', 'claimed'].some((word) => a.has(word) !== b.has(word))) return 0
  const common = [...a].filter((word) => b.has(word)).length
  return common / (a.size + b.size - common) || 0
}

/** For each wanted column, the data's column of the same name, or failing that the one free column that is most like it. */
export function suggestMatches(wanted: string[], available: string[]): Map<string, string> {
  const byKey = new Map(available.map((name) => [matchKey(name), name]))
  const matches = new Map<string, string>()
  for (const name of wanted) {
    const same = byKey.get(matchKey(name))
    if (same !== undefined) matches.set(name, same)
  }
  const words = new Map([...wanted, ...available].map((name) => [name, wordsOf(name)]))
  const score = (a: string, b: string): number => likeness(words.get(a) as Set<string>, words.get(b) as Set<string>)
  for (const name of wanted.filter((name) => !matches.has(name))) {
    const taken = new Set(matches.values())
    const [best, next] = available
      .filter((column) => !taken.has(column))
      .sort((a, b) => score(name, b) - score(name, a))
    const isClear = best !== undefined && score(name, best) > (next === undefined ? 0 : score(name, next))
    if (isClear && score(name, best) >= 0.25) matches.set(name, best)
  }
  return matches
}

/** Whether no two columns are matched to the same one. */
export function areDistinct(columns: { match?: string }[]): boolean {
  const matches = columns.flatMap(({ match }) => match ?? [])
  return new Set(matches).size === matches.length
}
