import { createCipheriv, createHash, createHmac } from 'node:crypto'
import { ownTable, wantedColumns } from '@main/import/data-table'
import { firstRowsOf } from '@main/import/ids'
import type { Inputs } from '@main/import/inputs'
import { sheetNameOf } from '@main/import/read'
import { fileOf } from '@main/import/source-file'
import { findColumn } from '@main/import/table'
import { distinctOf } from '@main/import/values/distinct'
import { Cache } from '@main/work/cache'
import { matchKey } from '@shared/plan/variable'
import { idColumnOf } from './id-column'

// A stand-in is the number that a spreadsheet shows beside the customer's first row, enciphered with a key that only
// the bytes of the data file give. No plan can change that number, no two customers share it, whoever has the file
// gets the same stand-ins, and nobody else can work them out.

/** No vowels, so no words; no digits, so nothing like an account number. */
const letters = 'BCDFGHJKLMNPQRSTVWXZ'
const pairs = [...letters].flatMap((a) => [...letters].map((b) => a + b))
const half = letters.length ** 3
const rounds = 12

/** Neither shape is the first release's, such as "BKT-RMW", so an old key names nobody in a new report. */
export const standInShape = /^[B-Z]{2}-[B-Z]{2}-[B-Z]{2}$|^[B-Z]{4}-[B-Z]{4}-[B-Z]{4}$/

interface Cipher {
  key: Buffer
  roundTables: Uint16Array
}

const ciphers = new Cache<Cipher>(1)

/** The sheet that holds the customers; '' in a file that has none. */
export const sheetOf = (inputs: Inputs): string =>
  sheetNameOf(fileOf(inputs, 'data'), inputs.plan.source, wantedColumns(inputs.plan)) ?? ''

/** The prefix keeps the key apart from the file's checksum, which reports print. */
function cipherOf(inputs: Inputs): Cipher {
  const file = fileOf(inputs, 'data')
  const sheet = sheetOf(inputs)
  return ciphers.get([file.sha256, sheet], () => {
    const key = createHash('sha256').update(`Leverpoint stand-ins 2\n${sheet}\n`).update(file.bytes).digest()
    const stream = createCipheriv('aes-256-ctr', key, Buffer.alloc(16)).update(Buffer.alloc(4 * rounds * half))
    return {
      key,
      roundTables: Uint16Array.from({ length: rounds * half }, (_, at) => stream.readUInt32LE(4 * at) % half)
    }
  })
}

/** A Feistel network, which maps the numbers below half² onto themselves. */
function enciphered({ roundTables }: Cipher, number: number): number {
  let left = Math.floor(number / half)
  let right = number % half
  for (let round = 0; round < rounds; round++) {
    const next = (left + roundTables[round * half + right]) % half
    left = right
    right = next
  }
  return left * half + right
}

/** Gives the spreadsheet's row for an id, unless only the bills have that account. */
function sheetRowFinder(inputs: Inputs): (id: string) => number | undefined {
  const table = ownTable(inputs)
  const name = idColumnOf(inputs.plan, table)
  if (name === undefined) return (position) => table.sheetRows[Number(position) - 1]
  const column = findColumn(table, name)
  const [{ index }, { firstRows }] = [distinctOf(column), firstRowsOf(column)]
  return (id) => {
    const code = index.find(Buffer.from(id))
    if (code >= 0) return table.sheetRows[firstRows[code]]
    return /^row \d+$/.test(id) ? Number(id.slice(4)) : undefined
  }
}

const pairAt = (number: number, place: number): string =>
  pairs[Math.floor(number / pairs.length ** place) % pairs.length]

export interface StandIns {
  /** Such as "BK-TR-MW". */
  nameOf(id: string): string
  /** Below 2³⁰, to sort customers by without giving the data's order away. */
  rankOf(id: string): number
}

export function standInsOf(inputs: Inputs): StandIns {
  const [cipher, sheetRowOf] = [cipherOf(inputs), sheetRowFinder(inputs)]
  const digestOf = (id: string): Buffer => createHmac('sha256', cipher.key).update(matchKey(id)).digest()
  return {
    nameOf(id) {
      const row = sheetRowOf(id)
      if (row !== undefined) {
        const number = enciphered(cipher, row)
        return `${pairAt(number, 2)}-${pairAt(number, 1)}-${pairAt(number, 0)}`
      }
      // An account with no row is named by a hash, which takes twice the letters to keep a million of them apart.
      const digest = digestOf(id)
      return [0, 4, 8].map((at) => pairAt(digest.readUInt32BE(at), 1) + pairAt(digest.readUInt32BE(at), 0)).join('-')
    },
    rankOf(id) {
      const row = sheetRowOf(id)
      return row === undefined ? digestOf(id).readUInt32BE(12) % half ** 2 : enciphered(cipher, row)
    }
  }
}
