import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { crc32, inflateRawSync } from 'node:zlib'
import { unpackAll, unpackedSizes, zip } from '@main/project/archive'
import { keyBytes, workbookBytes } from '@main/report/export'
import { expect, test } from 'vitest'
import { inputsOf } from '../import/inputs'
import { csv, simplePlan } from './program'

/** What a strict reader would object to. The offsets are those of PKWARE's APPNOTE, 4.3.7 to 4.3.16. */
function faultsOf(archive: Uint8Array) {
  const bytes = Buffer.from(archive)
  const end = bytes.length - 22
  expect(bytes.readUInt32LE(end)).toBe(0x06054b50)
  const directory = bytes.readUInt32LE(end + 16)
  const faults = []
  let [central, local] = [directory, 0]
  const same = (what: string, a: unknown, b: unknown) => void (a === b || faults.push(what))
  const hex = (start: number, length: number) => bytes.toString('hex', start, start + length)
  for (let left = bytes.readUInt16LE(end + 10); left > 0; left--) {
    const [crc, packed, size] = [16, 20, 24].map((at) => bytes.readUInt32LE(central + at))
    const [name, extra, comment] = [28, 30, 32].map((at) => bytes.readUInt16LE(central + at))
    same('offset', bytes.readUInt32LE(central + 42), local)
    same('flags', hex(local + 6, 2), hex(central + 8, 2))
    same('method and date', hex(local + 8, 6), hex(central + 10, 6))
    same('name', hex(local + 30, bytes.readUInt16LE(local + 26)), hex(central + 46, name))
    const data = local + 30 + name + bytes.readUInt16LE(local + 28)
    const sizesFollow = bytes[local + 6] & 8
    same('sizes', hex(sizesFollow ? data + packed + 4 : local + 14, 12), hex(central + 16, 12))
    const content = inflateRawSync(bytes.subarray(data, data + packed))
    same('content', `${crc32(content)} ${content.length}`, `${crc} ${size}`)
    local = data + packed + (sizesFollow ? 16 : 0)
    central += 46 + name + extra + comment
  }
  same('directory', `${local} ${central}`, `${directory} ${end}`)
  return [...new Set(faults)]
}

test('the local and central headers of a workbook, a key and a project agree', async () => {
  const inputs = inputsOf(csv, simplePlan)
  const entries = [csv, '', 'é'.repeat(3_000_000)].map((text, place) => ({
    filename: `données ${place}.csv`,
    bytes: Buffer.from(text),
    sha256: createHash('sha256').update(text).digest('hex')
  }))
  expect(faultsOf(await workbookBytes(inputs, { identify: false }))).toEqual([])
  expect(faultsOf(await keyBytes(inputs))).toEqual([])
  expect(faultsOf(Buffer.concat(await zip(entries)))).toEqual([])
}, 60_000)

test('a project whose headers disagree, as the first release saved them, still unpacks', () => {
  const saved = readFileSync('test/project/fixtures/version-1.leverpoint')
  expect(faultsOf(saved)).toEqual(['flags'])
  const sizes = [...unpackedSizes(saved)]
  expect(sizes.length).toBeGreaterThan(1)
  for (const [name, size] of sizes) expect(unpackAll(saved)[name].length).toBe(size)
})
