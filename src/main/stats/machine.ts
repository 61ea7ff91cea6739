import type { DiagnosticKey } from '@shared/diagnostics'
import { instantiate } from '@main/work/webassembly'
import bytes from './kernels/index.ts?assemblyscript'

/** A kernel takes byte addresses and counts; the files in kernels/ say what each means. */
type Kernel = (...parameters: number[]) => number
type KernelName =
  | 'addRows'
  | 'columnSums'
  | 'combine'
  | 'crossProduct'
  | 'describeFit'
  | 'largestEntry'
  | 'layColumn'
  | 'levelProducts'
  | 'levelSums'
  | 'meat'
  | 'squaredLength'
  | 'substitute'
  | 'triangulate'
  | 'weighCopies'
  | 'weighSensitivities'
  | 'weightedSquares'
  | Exclude<DiagnosticKey, 'leverage' | 'residual'>

export const tileRows = 128
/** The rows handed to a kernel at a time. */
export const chunkRows = 16 * tileRows
/** The most columns that a design may have, its outcome aside. */
export const maxColumns = 256

const { exports, firstFree, memoryUpTo } = instantiate(bytes)
export const kernels = exports as Record<KernelName, Kernel>

const matrixSize = (maxColumns + 4) ** 2
const sizes = {
  vector: chunkRows,
  column: chunkRows,
  scales: chunkRows,
  rowArrays: 4 * chunkRows,
  matrix: matrixSize,
  substitution: matrixSize,
  levelProducts: matrixSize,
  chunk: chunkRows * (maxColumns + 2),
  resident: 2_500_000
}

// A cross-product's last block reads up to two columns past the end of a tile.
const margin = 2 * tileRows
const memory = memoryUpTo(firstFree + 8 * Object.values(sizes).reduce((sum, size) => sum + size, margin))

/** This thread's WebAssembly memory, in fixed areas. It never grows, and pages that are not touched cost nothing. */
export const areas = ((): Record<keyof typeof sizes, Float64Array> => {
  let next = firstFree
  const take = (size: number): Float64Array => {
    const area = new Float64Array(memory, next, size)
    next += area.byteLength
    return area
  }
  return Object.fromEntries(Object.entries(sizes).map(([name, size]) => [name, take(size)])) as typeof areas
})()

const addressOf = (name: string): number => (exports[name] as WebAssembly.Global).value

/** For each row of a chunk, its level of the absorbed category and its entry there; see kernels/levels.ts. */
export const chunkLevels = {
  levels: new Uint8Array(memory, addressOf('rowLevels'), chunkRows),
  entries: new Float64Array(memory, addressOf('levelEntries'), chunkRows)
}

export const tilesFor = (rows: number): number => Math.ceil(rows / tileRows)

/** The numbers in the tiles that hold this many rows. */
export const tiledLength = (rows: number, width: number): number => tilesFor(rows) * tileRows * width

/** Where a row's first column lies among tiles. Its other columns follow `tileRows` apart. */
export const placeOf = (index: number, width: number): number => (index >> 7) * width * tileRows + (index & 127)
