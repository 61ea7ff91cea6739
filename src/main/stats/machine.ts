import type { DiagnosticKey } from '@shared/diagnostics'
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
  | 'meat'
  | 'squaredLength'
  | 'substitute'
  | 'triangulate'
  | 'weighCopies'
  | 'weighPulls'
  | 'weightedSquares'
  | Exclude<DiagnosticKey, 'leverage' | 'residual'>

export const tileRows = 128
/** The rows handed to a kernel at a time. */
export const chunkRows = 16 * tileRows
/** The most columns that a design may have, its outcome aside. */
export const maxColumns = 256

const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes))
export const kernels = instance.exports as Record<KernelName, Kernel>

const matrixSize = (maxColumns + 4) ** 2
const sizes = {
  vector: chunkRows,
  column: chunkRows,
  scales: chunkRows,
  lanes: 4 * chunkRows,
  matrix: matrixSize,
  substitution: matrixSize,
  chunk: chunkRows * (maxColumns + 2),
  resident: 4_000_000
}

/** This thread's WebAssembly memory, in fixed areas. It never grows, and pages that are not touched cost nothing. */
export const areas = ((): Record<keyof typeof sizes, Float64Array> => {
  const memory = instance.exports.memory as WebAssembly.Memory
  const margin = 2 * tileRows
  let used = memory.buffer.byteLength
  memory.grow(Math.ceil((8 * Object.values(sizes).reduce((sum, size) => sum + size, margin)) / 65536))
  const take = (size: number): Float64Array => new Float64Array(memory.buffer, (used += 8 * size) - 8 * size, size)
  return Object.fromEntries(Object.entries(sizes).map(([name, size]) => [name, take(size)])) as typeof areas
})()

export const tilesFor = (rows: number): number => Math.ceil(rows / tileRows)

/** Where a row's first column lies among tiles. Its other columns follow `tileRows` apart. */
export const placeOf = (index: number, width: number): number => (index >> 7) * width * tileRows + (index & 127)
