import { createCipheriv, createHash } from 'node:crypto'
import type { SourceFile } from '@main/import/inputs'
import { Cache } from '@main/work/cache'

// A mask is the customer's row, enciphered with a key that only the bytes of the data file give. So no two
// customers share one, whoever has the file gets the same ones, and nobody else can work them out.

const letters = 'BCDFGHJKLMNPQRSTVWXZ'
const syllables = [...letters].flatMap((a) => [...letters].flatMap((b) => [...letters].map((c) => a + b + c)))
const half = syllables.length
const rounds = 12

/** The prefix keeps the key apart from the file's checksum, which reports print. */
function roundTables({ bytes }: SourceFile): Uint16Array {
  const key = createHash('sha256').update('Leverpoint stand-ins\n').update(bytes).digest()
  const stream = createCipheriv('aes-256-ctr', key, Buffer.alloc(16)).update(Buffer.alloc(4 * rounds * half))
  return Uint16Array.from({ length: rounds * half }, (_, index) => stream.readUInt32LE(4 * index) % half)
}

const tables = new Cache<Uint16Array>(1)

/** A Feistel network on the two halves of a name such as "BKT-RMW". */
export function maskOf(data: SourceFile, row: number): string {
  const table = tables.get(data.sha256, () => roundTables(data))
  let left = Math.floor(row / half)
  let right = row % half
  for (let round = 0; round < rounds; round++) [left, right] = [right, (left + table[round * half + right]) % half]
  return `${syllables[left]}-${syllables[right]}`
}
