import { checkpoint } from '@main/work/job'
import type { Task } from '@main/work/task'
import { byBlock, designBlock } from './blocks'
import { type Design, loadChunk, widthOf } from './design'
import { areas, chunkRows, kernels, placeOf, tiledLength, tileRows, tilesFor } from './machine'

/** A column that the earlier ones explain to within this share of its length is redundant. */
export const redundancyTolerance = 1e-10

export interface Triangle {
  /** The R of √w·[X y] = QR, by rows. A redundant column's row is zero. */
  entries: Float64Array
  /** The length of each column. */
  lengths: Float64Array
}

interface Block {
  design: Design
  weights?: Float64Array
}

function triangulate({ design, weights }: Block): Float64Array {
  const width = widthOf(design)
  const { chunk, matrix } = areas
  matrix.fill(0, 0, width * width)
  for (let start = 0; start < design.rows.length; start += chunkRows) {
    checkpoint()
    const count = Math.min(chunkRows, design.rows.length - start)
    loadChunk(design, start, count, weights)
    kernels.triangulate(chunk.byteOffset, tilesFor(count), width, matrix.byteOffset)
  }
  return matrix.slice(0, width * width)
}

export const triangleTask: Task<Block, Float64Array> = { name: 'triangle', run: triangulate }

/** Householder QR without pivoting, so that of two columns that say the same, the later one is redundant. */
export function triangleOf(design: Design, weights?: Float64Array): Triangle {
  const width = widthOf(design)
  const { matrix } = areas
  const blockOf = (from: number, to: number): Block => ({
    design: designBlock(design, from, to),
    weights: weights?.subarray(from, to)
  })
  const [first, ...later] = byBlock(triangleTask, design, blockOf, [weights])
  matrix.set(first)
  for (const triangle of later) foldIn(triangle, width)
  const lengths = new Float64Array(width)
  for (let j = 0; j < width; j++) {
    for (let k = 0; k <= j; k++) lengths[j] += matrix[k * width + j] ** 2
    lengths[j] = Math.sqrt(lengths[j])
    if (j < width - 1 && Math.abs(matrix[j * width + j]) <= redundancyTolerance * lengths[j]) dropColumn(j, width)
  }
  return { entries: matrix.slice(0, width * width), lengths }
}

/** Takes rows, given one after another, into the triangle in the matrix area. */
function foldIn(rows: Float64Array, width: number): void {
  const { chunk, matrix } = areas
  const count = rows.length / width
  chunk.fill(0, 0, tiledLength(count, width))
  for (let i = 0; i < count; i++)
    for (let j = 0; j < width; j++) chunk[placeOf(i, width) + j * tileRows] = rows[i * width + j]
  kernels.triangulate(chunk.byteOffset, tilesFor(count), width, matrix.byteOffset)
}

/** What a redundant column's row holds of the later columns is data like any other, so it is folded in again. */
function dropColumn(j: number, width: number): void {
  const row = areas.matrix.slice(j * width, (j + 1) * width).fill(0, 0, j + 1)
  areas.matrix.fill(0, j * width, (j + 1) * width)
  foldIn(row, width)
}
