import { areas, chunkRows } from './machine'

/** The arrays of one chunk that the row-by-row kernels read and write; see kernels/row-arrays.ts. */
export const rowArrays = [0, 1, 2, 3].map((place) =>
  areas.rowArrays.subarray(place * chunkRows, (place + 1) * chunkRows)
)

/** Copies a chunk of `values`, or ones, into a row array. The last pair of an odd count is filled up with a zero. */
export function loadRowArray(place: number, values: Float64Array | undefined, start: number, count: number): void {
  if (values) rowArrays[place].set(values.subarray(start, start + count))
  else rowArrays[place].fill(1)
  if (count < chunkRows) rowArrays[place][count] = 0
}

export function storeRowArray(place: number, out: Float64Array, start: number, count: number): void {
  out.set(count === chunkRows ? rowArrays[place] : rowArrays[place].subarray(0, count), start)
}

/** The first two arguments of a row-by-row kernel. */
export const firstRow = areas.rowArrays.byteOffset
export const endOf = (count: number): number => firstRow + 8 * count

/** Runs a kernel over whole arrays, a chunk of each at a time, and keeps what it leaves in the first. */
export function rowByRow(
  kernel: (row: number, end: number) => void,
  inputs: (Float64Array | undefined)[],
  out: Float64Array
): Float64Array {
  for (let start = 0; start < out.length; start += chunkRows) {
    const count = Math.min(chunkRows, out.length - start)
    inputs.forEach((values, place) => loadRowArray(place, values, start, count))
    kernel(firstRow, endOf(count))
    storeRowArray(0, out, start, count)
  }
  return out
}
