// Each kernel walks `bytes` of arrays two rows at a time. `copies` is 0 in the padding of an odd length.

function splat(value: f64): v128 {
  return f64x2.splat(value)
}

/** |u|, kept from zero so that ψ(u) / u is 1 there. */
function size(u: v128): v128 {
  return f64x2.pmax(f64x2.abs(u), splat(1e-300))
}

/** (u / c)², or 1 beyond c; `reach` is 1 / (c·scale). */
function bisquareShare(residual: v128, reach: v128): v128 {
  const share = f64x2.mul(residual, reach)
  return f64x2.pmin(splat(1), f64x2.mul(share, share))
}

/** copies·(damping·ψ(u) / u + (1 − damping)·ψ′(u)) for Tukey's bisquare. */
export function bisquare(bytes: usize, residuals: usize, copies: usize, out: usize, damping: f64, c: f64): void {
  const one = splat(1)
  const reach = splat(1 / c)
  const factor = splat(5 - 4 * damping)
  for (let i: usize = 0; i < bytes; i += 16) {
    const share = bisquareShare(v128.load(residuals + i), reach)
    const value = f64x2.mul(f64x2.sub(one, share), f64x2.sub(one, f64x2.mul(factor, share)))
    v128.store(out + i, f64x2.mul(value, v128.load(copies + i)))
  }
}

/** The same for Hampel's ψ, which rises to `a`, is level to `b` and falls to zero at `c`. */
export function hampel(
  bytes: usize,
  residuals: usize,
  copies: usize,
  out: usize,
  damping: f64,
  a: f64,
  b: f64,
  c: f64
): void {
  const fall = splat(a / (c - b))
  const first = splat(a)
  const second = splat(b)
  const third = splat(c)
  for (let i: usize = 0; i < bytes; i += 16) {
    const u = size(v128.load(residuals + i))
    const descent = f64x2.pmax(splat(0), f64x2.mul(fall, f64x2.sub(third, u)))
    let value = f64x2.div(f64x2.pmin(f64x2.pmin(u, first), descent), u)
    if (damping < 1) {
      const falling = v128.and(f64x2.gt(u, second), f64x2.le(u, third))
      const slope = f64x2.sub(v128.and(f64x2.le(u, first), splat(1)), v128.and(falling, fall))
      value = f64x2.add(slope, f64x2.mul(splat(damping), f64x2.sub(value, slope)))
    }
    v128.store(out + i, f64x2.mul(value, v128.load(copies + i)))
  }
}

/** Stores Σ copies·ρ(u) for the bisquare's ρ, which rises to 1, and then Σ copies·uρ′(u). */
export function bisquareLoss(bytes: usize, residuals: usize, copies: usize, out: usize, c: f64): void {
  const one = splat(1)
  const reach = splat(1 / c)
  let loss = splat(0)
  let slope = loss
  for (let i: usize = 0; i < bytes; i += 16) {
    const share = bisquareShare(v128.load(residuals + i), reach)
    const rest = f64x2.sub(one, share)
    const count = v128.load(copies + i)
    const weight = f64x2.mul(count, f64x2.mul(rest, rest))
    loss = f64x2.add(loss, f64x2.sub(count, f64x2.mul(weight, rest)))
    slope = f64x2.add(slope, f64x2.mul(weight, share))
  }
  store<f64>(out, f64x2.extract_lane(loss, 0) + f64x2.extract_lane(loss, 1))
  store<f64>(out + 8, 6 * (f64x2.extract_lane(slope, 0) + f64x2.extract_lane(slope, 1)))
}

export function multiply(bytes: usize, a: usize, b: usize, out: usize): void {
  for (let i: usize = 0; i < bytes; i += 16) v128.store(out + i, f64x2.mul(v128.load(a + i), v128.load(b + i)))
}

/** The furthest that a residual has moved, each row counting by its weight up to 1. */
export function largestMove(bytes: usize, before: usize, after: usize, weights: usize): f64 {
  let largest = splat(0)
  for (let i: usize = 0; i < bytes; i += 16) {
    const move = f64x2.abs(f64x2.sub(v128.load(after + i), v128.load(before + i)))
    largest = f64x2.pmax(largest, f64x2.mul(move, f64x2.pmin(splat(1), v128.load(weights + i))))
  }
  return max(f64x2.extract_lane(largest, 0), f64x2.extract_lane(largest, 1))
}

/**
 * Lists the size and the copies of each residual that is at least `low` and under `high`, from the second pair of
 * `out` on, and returns how many. The copies of those under `low` are stored first.
 */
export function sizesBetween(bytes: usize, residuals: usize, copies: usize, out: usize, low: f64, high: f64): usize {
  const from = splat(low)
  const to = splat(high)
  const zero = splat(0)
  let below = zero
  let next = out + 16
  for (let i: usize = 0; i < bytes; i += 16) {
    const sizes = f64x2.abs(v128.load(residuals + i))
    const counts = v128.load(copies + i)
    const under = f64x2.lt(sizes, from)
    below = f64x2.add(below, v128.and(counts, under))
    const listed = i64x2.bitmask(v128.and(v128.andnot(f64x2.lt(sizes, to), under), f64x2.gt(counts, zero)))
    if (!listed) continue
    // Both rows are written, and only a listed one is then stepped past.
    v128.store(next, f64x2.shuffle(sizes, counts, 0, 2))
    next += (listed & 1) * 16
    v128.store(next, f64x2.shuffle(sizes, counts, 1, 3))
    next += (listed & 2) * 8
  }
  store<f64>(out, f64x2.extract_lane(below, 0) + f64x2.extract_lane(below, 1))
  return (next - out) / 16 - 1
}
