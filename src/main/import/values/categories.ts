import { checkpoint } from '@main/work/job'
import { oncePer } from '@main/work/once-per'
import { sharedArray } from '@main/work/shared-array'
import { matchKey } from '@shared/plan/variable'
import { decimalMarkOf } from './conventions'
import { distinctOf } from './distinct'
import { refuseUncalculated } from './formulas'
import { parseNumber } from './number-text'
import type { Column } from '../table'
import { meansNoData, yesOrNo } from './words'

export interface Categories {
  /** Each row's level; −1 is missing. */
  codes: Int32Array
  /** Each level as it is first written. */
  labels: string[]
  /** Each level in lower case. The levels are in code-point order of these. */
  keys: string[]
}

/** JavaScript compares UTF-16 units, which puts the characters beyond U+FFFF too early. */
function byCodePoint(a: string, b: string): number {
  let at = 0
  while (at < a.length && a[at] === b[at]) at++
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1)
}

const withoutStop = (key: string): string => key.replace(/(?<=\p{L}) ?[.,;]+$/u, '')

/**
 * Texts that differ only in letter case or a closing stop are one level, and so are the spellings of yes, or of no, in
 * a yes/no column.
 */
export const categoriesOf = oncePer((column: Column): Categories => {
  refuseUncalculated(column)
  const distinct = distinctOf(column)
  const texts = Array.from({ length: distinct.index.count }, (_, code) => distinct.index.textOf(code))
  const isYesNo = texts.every((text) => meansNoData(text) || yesOrNo(withoutStop(text)) >= 0)
  const levels = new Map<string, { label: string; key: string; code: number }>()
  const levelOfText = texts.map((label, code) => {
    if (code % 16_384 === 0) checkpoint()
    if (meansNoData(label)) return undefined
    const key = matchKey(label)
    const identity = isYesNo ? String(yesOrNo(withoutStop(key))) : withoutStop(key)
    const level = levels.get(identity) ?? { label, key, code: -1 }
    if (key === identity && level.key !== key) Object.assign(level, { label, key })
    levels.set(identity, level)
    return level
  })
  const sorted = [...levels.values()].sort((a, b) => byCodePoint(a.key, b.key))
  sorted.forEach((level, code) => (level.code = code))
  const recoded = Int32Array.from(levelOfText, (level) => level?.code ?? -1)
  const codes = sharedArray(Int32Array, distinct.codes.length)
  for (let row = 0; row < codes.length; row++) codes[row] = distinct.codes[row] < 0 ? -1 : recoded[distinct.codes[row]]
  return { codes, labels: sorted.map(({ label }) => label), keys: sorted.map(({ key }) => key) }
})

/** The level that a plan's value names, or −1. Failing the same text, 1 finds "1.0" and true finds "Yes". */
export function codeOf(column: Column, value: string | number | boolean): number {
  const { keys } = categoriesOf(column)
  const written = keys.indexOf(matchKey(String(value)))
  if (written >= 0) return written
  const unstopped = keys.indexOf(withoutStop(matchKey(String(value))))
  if (unstopped >= 0) return unstopped
  const number = typeof value === 'string' ? yesOrNo(value.trim()) : Number(value)
  if (Number.isNaN(number)) return -1
  const mark = decimalMarkOf(column) ?? '.'
  return keys.findIndex((key) => parseNumber(key, mark) === number || yesOrNo(key) === number)
}
