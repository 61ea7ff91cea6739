// `values` is always the address that row 0 would have.
import { addMultiple, addTo, dot, entry, setEntry } from './arrays'
import {
  columnAt,
  columns,
  firstCellOf,
  firstRowOf,
  hasCells,
  isWeighted,
  levelAt,
  levels,
  rootAt,
  scratch,
  startOfCell,
  weightAt
} from './layout'

/** Takes each cell's weighted mean off some customers' values, and multiplies them by √w. */
export function absorbRun(from: usize, to: usize, values: usize): void {
  for (let cell = firstCellOf(from), last = firstCellOf(to); hasCells && cell < last; cell++) {
    const start = startOfCell(cell)
    const end = startOfCell(cell + 1)
    let sum: f64 = 0
    let total: f64 = 0
    for (let row = start; row < end; row++) {
      const weight = weightAt(row)
      sum += weight * entry(values, row)
      total += weight
    }
    const mean = sum / total
    for (let row = start; row < end; row++) addTo(values, row, -mean)
  }
  if (!isWeighted()) return
  for (let row = firstRowOf(from), end = firstRowOf(to); row < end; row++)
    setEntry(values, row, entry(values, row) * rootAt(row))
}

/** Writes Z·factors for a customer's rows at the front of the scratch area. Returns the address of its row 0. */
export function combine(customer: usize, factors: usize): usize {
  const start = firstRowOf(customer)
  const end = firstRowOf(customer + 1)
  const values = scratch - 8 * start
  for (let row = start; row < end; row++) setEntry(values, row, entry(factors, levelAt(row)))
  absorbRun(customer, customer + 1, values)
  for (let j: usize = 0; j < columns; j++) {
    const factor = entry(factors, levels + j)
    if (factor != 0) addMultiple(values, factor, columnAt(j), start, end)
  }
  return values
}

/** Adds weight·Zᵀv to `sums`, for values v as `absorbRun` leaves them, over the levels and the first `count` columns. */
export function addProducts(start: usize, end: usize, weight: f64, values: usize, sums: usize, count: usize): void {
  // The values have no mean in any cell, so the levels need not lose theirs.
  for (let row = start; row < end; row++) addTo(sums, levelAt(row), weight * rootAt(row) * entry(values, row))
  for (let j: usize = 0; j < count; j++) addTo(sums, levels + j, weight * dot(columnAt(j), values, start, end))
}

export function addRunProducts(from: usize, to: usize, values: usize, sums: usize): void {
  addProducts(firstRowOf(from), firstRowOf(to), 1, values, sums, columns)
}

/** Takes Z·factors off some customers' values. */
export function subtractRun(from: usize, to: usize, values: usize, factors: usize): void {
  for (let customer = from; customer < to; customer++)
    addMultiple(values, -1, combine(customer, factors), firstRowOf(customer), firstRowOf(customer + 1))
}

/** Adds Σw·v², Σw·v and Σw to `sums`. */
export function addMoments(from: usize, to: usize, values: usize, sums: usize): void {
  let squares: f64 = 0
  let sum: f64 = 0
  let total: f64 = 0
  for (let row = firstRowOf(from), end = firstRowOf(to); row < end; row++) {
    const weighted = weightAt(row) * entry(values, row)
    squares += weighted * entry(values, row)
    sum += weighted
    total += weightAt(row)
  }
  addTo(sums, 0, squares)
  addTo(sums, 1, sum)
  addTo(sums, 2, total)
}

/** Σv² over some customers' values. */
export function squaresOfRun(from: usize, to: usize, values: usize): f64 {
  return dot(values, values, firstRowOf(from), firstRowOf(to))
}
