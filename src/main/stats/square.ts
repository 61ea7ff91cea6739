/** Small square matrices as flat arrays by rows, for the steps that run once in every bootstrap draw. */

const blockLength = 1024
let block = new ArrayBuffer(0)
let blockUsed = Infinity

/**
 * A square of zeros. Getting memory for a small one takes longer than factorizing it, and MM's search makes thousands
 * in every draw, so they are cut from a common block.
 */
export function zeroSquare(size: number): Float64Array {
  const length = size * size
  if (4 * length > blockLength) return new Float64Array(length)
  if (blockUsed + length > blockLength) [block, blockUsed] = [new ArrayBuffer(8 * blockLength), 0]
  const square = new Float64Array(block, 8 * blockUsed, length)
  blockUsed += length
  return square
}

/** ABᵀ. */
export function timesTransposed(a: Float64Array, b: Float64Array, size: number): Float64Array {
  const product = new Float64Array(size * size)
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) {
      let sum = 0
      for (let k = 0; k < size; k++) sum += a[i * size + k] * b[j * size + k]
      product[i * size + j] = sum
    }
  }
  return product
}

/** ASAᵀ for a symmetric S. */
export const congruent = (a: Float64Array, symmetric: Float64Array, size: number): Float64Array =>
  timesTransposed(timesTransposed(a, symmetric, size), a, size)

/** The first `size` rows and columns of a matrix that is one larger. */
export function withoutLast(matrix: Float64Array, size: number): Float64Array {
  const corner = new Float64Array(size * size)
  for (let j = 0; j < size; j++) corner.set(matrix.subarray(j * (size + 1), j * (size + 1) + size), j * size)
  return corner
}

/**
 * Cholesky's lower triangle, with nothing in the columns that are `skipped` or have no pivot.
 * The matrix is diagonal in its first `diagonal` rows and columns, and the work on that part is saved.
 */
export function cholesky(matrix: Float64Array, size: number, diagonal = 0, skipped: boolean[] = []): Float64Array {
  const lower = zeroSquare(size)
  for (let j = 0; j < size; j++) {
    for (let k = j < diagonal ? j : 0; k <= j; k++) {
      if (skipped[k] || (k < j && lower[k * size + k] === 0)) continue
      let sum = matrix[j * size + k]
      if (k >= diagonal) for (let m = 0; m < k; m++) sum -= lower[j * size + m] * lower[k * size + m]
      lower[j * size + k] = k < j ? sum / lower[k * size + k] : Math.sqrt(Math.max(sum, 0))
    }
  }
  return lower
}

/** The inverse of such a triangle, in the corner of a matrix one larger. A row with no pivot stays zero. */
export function invertLower(lower: Float64Array, size: number, diagonal = 0): Float64Array {
  const inverse = zeroSquare(size)
  for (let j = 0; j < size; j++) {
    const pivot = lower[j * (size + 1) + j]
    if (pivot === 0) continue
    inverse[j * size + j] = 1 / pivot
    for (let k = 0; k < j && j >= diagonal; k++) {
      let sum = lower[j * (size + 1) + k] * inverse[k * size + k]
      for (let m = Math.max(k + 1, diagonal); m < j; m++) sum += lower[j * (size + 1) + m] * inverse[m * size + k]
      inverse[j * size + k] = -sum / pivot
    }
  }
  return inverse
}

/** Mv. Where M is diagonal in its first rows, the work on those is saved. */
export function times(matrix: Float64Array, vector: Float64Array, diagonal = 0): Float64Array {
  const size = vector.length
  const product = new Float64Array(size)
  for (let j = 0; j < diagonal; j++) product[j] = matrix[j * size + j] * vector[j]
  for (let j = diagonal; j < size; j++) {
    let sum = 0
    for (let k = 0; k < size; k++) sum += matrix[j * size + k] * vector[k]
    product[j] = sum
  }
  return product
}

/** Mᵀv, likewise. */
export function transposedTimes(matrix: Float64Array, vector: Float64Array, diagonal = 0): Float64Array {
  const size = vector.length
  const product = new Float64Array(size)
  for (let k = 0; k < diagonal; k++) product[k] = matrix[k * size + k] * vector[k]
  for (let k = diagonal; k < size; k++) for (let j = 0; j < size; j++) product[j] += matrix[k * size + j] * vector[k]
  return product
}

/**
 * Solves Ux = b in place, for the upper triangle in the corner of a matrix one larger than b.
 * It too may start with a diagonal part.
 */
export function solveUpper(upper: Float64Array, b: Float64Array, diagonal = 0): Float64Array {
  const width = b.length + 1
  for (let j = b.length - 1; j >= 0; j--) {
    for (let k = Math.max(j + 1, diagonal); k < b.length; k++) b[j] -= upper[j * width + k] * b[k]
    b[j] /= upper[j * width + j]
  }
  return b
}

/** Solves Uᵀx = b likewise. */
export function solveTransposedUpper(upper: Float64Array, b: Float64Array): Float64Array {
  const width = b.length + 1
  for (let j = 0; j < b.length; j++) {
    b[j] /= upper[j * width + j]
    if (b[j] !== 0) for (let k = j + 1; k < b.length; k++) b[k] -= upper[j * width + k] * b[j]
  }
  return b
}
