import { kernels, type Vectors } from './vectors'

/** An influence function ψ: how hard a residual of u scales draws the fit toward itself. */
export interface Psi {
  family: 'bisquare' | 'hampel'
  constants: number[]
}

export const bisquare = (c: number): Psi => ({ family: 'bisquare', constants: [c] })

export const hampel = (constants: number[]): Psi => ({ family: 'hampel', constants })

/** Hampel's ψ with its descent out of reach. */
export const huber = (k: number): Psi => hampel([k, 1e150, 2e150])

function apply(
  { family, constants }: Psi,
  vectors: Vectors,
  scale: number,
  damping: number,
  out: Float64Array
): Float64Array {
  const { residuals, copies } = vectors
  const [a, b = 0, c = 0] = constants
  kernels[family](residuals, copies, out, damping, a * scale, b * scale, c * scale)
  return out.length === residuals.length ? out : out.subarray(0, residuals.length)
}

/** copies·ψ(u) / u, left in `vectors.weights`. */
export const weigh = (psi: Psi, vectors: Vectors, scale: number): Float64Array =>
  apply(psi, vectors, scale, 1, vectors.weights)

/** copies·ψ′(u), moved this share of the way to copies·ψ(u) / u, and left in `vectors.scratch`. */
export const dampedSlopes = (psi: Psi, vectors: Vectors, scale: number, damping: number): Float64Array =>
  apply(psi, vectors, scale, damping, vectors.scratch)
