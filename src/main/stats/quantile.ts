/** Moves the values below `bound` to the front of a range, without a branch to mispredict; returns where they end. */
function partition(values: Float64Array, from: number, to: number, bound: number): number {
  let split = from
  for (let i = from; i < to; i++) {
    const value = values[i]
    values[i] = values[split]
    values[split] = value
    split += +(value < bound)
  }
  return split
}

/** The value of rank k, from 0, by Hoare's selection. Reorders `values`, so that none after k is smaller. No NaN. */
export function select(values: Float64Array, k: number): number {
  let [from, to] = [0, values.length]
  // Pivots come from scattered places, so that no order that real data has is slow.
  for (let scatter = 0.5; to - from > 1; scatter = (scatter + 0.618034) % 1) {
    const pick = (shift: number): number => values[from + Math.floor(((scatter + shift) % 1) * (to - from))]
    const [a, b, c] = [pick(0), pick(0.31), pick(0.67)]
    const pivot = Math.max(Math.min(a, b), Math.min(Math.max(a, b), c))
    const split = partition(values, from, to, pivot)
    if (k < split) to = split
    else if (split > from) from = split
    else {
      for (let i = from; i < to; i++) {
        if (values[i] > pivot) continue
        const tie = values[i]
        values[i] = values[from]
        values[from++] = tie
      }
      if (k < from) break
    }
  }
  return values[k]
}

/** R's default quantile (type 7); NaN of no values. Reorders `values`. */
export function quantile(values: Float64Array, probability: number): number {
  if (values.length === 0) return NaN
  const rough = (values.length - 1) * probability
  // Rounding must not put the 95th percentile of 101 values just below the value that it is.
  const place = Math.abs(rough - Math.round(rough)) < 1e-9 ? Math.round(rough) : rough
  const rank = Math.floor(place)
  const below = select(values, rank)
  if (place === rank) return below
  let above = Infinity
  for (let i = rank + 1; i < values.length; i++) if (values[i] < above) above = values[i]
  return above === below ? below : (1 - (place - rank)) * below + (place - rank) * above
}

/** Reorders `values`. */
export const median = (values: Float64Array): number => quantile(values, 0.5)

/** The median, and R's `mad`: the median distance from it, scaled to a normal's standard deviation. Overwrites `values`. */
export function medianAndMad(values: Float64Array): { median: number; mad: number } {
  const centre = median(values)
  for (let i = 0; i < values.length; i++) values[i] = values[i] === centre ? 0 : Math.abs(values[i] - centre)
  return { median: centre, mad: 1.4826 * median(values) }
}

/** The mean, and the standard deviation on n − 1. */
export function meanAndSd(values: Float64Array): { mean: number; sd: number } {
  const n = values.length
  let [sum, drift, squares] = [0, 0, 0]
  for (let i = 0; i < n; i++) sum += values[i]
  for (let i = 0; i < n; i++) drift += values[i] - sum / n
  const mean = sum / n + drift / n
  for (let i = 0; i < n; i++) squares += (values[i] - mean) ** 2
  return { mean, sd: Math.sqrt(squares / (n - 1)) }
}

/**
 * The median of values that count by their weights: the least value with half of `total` at or below it, or midway to
 * the next where that is exactly half. `pairs` holds a value and then its weight, and is reordered. `below` is the
 * weight of smaller values that it leaves out. NaN where the median is not among them.
 */
export function weightedMedian(pairs: Float64Array, below: number, total: number): number {
  // Weights that make exactly half on paper must do so after rounding.
  const [half, slack] = [total / 2, 1e-12 * total]
  if (below >= half - slack) return NaN
  let [from, to, next] = [0, pairs.length, NaN]
  for (let scatter = 0.5; from < to; scatter = (scatter + 0.618034) % 1) {
    const pivot = pairs[from + 2 * Math.floor((scatter * (to - from)) / 2)]
    const lower = partitionPairs(pairs, from, to, pivot, false)
    if (below + lower.weight >= half - slack) {
      ;[to, next] = [lower.end, pivot]
      continue
    }
    const equal = partitionPairs(pairs, lower.end, to, pivot, true)
    below += lower.weight + equal.weight
    from = equal.end
    if (below > half + slack) return pivot
    if (below < half - slack) continue
    for (let at = from; at < to; at += 2) if (!(pairs[at] >= next)) next = pairs[at]
    return (pivot + next) / 2
  }
  return NaN
}

/** `partition` for such pairs, which also adds up the weights of those that it moves to the front. */
function partitionPairs(
  pairs: Float64Array,
  from: number,
  to: number,
  bound: number,
  orEqual: boolean
): { end: number; weight: number } {
  let [end, weight] = [from, 0]
  for (let at = from; at < to; at += 2) {
    const value = pairs[at]
    const own = pairs[at + 1]
    pairs[at] = pairs[end]
    pairs[at + 1] = pairs[end + 1]
    pairs[end] = value
    pairs[end + 1] = own
    const moves = orEqual ? +(value <= bound) : +(value < bound)
    weight += moves * own
    end += 2 * moves
  }
  return { end, weight }
}
