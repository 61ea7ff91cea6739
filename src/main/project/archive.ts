import { promisify } from 'node:util'
import { constants, crc32, deflateRaw, deflateRawSync } from 'node:zlib'
import { unzipSync } from 'fflate'
import { checkpoint } from '@main/work/job'
import { ZipWriter } from '@main/work/zip'

const deflate = promisify(deflateRaw)
const sliceBytes = 2 ** 22
const smallBytes = 2 ** 16
const slicesAtOnce = 4
const options = { level: constants.Z_BEST_SPEED, finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 2 ** 20 }
const emptyFinalBlock = Uint8Array.of(3, 0)

/** Node's compressor, on several slices at once: each ends on a whole byte, so together they are one stream. */
async function compress(bytes: Uint8Array): Promise<Uint8Array[]> {
  // A trip to another thread costs more than a small file does, and a project may hold thousands.
  if (bytes.length < smallBytes) return [deflateRawSync(bytes, { level: options.level })]
  const slices = Array.from({ length: Math.ceil(bytes.length / sliceBytes) }, (_, index) =>
    bytes.subarray(index * sliceBytes, (index + 1) * sliceBytes)
  )
  const packed: Uint8Array[] = []
  while (packed.length < slices.length) {
    checkpoint('Saving', packed.length / slices.length)
    const next = slices.slice(packed.length, packed.length + slicesAtOnce)
    packed.push(...(await Promise.all(next.map((slice) => deflate(slice, options)))))
  }
  return [...packed, emptyFinalBlock]
}

/** The compressed entries of the last archive, by checksum, so that saving again costs only the writing. */
let lastPacked = new Map<string, Uint8Array[]>()

export interface Entry {
  filename: string
  bytes: Uint8Array
  sha256: string
}

/** A zip archive, in pieces. */
export async function zip(entries: Entry[]): Promise<Uint8Array[]> {
  const packed = new Map<string, Uint8Array[]>()
  const archive = new ZipWriter()
  for (const { filename, bytes, sha256 } of entries) {
    checkpoint()
    const parts = lastPacked.get(sha256) ?? (await compress(bytes))
    packed.set(sha256, parts)
    archive.add({ filename, size: bytes.length, crc: crc32(bytes) }, parts)
  }
  lastPacked = packed
  return archive.finish()
}

/** The size that each entry claims. No entry is ever unpacked past its claim. */
export function unpackedSizes(archive: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>()
  unzipSync(archive, {
    filter({ name, originalSize }) {
      sizes.set(name, Math.max(originalSize, sizes.get(name) ?? 0))
      return false
    }
  })
  return sizes
}

export const unpackAll = (archive: Uint8Array): Record<string, Uint8Array> => unzipSync(archive)
