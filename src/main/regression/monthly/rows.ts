/**
 * A monthly model's rows, one customer's after another's, with the customers' effects taken out. That is done within
 * each customer, so it stays exact under any weights or copies of customers.
 *
 * A *position* is a place among the levels of one category, usually the period, and then among `columns`. The levels
 * are held as one number to a row, never as columns.
 */
export interface MonthlyRows {
  /** Customer i has the rows from `first[i]` up to `first[i + 1]`. */
  first: Int32Array
  /** The runs of rows that share an effect: customer i has the cells from `first[i]` up to `first[i + 1]`. */
  cells?: { first: Int32Array; starts: Int32Array }
  /** √w for each row; without it, 1. */
  rootWeights?: Float64Array
  levels: number
  levelOf: Uint8Array
  /** Each is times √w, and has a weighted mean of zero in every cell. */
  columns: Float64Array[]
}

export const widthOf = ({ levels, columns }: MonthlyRows): number => levels + columns.length

/** An array for the rows of any one customer. */
export function customerBuffer({ first }: MonthlyRows): Float64Array {
  let most = 0
  for (let i = 1; i < first.length; i++) most = Math.max(most, first[i] - first[i - 1])
  return new Float64Array(most)
}

/** Takes each cell's weighted mean off a customer's values and multiplies them by √w. Row r is at r + `shift`. */
export function absorb(rows: MonthlyRows, customer: number, values: Float64Array, shift: number): void {
  const { first, cells, rootWeights } = rows
  for (let cell = cells ? cells.first[customer] : 0; cells && cell < cells.first[customer + 1]; cell++) {
    const start = cells.starts[cell]
    const end = cells.starts[cell + 1]
    let sum = 0
    let total = 0
    for (let row = start; row < end; row++) {
      const weight = rootWeights ? rootWeights[row] * rootWeights[row] : 1
      sum += weight * values[row + shift]
      total += weight
    }
    const mean = sum / total
    for (let row = start; row < end; row++) values[row + shift] -= mean
  }
  if (!rootWeights) return
  for (let row = first[customer]; row < first[customer + 1]; row++) values[row + shift] *= rootWeights[row]
}

/** Z·factors for a customer's rows, at the front of `out`. Returns how many rows they have. */
export function combine(rows: MonthlyRows, customer: number, factors: Float64Array, out: Float64Array): number {
  const { first, levels, levelOf, columns } = rows
  const start = first[customer]
  const count = first[customer + 1] - start
  for (let k = 0; k < count; k++) out[k] = factors[levelOf[start + k]]
  absorb(rows, customer, out, -start)
  for (let j = 0; j < columns.length; j++) {
    const factor = factors[levels + j]
    if (factor === 0) continue
    const column = columns[j]
    for (let k = 0; k < count; k++) out[k] += factor * column[start + k]
  }
  return count
}

/** Adds weight·Zᵀv to `sums`, for a customer's values v as `absorb` leaves them. Row r is at r + `shift`. */
export function addProducts(
  { first, rootWeights, levels, levelOf, columns }: MonthlyRows,
  customer: number,
  weight: number,
  values: Float64Array,
  shift: number,
  sums: Float64Array,
  columnCount = columns.length
): void {
  const start = first[customer]
  const end = first[customer + 1]
  // The values have no mean in any cell, so the levels need not lose theirs.
  for (let row = start; row < end; row++) {
    sums[levelOf[row]] += weight * (rootWeights ? rootWeights[row] : 1) * values[row + shift]
  }
  for (let j = 0; j < columnCount; j++) {
    const column = columns[j]
    let sum = 0
    for (let row = start; row < end; row++) sum += column[row] * values[row + shift]
    sums[levels + j] += weight * sum
  }
}

export function dot(a: Float64Array, b: Float64Array, length = a.length): number {
  // Two sums, so that one addition need not wait for the last.
  let even = length % 2 === 1 ? a[length - 1] * b[length - 1] : 0
  let odd = 0
  for (let k = 1; k < length; k += 2) {
    even += a[k - 1] * b[k - 1]
    odd += a[k] * b[k]
  }
  return even + odd
}
