import { Zip, type ZipInputFile } from 'fflate'

const deflated = 8

/**
 * A streamed part's sizes follow its data, which bit 3 of its flags announces. fflate 0.8.4 sets that bit in the local
 * header only, and strict readers refuse a zip whose headers disagree. It writes `flag` to both, one bit to the left.
 */
const sizesFollow = (1 << 2) as ZipInputFile['flag']

/** Packs parts that the caller deflates, since Node's zlib is several times faster than the library's. */
export class ZipWriter {
  private readonly pieces: Uint8Array[] = []
  private readonly zip = new Zip((error, piece) => {
    if (error) throw error
    this.pieces.push(piece)
  })

  /** `size` and `crc` are those of the part before it was deflated. */
  add(part: Pick<ZipInputFile, 'filename' | 'size' | 'crc' | 'mtime'>, packed: Uint8Array[]): void {
    const file: ZipInputFile = { ...part, compression: deflated, flag: sizesFollow }
    this.zip.add(file)
    for (const piece of packed) file.ondata?.(null, piece as Uint8Array<ArrayBuffer>, false)
    file.ondata?.(null, new Uint8Array(0), true)
  }

  /** The archive, in pieces. */
  finish(): Uint8Array[] {
    this.zip.end()
    return this.pieces
  }
}
