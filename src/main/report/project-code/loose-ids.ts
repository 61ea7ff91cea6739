import { crc32 } from 'node:zlib'
import type { Ids } from '@main/import/ids'
import type { Customers } from '@main/study/sample/customers'
import { Cache } from '@main/work/cache'
import { checkpoint } from '@main/work/job'
import { bisectLeft } from 'd3-array'

/** An id as somebody might type it: whatever the letter case, the punctuation and the leading zeros. */
const looseKey = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '')
    .replace(/^0+(?=.)/, '')

/** "a" and "in" are words, even where "A" and "IN" are ids. */
const shortWord = /^\p{L}{1,3}$/u

const rowSpace = 2 ** 23
const hashOf = (key: string): number => (crc32(key) >>> 2) * rowSpace

/** People also type only the digits of an id such as "EL-0041207". */
function keysOf(id: string): string[] {
  const key = looseKey(id)
  const digits = /[1-9]\d{4,}/.exec(key)?.[0]
  return digits === undefined || digits === key ? [key] : [key, digits]
}

/** Gives the rows that a loosely typed id may mean. */
type Finder = (typed: string) => number[]

/** The index is sorted numbers: a key's hash, then the row. */
function indexed(ids: Ids, rowCount: number): Finder {
  const all = new Float64Array(2 * rowCount)
  let size = 0
  for (let row = 0; row < rowCount; row++) {
    if (row % 16_384 === 0) checkpoint('Looking for ids in the text', row / rowCount)
    for (const key of keysOf(ids.idAt(row))) all[size++] = hashOf(key) + row
  }
  const entries = all.subarray(0, size).sort()
  return (typed) => {
    const exact = ids.rowOf(typed)
    if (exact >= 0 || shortWord.test(typed)) return exact < 0 ? [] : [exact]
    const key = looseKey(typed)
    const hash = hashOf(key)
    const alike = entries.subarray(bisectLeft(entries, hash), bisectLeft(entries, hash + rowSpace))
    return Array.from(alike, (entry) => entry - hash).filter((row) => keysOf(ids.idAt(row)).includes(key))
  }
}

const finders = new Cache<Finder>(1)

export const looseFinder = ({ ids, table }: Customers, idColumn: string | undefined): Finder =>
  finders.get([table.key, idColumn], () => indexed(ids, table.rowCount))
