import { levelTerms } from './levels'
import { addProduct, at, columnBytes } from './tile'

enum Gather {
  Replace,
  AddSquare,
  KeepLargest
}

function put(gather: Gather, out: usize, value: v128): void {
  if (gather == Gather.AddSquare) value = addProduct(at(out), value, value)
  if (gather == Gather.KeepLargest) value = f64x2.pmax(at(out), f64x2.abs(value))
  v128.store(out, value)
}

/**
 * One linear combination of a tile's first columns, sixteen rows at a time. The factors of any absorbed `levels` come
 * before the columns'. `row` is the tile's first row in the chunk.
 */
function combineTile(
  gather: Gather,
  tile: usize,
  row: usize,
  levels: usize,
  factors: usize,
  columns: usize,
  out: usize
): void {
  const firstFactor = factors + levels * 8
  const lastFactor = firstFactor + columns * 8
  for (const end = tile + columnBytes; tile < end; tile += 128, out += 128, row += 16) {
    let s0 = f64x2.splat(0)
    let s1 = s0
    let s2 = s0
    let s3 = s0
    let s4 = s0
    let s5 = s0
    let s6 = s0
    let s7 = s0
    if (levels > 0) {
      s0 = inline.always(levelTerms(row, factors, 8))
      s1 = inline.always(levelTerms(row + 2, factors, 8))
      s2 = inline.always(levelTerms(row + 4, factors, 8))
      s3 = inline.always(levelTerms(row + 6, factors, 8))
      s4 = inline.always(levelTerms(row + 8, factors, 8))
      s5 = inline.always(levelTerms(row + 10, factors, 8))
      s6 = inline.always(levelTerms(row + 12, factors, 8))
      s7 = inline.always(levelTerms(row + 14, factors, 8))
    }
    for (let next = firstFactor, column = tile; next < lastFactor; next += 8, column += columnBytes) {
      const factor = v128.load64_splat(next)
      s0 = addProduct(s0, factor, v128.load(column))
      s1 = addProduct(s1, factor, v128.load(column, 16))
      s2 = addProduct(s2, factor, v128.load(column, 32))
      s3 = addProduct(s3, factor, v128.load(column, 48))
      s4 = addProduct(s4, factor, v128.load(column, 64))
      s5 = addProduct(s5, factor, v128.load(column, 80))
      s6 = addProduct(s6, factor, v128.load(column, 96))
      s7 = addProduct(s7, factor, v128.load(column, 112))
    }
    inline.always(put(gather, out, s0))
    inline.always(put(gather, out + 16, s1))
    inline.always(put(gather, out + 32, s2))
    inline.always(put(gather, out + 48, s3))
    inline.always(put(gather, out + 64, s4))
    inline.always(put(gather, out + 80, s5))
    inline.always(put(gather, out + 96, s6))
    inline.always(put(gather, out + 112, s7))
  }
}

/** factors·x for each row x. */
export function combine(tile: usize, tiles: usize, width: usize, factors: usize, out: usize, levels: usize): void {
  for (let row: usize = 0; row < tiles * 128; row += 128, tile += width * columnBytes, out += columnBytes) {
    inline.always(combineTile(Gather.Replace, tile, row, levels, factors, width, out))
  }
}

/** |Lx|² for each row x less its last column. L is a lower triangle, and diagonal among the levels. */
export function squaredLength(tile: usize, tiles: usize, width: usize, lower: usize, out: usize, levels: usize): void {
  const size = levels + width - 1
  memory.fill(out, 0, tiles * columnBytes)
  for (let row: usize = 0; levels > 0 && row < tiles * 128; row += 2) {
    const own = levelTerms(row, lower, (size + 1) * 8)
    v128.store(out + row * 8, f64x2.mul(own, own))
  }
  for (let row: usize = 0; row < tiles * 128; row += 128, tile += width * columnBytes, out += columnBytes) {
    for (let j = levels; j < size; j++) {
      inline.always(combineTile(Gather.AddSquare, tile, row, levels, lower + j * size * 8, j + 1 - levels, out))
    }
  }
}

/** The largest absolute entry of Mx for each row x less its last column. */
export function largestEntry(tile: usize, tiles: usize, width: usize, matrix: usize, out: usize, levels: usize): void {
  const size = levels + width - 1
  memory.fill(out, 0, tiles * columnBytes)
  for (let row: usize = 0; row < tiles * 128; row += 128, tile += width * columnBytes, out += columnBytes) {
    for (let j: usize = 0; j < size; j++) {
      inline.always(combineTile(Gather.KeepLargest, tile, row, levels, matrix + j * size * 8, width - 1, out))
    }
  }
}

/** Forward substitution in place: each column in turn becomes a combination of itself and the new ones before it. */
export function substitute(tile: usize, tiles: usize, width: usize, lower: usize): void {
  for (; tiles > 0; tiles--, tile += width * columnBytes) {
    for (let j: usize = 0; j < width; j++) {
      inline.always(combineTile(Gather.Replace, tile, 0, 0, lower + j * width * 8, j + 1, tile + j * columnBytes))
    }
  }
}
