import { checkpoint } from '@main/work/job'
import { areas, kernels, tileRows, tilesFor } from './machine'

export type DesignColumn = Float64Array | Uint8Array

/**
 * A regression's data, by reference. A row's *index* is its place in `rows`; every per-row array in the
 * least-squares code goes by index. With its arrays on shared memory, a design crosses threads without a copy.
 */
export interface Design {
  /** The entries of `columns` and `outcome` that take part. */
  rows: Int32Array
  /** An intercept is a column of ones. */
  columns: DesignColumn[]
  outcome: Float64Array
  /** √w for each index; without it, 1. */
  rootWeights?: Float64Array
  /** Columns that are worth holding as one 1 to a row. It changes no result. */
  category?: Category
  /** What is taken off each column, and lastly the outcome, for each of these levels. */
  less?: { levels: Uint8Array; means: Float64Array[] }
}

/** Some 0/1 columns of a design, of which every row has one. */
export interface Category {
  /** For each entry of the design's columns, the place of its level in `columns`. */
  levels: Uint8Array
  /** Each level's column. */
  columns: number[]
  /** Whether the first level has no column of its own, so that the intercept stands in its place. */
  hasIntercept: boolean
}

/** The columns and the outcome. */
export const widthOf = (design: Design): number => design.columns.length + 1

/** The same design over some of its indices, in the order given. */
export function subsetOf(design: Design, indices: Int32Array): Design {
  const rows = new Int32Array(indices.length)
  for (let i = 0; i < indices.length; i++) rows[i] = design.rows[indices[i]]
  if (!design.rootWeights) return { ...design, rows }
  const rootWeights = new Float64Array(indices.length)
  for (let i = 0; i < indices.length; i++) rootWeights[i] = design.rootWeights[indices[i]]
  return { ...design, rows, rootWeights }
}

/** The same as a copy, in which distinct indices in any order lie side by side. Scattered reads would be slower. */
export function packed(design: Design, indices: Int32Array): Design {
  const subset = subsetOf(design, indices)
  const [ascending, places] = inDataOrder(subset.rows, design.outcome.length)
  const pack = (source: DesignColumn): Float64Array => {
    checkpoint()
    const copy = new Float64Array(places.length)
    for (let i = 0; i < places.length; i++) copy[places[i]] = source[ascending[i]]
    return copy
  }
  const rows = places.map((_, place) => place)
  return { rows, rootWeights: subset.rootWeights, columns: design.columns.map(pack), outcome: pack(design.outcome) }
}

/** Distinct rows in ascending order, and the place that each had. */
function inDataOrder(rows: Int32Array, length: number): Int32Array[] {
  const placeOfRow = new Int32Array(length).fill(-1)
  for (let place = 0; place < rows.length; place++) placeOfRow[rows[place]] = place
  const [ascending, places] = [new Int32Array(rows.length), new Int32Array(rows.length)]
  for (let row = 0, size = 0; row < length && size < rows.length; row++) {
    ascending[size] = row
    places[size] = placeOfRow[row]
    size += +(placeOfRow[row] >= 0)
  }
  return [ascending, places]
}

function isRun(rows: Int32Array): boolean {
  for (let i = 1; i < rows.length; i++) if (rows[i] !== rows[0] + i) return false
  return true
}

function gather(source: DesignColumn, rows: Int32Array, out: Float64Array): void {
  for (let i = 0; i < rows.length; i++) out[i] = source[rows[i]]
}

function subtractMeans(means: Float64Array, levels: Uint8Array, rows: Int32Array, out: Float64Array): void {
  for (let i = 0; i < rows.length; i++) out[i] -= means[levels[rows[i]]]
}

/** Lays √w·[X y] out as tiles in the chunk area, padded with rows of zeros. `weights` multiply w. */
export function loadChunk(design: Design, start: number, count: number, weights?: Float64Array): void {
  const { chunk, column, scales } = areas
  const rows = design.rows.subarray(start, start + count)
  const sources = [...design.columns, design.outcome]
  const tiles = tilesFor(count)
  if (design.rootWeights) scales.set(design.rootWeights.subarray(start, start + count))
  else scales.fill(1, 0, count)
  if (weights) for (let i = 0; i < count; i++) scales[i] *= Math.sqrt(weights[start + i])
  for (const area of [scales, column]) area.fill(0, count, tiles * tileRows)
  const unbroken = isRun(rows)
  sources.forEach((source, j) => {
    if (unbroken) column.set(source.subarray(rows[0], rows[0] + count))
    else gather(source, rows, column)
    if (design.less) subtractMeans(design.less.means[j], design.less.levels, rows, column)
    kernels.layColumn(chunk.byteOffset + 8 * j * tileRows, tiles, sources.length, column.byteOffset, scales.byteOffset)
  })
}
