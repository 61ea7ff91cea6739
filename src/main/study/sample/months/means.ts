import { sharedArray } from '@main/work/shared-array'

/**
 * Each customer's mean of the values that are there: over `rows`, or for a customer with none among them, over all of
 * theirs. NaN where they have no value at all.
 */
export function meansByCustomer(
  values: ArrayLike<number>,
  customerOf: Int32Array,
  customers: number,
  rows?: Int32Array
): Float64Array {
  const means = sharedArray(Float64Array, customers).fill(NaN)
  const [drifts, counts] = [new Float64Array(customers), new Int32Array(customers)]
  // Sums are taken from each customer's first value, so one that never changes is its own mean exactly.
  const add = (row: number): void => {
    const customer = customerOf[row]
    if (Number.isNaN(values[row])) return
    if (counts[customer]++ === 0) means[customer] = values[row]
    else drifts[customer] += values[row] - means[customer]
  }
  for (let k = 0; rows && k < rows.length; k++) add(rows[k])
  const amongRows = counts.slice()
  if (amongRows.includes(0))
    for (let row = 0; row < values.length; row++) if (amongRows[customerOf[row]] === 0) add(row)
  for (let customer = 0; customer < customers; customer++) means[customer] += drifts[customer] / counts[customer]
  return means
}
