import { instantiate } from '@main/work/webassembly'
import bytes from './kernels/index.ts?assemblyscript'

const names = ['bisquare', 'bisquareLoss', 'hampel', 'largestMove', 'multiply', 'sizesBetween'] as const
type KernelName = (typeof names)[number]

const { exports, firstFree, memoryUpTo } = instantiate(bytes)

type Kernel = (first: Float64Array, second: Float64Array, third: Float64Array, ...numbers: number[]) => number

function onArrays(name: KernelName): Kernel {
  const run = exports[name] as (...parameters: number[]) => number
  // Spreading a list here would take as long as the kernel does on a small study.
  return (first, second, third, a = 0, b = 0, c = 0, d = 0) =>
    run(first.byteLength, first.byteOffset, second.byteOffset, third.byteOffset, a, b, c, d)
}

/** Each takes three arrays from `vectorsFor` and up to four numbers; kernels/index.ts says what it makes of them. */
export const kernels = Object.fromEntries(names.map((name) => [name, onArrays(name)])) as Record<KernelName, Kernel>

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
  const length = 4 * stride + listLength
  const all = new Float64Array(memoryUpTo(firstFree + 8 * length), firstFree, length)
  all.set(copies)
  if (stride > copies.length) for (let k = 1; k <= 4; k++) all[k * stride - 1] = 0
  const [own, residuals, trial, weights] = [0, 1, 2, 3].map((k) => all.subarray(k * stride, k * stride + copies.length))
  return { copies: own, n, residuals, trial, weights, scratch: all.subarray(4 * stride) }
}
