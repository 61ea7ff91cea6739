import { addTo, at, columnBytes } from './tile'

// An absorbed category has no columns in the tiles. Each row of the chunk has one level, and its one entry there.

export const rowLevels = memory.data(2048, 64)
export const levelEntries = memory.data(2048 * 8, 64)

// Here `row` is a row's place in the chunk, and `stride` the bytes from one level's factor to the next.

/** entry·factor for this row and the next. */
export function levelTerms(row: usize, factors: usize, stride: usize): v128 {
  const first = v128.load64_zero(factors + load<u8>(rowLevels + row) * stride)
  const pair = v128.load64_lane(factors + load<u8>(rowLevels + row, 1) * stride, first, 1)
  return f64x2.mul(pair, at(levelEntries + row * 8))
}

/** Adds Σ weight·entry to each level's sum. */
export function levelSums(rows: usize, weights: usize, sums: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    addTo(sums + load<u8>(rowLevels + row) * 8, load<f64>(weights + row * 8) * load<f64>(levelEntries + row * 8))
  }
}

/** Adds Σ weight·entry·x to each level's row of `sums`, and Σ weight·entry² after it. */
export function levelProducts(tiles: usize, rows: usize, width: usize, weights: usize, sums: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    const entry = load<f64>(levelEntries + row * 8)
    const factor = load<f64>(weights + row * 8) * entry
    let sum = sums + load<u8>(rowLevels + row) * (width + 1) * 8
    let x = tiles + (row >> 7) * width * columnBytes + (row & 127) * 8
    for (const end = sum + width * 8; sum < end; sum += 8, x += columnBytes) addTo(sum, factor * load<f64>(x))
    addTo(sum, factor * entry)
  }
}
