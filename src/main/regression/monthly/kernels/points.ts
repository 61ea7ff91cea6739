import { addProduct } from './arrays'
import { columnAt, columns, columnStep, firstCellOf, hasCells, levelAt, levels, rootAt, startOfCell } from './layout'

/**
 * With u = Z·a and v = Z·b, writes a customer's Σu² and Σu·v. `pairs` has a and b side by side for each position.
 * Every draw comes here, so it is one pass and stores nothing.
 */
export function pointSums(customer: usize, pairs: usize, out: usize): void {
  const zero = f64x2.splat(0)
  const firstPair = pairs + 16 * levels
  const lastPair = firstPair + 16 * columns
  let sums = zero
  for (let cell = firstCellOf(customer), last = firstCellOf(customer + 1); cell < last; cell++) {
    const start = startOfCell(cell)
    // The levels' parts are taken from the first row's, so that taking their mean off at the end cancels few digits.
    const origin = hasCells ? v128.load(pairs + 16 * levelAt(start)) : zero
    let total = zero
    let levelSums = zero
    for (let row = start, end = startOfCell(cell + 1); row < end; row++) {
      const root = f64x2.splat(rootAt(row))
      let both = f64x2.mul(root, f64x2.sub(v128.load(pairs + 16 * levelAt(row)), origin))
      total = addProduct(total, root, root)
      levelSums = addProduct(levelSums, root, both)
      for (let pair = firstPair, at = columnAt(0) + 8 * row; pair < lastPair; pair += 16, at += columnStep)
        both = addProduct(both, v128.load(pair), v128.load64_splat(at))
      sums = addProduct(sums, both, firstTwice(both))
    }
    if (hasCells) sums = f64x2.sub(sums, f64x2.div(f64x2.mul(levelSums, firstTwice(levelSums)), total))
  }
  v128.store(out, sums)
}

function firstTwice(pair: v128): v128 {
  return f64x2.shuffle(pair, pair, 0, 0)
}
