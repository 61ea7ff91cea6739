import { at } from './tile'

// Kernels that go row by row read and write four row arrays of 2048 numbers, two rows at a time.

export const arrayBytes: usize = 2048 * 8

export function entries(rowArrays: usize, place: usize): v128 {
  return at(rowArrays + place * arrayBytes)
}

export function setEntries(rowArrays: usize, place: usize, value: v128): void {
  v128.store(rowArrays + place * arrayBytes, value)
}

export function both(value: f64): v128 {
  return f64x2.splat(value)
}

export function minus(a: v128, b: v128): v128 {
  return f64x2.sub(a, b)
}

export function times(a: v128, b: v128): v128 {
  return f64x2.mul(a, b)
}

export function over(a: v128, b: v128): v128 {
  return f64x2.div(a, b)
}

export function root(a: v128): v128 {
  return f64x2.sqrt(a)
}

export function square(a: v128): v128 {
  return f64x2.mul(a, a)
}

export function power(base: v128, exponent: u32): v128 {
  let result = both(1)
  for (; exponent > 0; exponent >>= 1, base = square(base)) if (exponent & 1) result = times(result, base)
  return result
}
