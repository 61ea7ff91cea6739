// `inverse` is (ZᵀZ)⁻¹ without the residual, by rows that are padded with zeros to a multiple of eight.
import { addMultiple, addProduct, dot, entry } from './arrays'
import { columnAt, columns, firstRowOf, levels } from './layout'
import { addProducts, combine } from './rows'

function padded(size: usize): usize {
  return (size + 7) & ~7
}

/** The symmetric inverse times `sums`, eight entries at a time. */
function multiply(inverse: usize, size: usize, sums: usize, out: usize): void {
  const rowBytes = padded(size) * 8
  for (let block: usize = 0; block < rowBytes; block += 64) {
    let s0 = f64x2.splat(0)
    let s1 = s0
    let s2 = s0
    let s3 = s0
    for (let next = sums, row = inverse + block; next < sums + 8 * size; next += 8, row += rowBytes) {
      const factor = v128.load64_splat(next)
      s0 = addProduct(s0, factor, v128.load(row))
      s1 = addProduct(s1, factor, v128.load(row, 16))
      s2 = addProduct(s2, factor, v128.load(row, 32))
      s3 = addProduct(s3, factor, v128.load(row, 48))
    }
    v128.store(out + block, s0)
    v128.store(out + block, s1, 16)
    v128.store(out + block, s2, 32)
    v128.store(out + block, s3, 48)
  }
}

/** Writes the term A⁻¹·weight·Z_gᵀZ_g·factors, adds it to `shift`, and returns its length in the metric of A. */
export function addTerm(
  customer: usize,
  weight: f64,
  factors: usize,
  inverse: usize,
  sums: usize,
  term: usize,
  shift: usize
): f64 {
  const size = levels + columns - 1
  const values = combine(customer, factors)
  for (let j: usize = 0; j < size; j++) store<f64>(sums + 8 * j, 0)
  addProducts(firstRowOf(customer), firstRowOf(customer + 1), weight, values, sums, columns - 1)
  multiply(inverse, size, sums, term)
  // A term has no part in the residual.
  store<f64>(term + 8 * size, 0)
  addMultiple(shift, 1, term, 0, size)
  return sqrt(max(0, dot(sums, term, 0, size)))
}

/** Near enough, the largest share of any orthonormal column that lies on the customer's rows. */
export function largestShare(customer: usize, inverse: usize): f64 {
  const diagonalStep = padded(levels + columns - 1) + 1
  let most: f64 = 0
  for (let j: usize = 0; j + 1 < columns; j++) {
    const squares = dot(columnAt(j), columnAt(j), firstRowOf(customer), firstRowOf(customer + 1))
    most = max(most, squares * entry(inverse, (levels + j) * diagonalStep))
  }
  return most
}
