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
