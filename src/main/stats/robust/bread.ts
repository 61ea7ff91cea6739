import { EigenvalueDecomposition, Matrix } from 'ml-matrix'
import { levelCount } from '../basis'
import { whitenedProduct } from '../covariance'
import { crossProduct } from '../passes'
import { factorize, type Fit } from '../refit'
import { invertLower } from '../square'

export interface Bread {
  /** The inverse of Σψ′(u)xxᵀ in a fit's orthonormal coordinates, over the directions that have one. */
  inverse: Float64Array
  /** The directions that have none: a category whose every customer is beyond Huber's corner, say. */
  flat: number[][]
}

const flatCurvature = 1e-9

/** The outer part of a robust fit's sandwich. */
export function breadOf(fit: Fit, slopes: Float64Array): Bread {
  const size = fit.coefficients.length
  const product = Matrix.from1DArray(size, size, whitenedProduct(fit, slopes))
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(product, { assumeSymmetric: true })
  const inverse = new Float64Array(size * size)
  const flat: number[][] = []
  realEigenvalues.forEach((curvature, k) => {
    const direction = eigenvectorMatrix.getColumn(k)
    if (Math.abs(curvature) < flatCurvature) return void flat.push(direction)
    for (let i = 0; i < size; i++) {
      for (let j = 0; j < size; j++) inverse[i * size + j] += (direction[i] * direction[j]) / curvature
    }
  })
  return { inverse, flat }
}

/**
 * The lower triangle W with WᵀW the inverse of Σψ′(u)zzᵀ over a fit's basis, which is what a Newton step takes.
 * Nothing unless the loss curves upward in every direction, as it does around a solution.
 */
export function curvatureWhitener({ basis, whitener }: Fit, slopes: Float64Array): Float64Array | undefined {
  const size = basis.redundant.length
  const lower = factorize(basis, crossProduct(basis, slopes))
  for (let j = 0; j < size; j++) {
    const own = whitener[j * size + j]
    if (own !== 0 && (lower[j * (size + 1) + j] * own) ** 2 < flatCurvature) return undefined
  }
  return invertLower(lower, size, levelCount(basis))
}
