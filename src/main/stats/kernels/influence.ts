import { both, entries, minus, over, root, setEntries, square, times } from './row-arrays'
import { addProduct, total } from './tile'

/** Where the leverage is 1, so that the row alone carries a coefficient. */
export function isAlone(leverage: v128): v128 {
  return f64x2.gt(leverage, both(1 - 1e-10))
}

/** Row arrays e, h, weight, count: makes the first two those of one weighted copy, and returns Σ count·e². */
export function weighCopies(row: usize, end: usize): f64 {
  let squares = both(0)
  for (; row < end; row += 16) {
    const weight = entries(row, 2)
    const leverage = times(entries(row, 1), weight)
    const residual = v128.andnot(times(entries(row, 0), root(weight)), isAlone(leverage))
    setEntries(row, 0, residual)
    setEntries(row, 1, f64x2.pmin(leverage, both(1)))
    squares = addProduct(squares, entries(row, 3), square(residual))
  }
  return total(squares)
}

/** Row arrays sensitivity, weight. */
export function weighSensitivities(row: usize, end: usize): void {
  for (; row < end; row += 16) setEntries(row, 0, times(entries(row, 0), root(entries(row, 1))))
}

/** Row arrays e, h, weight, count: writes what the row adds to the middle of a sandwich, which at leverage 1 is nothing. */
export function meat(row: usize, end: usize, isHc3: bool): void {
  for (; row < end; row += 16) {
    const leverage = entries(row, 1)
    const residual = isHc3 ? over(entries(row, 0), minus(both(1), leverage)) : entries(row, 0)
    setEntries(row, 0, v128.andnot(times(times(entries(row, 2), entries(row, 3)), square(residual)), isAlone(leverage)))
  }
}

/** Σ first row array · second row array². */
export function weightedSquares(row: usize, end: usize): f64 {
  let sum = both(0)
  for (; row < end; row += 16) sum = addProduct(sum, entries(row, 0), square(entries(row, 1)))
  return total(sum)
}
