export function entry(array: usize, place: usize): f64 {
  return load<f64>(array + 8 * place)
}

export function setEntry(array: usize, place: usize, value: f64): void {
  store<f64>(array + 8 * place, value)
}

export function addTo(array: usize, place: usize, value: f64): void {
  setEntry(array, place, entry(array, place) + value)
}

export function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b))
}

/** Σ a·b from place `start` up to `end`. */
export function dot(a: usize, b: usize, start: usize, end: usize): f64 {
  let low = f64x2.splat(0)
  let high = low
  let at = start * 8
  for (; at + 32 <= end * 8; at += 32) {
    low = addProduct(low, v128.load(a + at), v128.load(b + at))
    high = addProduct(high, v128.load(a + at + 16), v128.load(b + at + 16))
  }
  low = f64x2.add(low, high)
  let sum = f64x2.extract_lane(low, 0) + f64x2.extract_lane(low, 1)
  for (; at < end * 8; at += 8) sum += load<f64>(a + at) * load<f64>(b + at)
  return sum
}

/** Adds factor·values to `out`, from place `start` up to `end`. */
export function addMultiple(out: usize, factor: f64, values: usize, start: usize, end: usize): void {
  const both = f64x2.splat(factor)
  let at = start * 8
  for (; at + 32 <= end * 8; at += 32) {
    v128.store(out + at, addProduct(v128.load(out + at), both, v128.load(values + at)))
    v128.store(out + at + 16, addProduct(v128.load(out + at + 16), both, v128.load(values + at + 16)))
  }
  for (; at < end * 8; at += 8) store<f64>(out + at, load<f64>(out + at) + factor * load<f64>(values + at))
}
