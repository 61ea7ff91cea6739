import { checkpoint } from '@main/work/job'
import { sharedArray } from '@main/work/shared-array'
import type { Task } from '@main/work/task'
import { type Absorbed, absorbedBasis } from './absorb'
import { byBlock, designBlock } from './blocks'
import { type Design, loadChunk, subsetOf, widthOf } from './design'
import { areas, chunkLevels, chunkRows, kernels, placeOf, tiledLength, tileRows, tilesFor } from './machine'
import { triangleOf } from './qr'

/**
 * The rows √w·[X y]R⁻¹: orthonormal columns, then the least-squares residual. Cross-products of these are well
 * conditioned, whatever X is. Plain data, which another thread can be sent and use as it is.
 */
export interface Basis {
  design: Design
  /**
   * R by rows, with 1 on the diagonal for the outcome and for redundant columns, which so keep their remainder.
   * It follows the design's order, unless a category is `absorbed`. The next two always do.
   */
  triangle: Float64Array
  redundant: boolean[]
  /** The length of each column of √w·[X y]. */
  lengths: Float64Array
  /** The rows, on shared memory. Without them, each pass works its rows out from the design. */
  tiles?: Float64Array
  absorbed?: Absorbed
}

/** How many of a basis's first columns are an absorbed category's levels. */
export const levelCount = ({ absorbed }: Basis): number => absorbed?.columns.length ?? 0

/** The part of a basis that lies in tiles. */
export const tiledPart = (basis: Basis): Basis => basis.absorbed?.within ?? basis

/** A basis that is orthonormal under other weights. It stores no rows. */
export function unstoredBasis(design: Design, weights?: Float64Array): Basis {
  const absorbed = design.category && absorbedBasis(design, design.category, weights, unstoredBasis)
  if (absorbed) return absorbed
  const width = widthOf(design)
  const { entries: triangle, lengths } = triangleOf(design, weights)
  const redundant = design.columns.map((_, j) => triangle[j * width + j] === 0)
  for (let j = 0; j < width; j++) if (j === width - 1 || redundant[j]) triangle[j * width + j] = 1
  return { design, triangle, redundant, lengths }
}

/** The one decomposition that every refit of a design starts from. */
export const basisOf = (design: Design, weights?: Float64Array): Basis => stored(unstoredBasis(design, weights))

function stored(basis: Basis): Basis {
  const { design, absorbed } = basis
  if (absorbed) return { ...basis, absorbed: { ...absorbed, within: stored(absorbed.within) } }
  const withRoom = { ...basis, tiles: sharedArray(Float64Array, tiledLength(design.rows.length, widthOf(design))) }
  byBlock(fillTilesTask, design, (from, to) => basisBlock(withRoom, from, to))
  return withRoom
}

function fillTiles({ tiles, ...unstored }: Basis): void {
  const width = widthOf(unstored.design)
  eachChunk(unstored, (_, start, count) =>
    tiles?.set(areas.chunk.subarray(0, tiledLength(count, width)), tiledLength(start, width))
  )
}

export const fillTilesTask: Task<Basis, void> = { name: 'fillTiles', run: fillTiles }

/** The same basis over a run of its indices that starts at a chunk's start, with no copy made. */
export function basisBlock(basis: Basis, from: number, to: number): Basis {
  const { design, tiles, absorbed } = basis
  // The whole stays the same object, by which `eachChunk` knows the tiles that it holds.
  if (to - from === design.rows.length) return basis
  const width = widthOf(design)
  return {
    ...basis,
    design: designBlock(design, from, to),
    tiles: tiles?.subarray(tiledLength(from, width), tiledLength(to, width)),
    absorbed: absorbed && {
      ...absorbed,
      within: basisBlock(absorbed.within, from, to),
      levels: absorbed.levels.subarray(from, to),
      entries: absorbed.entries.subarray(from, to)
    }
  }
}

/** Row `index` of a basis that lies in stored tiles: its coordinates, then its residual. */
export function basisRow({ design, tiles }: Basis, index: number, out: Float64Array): Float64Array {
  if (!tiles) throw new Error('this basis stores no rows')
  const width = widthOf(design)
  for (let j = 0, place = placeOf(index, width); j < width; j++, place += tileRows) out[j] = tiles[place]
  return out
}

/** Some rows of any basis, one after another. */
export function basisRows(basis: Basis, indices: Int32Array): Float64Array {
  const width = widthOf(basis.design)
  const rows = new Float64Array(indices.length * width)
  const [tiled, levels, { absorbed }] = [tiledPart(basis), levelCount(basis), basis]
  eachChunk({ ...tiled, design: subsetOf(tiled.design, indices), tiles: undefined }, (_, start, count) => {
    for (let i = 0; i < count; i++) {
      const [from, to] = [placeOf(i, width - levels), (start + i) * width + levels]
      for (let j = 0; j < width - levels; j++) rows[to + j] = areas.chunk[from + j * tileRows]
    }
  })
  if (absorbed) indices.forEach((index, k) => (rows[k * width + absorbed.levels[index]] = absorbed.entries[index]))
  return rows
}

let resident = new WeakSet<Float64Array>()

/** Brings the basis before the kernels, chunk by chunk. One that fits whole stays in their memory for the next pass. */
export function eachChunk(basis: Basis, visit: (address: number, start: number, count: number) => void): void {
  const { design, tiles, triangle } = tiledPart(basis)
  const width = widthOf(design)
  const stays = tiles !== undefined && tiles.buffer.byteLength <= areas.resident.byteLength
  if (stays && !resident.has(tiles)) {
    areas.resident.set(tiles)
    resident = new WeakSet([tiles])
  }
  if (!tiles) loadSubstitution(triangle, width)
  for (let start = 0; start < design.rows.length; start += chunkRows) {
    checkpoint()
    const count = Math.min(chunkRows, design.rows.length - start)
    if (!tiles) {
      loadChunk(design, start, count)
      kernels.substitute(areas.chunk.byteOffset, tilesFor(count), width, areas.substitution.byteOffset)
    } else if (!stays) areas.chunk.set(tiles.subarray(start * width, (start + chunkRows) * width))
    if (basis.absorbed) loadLevels(basis.absorbed, start, count)
    visit(stays ? areas.resident.byteOffset + 8 * start * width : areas.chunk.byteOffset, start, count)
  }
}

function loadLevels({ levels, entries }: Absorbed, start: number, count: number): void {
  chunkLevels.levels.set(levels.subarray(start, start + count))
  chunkLevels.entries.set(entries.subarray(start, start + count))
  for (const padded of Object.values(chunkLevels)) padded.fill(0, count, tilesFor(count) * tileRows)
}

function loadSubstitution(triangle: Float64Array, width: number): void {
  for (let j = 0; j < width; j++) {
    const pivot = triangle[j * width + j]
    for (let k = 0; k < j; k++) areas.substitution[j * width + k] = -triangle[k * width + j] / pivot
    areas.substitution[j * width + j] = 1 / pivot
  }
}
