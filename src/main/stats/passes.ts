import { type Basis, eachChunk, levelCount, tiledPart } from './basis'
import { widthOf } from './design'
import { areas, chunkLevels, chunkRows, kernels, placeOf, tileRows, tilesFor } from './machine'
import { zeroSquare } from './square'

const tileWidth = (basis: Basis): number => widthOf(tiledPart(basis).design)

/** A small study is one chunk, and making a view of that would take as long as the pass over it. */
const partOf = (values: Float64Array, start: number, count: number): Float64Array =>
  count === values.length ? values : values.subarray(start, start + count)

/** Sums weight·zzᵀ over the chunks that `feed` hands on, each with its weights in the vector area. */
function summedProduct(basis: Basis, feed: (add: (address: number, count: number) => void) => void): Float64Array {
  const [width, levels] = [tileWidth(basis), levelCount(basis)]
  const { matrix, vector, levelProducts } = areas
  matrix.fill(0, 0, (width + 2) ** 2)
  if (levels > 0) levelProducts.fill(0, 0, levels * (width + 1))
  feed((address, count) => {
    vector.fill(0, count, tilesFor(count) * tileRows)
    kernels.crossProduct(address, tilesFor(count), width, vector.byteOffset, matrix.byteOffset)
    if (levels > 0) kernels.levelProducts(address, count, width, vector.byteOffset, levelProducts.byteOffset)
  })
  const size = levels + width
  const sums = zeroSquare(size)
  for (let j = 0; j < width; j++) {
    const row = levels + j
    for (let k = 0; k < levels; k++) sums[row * size + k] = sums[k * size + row] = levelProducts[k * (width + 1) + j]
    for (let k = row; k < size; k++) sums[row * size + k] = sums[k * size + row] = matrix[j * (width + 2) + k - levels]
  }
  for (let k = 0; k < levels; k++) sums[k * size + k] = levelProducts[k * (width + 1) + width]
  return sums
}

/** Σ weight·zzᵀ over the rows z of a basis, residual column included. Weights may be negative. */
export const crossProduct = (basis: Basis, weights?: Float64Array): Float64Array =>
  summedProduct(basis, (add) => {
    if (!weights) areas.vector.fill(1)
    eachChunk(basis, (address, start, count) => {
      if (weights) areas.vector.set(partOf(weights, start, count))
      add(address, count)
    })
  })

/** The same over some rows of a stored basis; `weights` go with `indices`. */
export function crossProductOfRows(basis: Basis, indices: ArrayLike<number>, weights: Float64Array): Float64Array {
  const [{ tiles }, { absorbed }, width] = [tiledPart(basis), basis, tileWidth(basis)]
  if (!tiles) throw new Error('this basis stores no rows')
  const { chunk, vector } = areas
  return summedProduct(basis, (add) => {
    for (let start = 0; start < indices.length; start += chunkRows) {
      const count = Math.min(chunkRows, indices.length - start)
      const end = tilesFor(count) * tileRows
      chunk.fill(0, (end - tileRows) * width, end * width)
      for (let k = 0; k < count; k++) {
        const index = indices[start + k]
        const from = placeOf(index, width)
        const to = placeOf(k, width)
        for (let j = 0; j < width * tileRows; j += tileRows) chunk[to + j] = tiles[from + j]
        if (!absorbed) continue
        chunkLevels.levels[k] = absorbed.levels[index]
        chunkLevels.entries[k] = absorbed.entries[index]
      }
      vector.set(partOf(weights, start, count))
      add(chunk.byteOffset, count)
    }
  })
}

/** Σ weight·z over the rows z of a basis. */
export function columnSums(basis: Basis, weights: Float64Array): Float64Array {
  const [width, levels] = [tileWidth(basis), levelCount(basis)]
  const { matrix, vector } = areas
  matrix.fill(0, 0, levels + width)
  eachChunk(basis, (address, start, count) => {
    vector.set(partOf(weights, start, count))
    vector.fill(0, count, tilesFor(count) * tileRows)
    kernels.columnSums(address, tilesFor(count), width, vector.byteOffset, matrix.byteOffset + 8 * levels)
    if (levels > 0) kernels.levelSums(count, vector.byteOffset, matrix.byteOffset)
  })
  return matrix.slice(0, levels + width)
}

/** kernels/combine.ts says what each makes of a row and some factors. */
type RowKernel = 'combine' | 'squaredLength' | 'largestEntry'

/** One number for each row of the chunk in hand. The factors and the result are in the kernels' memory. */
export function chunkPass(
  kernel: RowKernel,
  basis: Basis,
  chunk: { address: number; count: number },
  factors: Float64Array,
  out: Float64Array
): void {
  const tiles = tilesFor(chunk.count)
  kernels[kernel](chunk.address, tiles, tileWidth(basis), factors.byteOffset, out.byteOffset, levelCount(basis))
}

let lastVector = areas.vector

/** The start of the vector area. Pass after pass wants the same length. */
const vectorOf = (count: number): Float64Array =>
  lastVector.length === count ? lastVector : (lastVector = areas.vector.subarray(0, count))

/** One number for each row of a basis. */
export function rowPass(
  kernel: RowKernel,
  basis: Basis,
  factors: ArrayLike<number>,
  out: Float64Array = new Float64Array(basis.design.rows.length)
): Float64Array {
  const { matrix, vector } = areas
  matrix.set(factors)
  eachChunk(basis, (address, start, count) => {
    chunkPass(kernel, basis, { address, count }, matrix, vector)
    out.set(vectorOf(count), start)
  })
  return out
}
