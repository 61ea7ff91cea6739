import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { setImmediate } from 'node:timers/promises'
import { crc32, createDeflateRaw } from 'node:zlib'
import AdmZip from 'adm-zip'
import { ZipWriter } from '@main/work/zip'

/** Gives a part's new XML, in as many pieces as it likes. */
export type Rewrite = (xml: string) => Iterable<string>

/** Node's zlib compresses in a thread of its own, while this one makes the next piece and answers other requests. */
async function addPart(zip: ZipWriter, filename: string, pieces: Iterable<string | Uint8Array>): Promise<void> {
  const part = { filename, size: 0, crc: 0, mtime: new Date(2000, 0, 1) }
  const packed: Uint8Array[] = []
  async function* counted(): AsyncGenerator<Uint8Array> {
    for (const piece of pieces) {
      const bytes = typeof piece === 'string' ? Buffer.from(piece) : piece
      part.size += bytes.length
      part.crc = crc32(bytes, part.crc)
      yield bytes
      await setImmediate()
    }
  }
  const deflate = createDeflateRaw({ level: 2, chunkSize: 1 << 20 })
  await pipeline(Readable.from(counted(), { highWaterMark: 4 }), deflate, async (chunks) => {
    for await (const chunk of chunks) packed.push(chunk)
  })
  zip.add(part, packed)
}

/** The workbook with some of its parts rewritten, by their paths in its zip. */
export async function repacked(workbook: Uint8Array, rewrites: Map<string, Rewrite>): Promise<Uint8Array> {
  const zip = new ZipWriter()
  for (const entry of new AdmZip(Buffer.from(workbook), { noSort: true }).getEntries()) {
    const [path, bytes] = [entry.entryName, entry.getData()]
    await addPart(zip, path, rewrites.get(path)?.(bytes.toString()) ?? [bytes])
  }
  return Buffer.concat(zip.finish())
}
