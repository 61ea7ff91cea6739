import { isAlone } from './influence'
import { both, entries, minus, over, power, root, setEntries, square, times } from './row-arrays'

// A formula for each diagnostic that is derived from e and h, under its key in the catalogue: those of Belsley, Kuh and
// Welsch (1980), Cook (1977) and Hadi (1992), as R computes them.
// Each reads the row arrays e, h and sensitivity, and writes over the first.

let variance: f64
let freedom: f64
let rank: u32

/** s², which is NaN where the fit is exact, then n − p and p. */
export function describeFit(s2: f64, residualFreedom: f64, p: u32): void {
  variance = s2
  freedom = residualFreedom
  rank = p
}

function e(row: usize): v128 {
  return entries(row, 0)
}

function h(row: usize): v128 {
  return entries(row, 1)
}

function put(row: usize, value: v128): void {
  setEntries(row, 0, value)
}

/** 1 − h, or NaN where the leverage is 1. */
function oneMinusH(row: usize): v128 {
  return v128.bitselect(both(NaN), minus(both(1), h(row)), isAlone(h(row)))
}

/** s₍ᵢ₎²·(1 − h), which needs no division by 1 − h; 0 where all the other rows fit exactly. */
function deleted(row: usize): v128 {
  const spread = times(both(variance), oneMinusH(row))
  const left = times(minus(times(spread, both(freedom)), square(e(row))), both(1 / (freedom - 1)))
  return v128.andnot(left, f64x2.le(left, times(spread, both(1e-12))))
}

/** value·√(factor / divisor), which is unbounded, whatever the rest, where the divisor is 0. */
function scaled(value: v128, factor: v128, divisor: v128): v128 {
  const unbounded = v128.or(both(Infinity), v128.and(value, both(-0.0)))
  return v128.bitselect(unbounded, times(value, root(over(factor, divisor))), f64x2.eq(divisor, both(0)))
}

export function predictedResidual(row: usize, end: usize): void {
  for (; row < end; row += 16) put(row, over(e(row), oneMinusH(row)))
}

export function adjustedResidual(row: usize, end: usize): void {
  for (; row < end; row += 16) put(row, over(e(row), root(oneMinusH(row))))
}

export function studentized(row: usize, end: usize): void {
  for (; row < end; row += 16) put(row, over(e(row), root(times(both(variance), oneMinusH(row)))))
}

export function rstudent(row: usize, end: usize): void {
  for (; row < end; row += 16) put(row, scaled(e(row), both(1), deleted(row)))
}

export function dffits(row: usize, end: usize): void {
  for (; row < end; row += 16) put(row, scaled(e(row), h(row), times(deleted(row), oneMinusH(row))))
}

export function dfbetas(row: usize, end: usize): void {
  for (; row < end; row += 16)
    put(row, scaled(times(entries(row, 2), e(row)), both(1), times(deleted(row), oneMinusH(row))))
}

/** Its sensitivity is the largest over all coefficients. */
export function dfbetasMax(row: usize, end: usize): void {
  dfbetas(row, end)
  for (; row < end; row += 16) put(row, f64x2.abs(entries(row, 0)))
}

export function cook(row: usize, end: usize): void {
  const scale = both(rank * variance)
  for (; row < end; row += 16) put(row, over(times(square(e(row)), h(row)), times(scale, square(oneMinusH(row)))))
}

export function covratio(row: usize, end: usize): void {
  for (; row < end; row += 16) {
    put(row, over(power(over(deleted(row), times(both(variance), oneMinusH(row))), rank), oneMinusH(row)))
  }
}

export function potential(row: usize, end: usize): void {
  for (; row < end; row += 16) put(row, over(h(row), oneMinusH(row)))
}
