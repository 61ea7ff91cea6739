import { instantiate } from '@main/work/webassembly'
import bytes from './kernels/index.ts?assemblyscript'

type KernelName = 'bisquare' | 'bisquareLoss' | 'hampel' | 'largestMove' | 'multiply' | 'sizesBetween'

const { exports, memory } = instantiate(bytes)
const firstFree = memory.buffer.byteLength

/** Calls a kernel on arrays from `vectorsFor`; kernels/index.ts says what it makes of them. */
export function kernel(name: KernelName, arrays: Float64Array[], ...numbers: number[]): number {
  const run = exports[name] as (...parameters: number[]) => number
  return run(arrays[0].byteLength, ...arrays.map((array) => array.byteOffset), ...numbers)
}

/** A robust fit's arrays, one entry to a row, in the kernels' memory. */
export interface Vectors {
  copies: Float64Array
  /** Σ copies. */
  n: number
  residuals: Float64Array
  /** Residuals on trial. */
  trial: Float64Array
  /** copies·ψ(u) / u. */
  weights: Float64Array
  /** Free for any step; long enough to list every row with its copies. */
  scratch: Float64Array
}

export function sumOf(values: Float64Array): number {
  let sum = 0
  for (let i = 0; i < values.length; i++) sum += values[i]
  return sum
}

/** Lays the arrays out anew, which ends the life of those given before. */
export function vectorsFor(copies: Float64Array): Vectors {
  const n = sumOf(copies)
  const stride = copies.length + (copies.length % 2)
  const listLength = 2 * stride + 4
  const missing = firstFree + 8 * (4 * stride + listLength) - memory.buffer.byteLength
  if (missing > 0) memory.grow(Math.ceil(missing / 65536))
  const all = new Float64Array(memory.buffer, firstFree, 4 * stride + listLength)
  all.set(copies)
  if (stride > copies.length) for (let k = 1; k <= 4; k++) all[k * stride - 1] = 0
  const [own, residuals, trial, weights] = [0, 1, 2, 3].map((k) => all.subarray(k * stride, k * stride + copies.length))
  return { copies: own, n, residuals, trial, weights, scratch: all.subarray(4 * stride) }
}
