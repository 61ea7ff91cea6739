import { below, drawInto, indicesUpTo, type Random, uniform } from './random'

/** Rows that are drawn together, and apart from others. A *unit* is a row, or a set of rows that is taken whole. */
export interface Units {
  /** By index, the row's unit. They are numbered one stratum after another. */
  of: Int32Array
  /** Each stratum's number of units, and the share of its population that the sample has; 0 if that is unknown. */
  strata: { size: number; sampled: number }[]
}

/** How a bootstrap draws. */
export interface Resampling {
  /** The size of a subsample; without it, cases are drawn. */
  size?: number
  /** Without them, each row is a unit, and all are one stratum. */
  units?: Units
}

/** Writes how many copies of each row one draw has. */
export function draw(random: Random, counts: Float64Array, { size, units }: Resampling): void {
  if (!units) return size === undefined ? drawCases(random, counts) : drawSubsample(random, counts, size)
  const ofUnits = new Float64Array(counts.length)
  let first = 0
  for (const stratum of units.strata) {
    const own = ofUnits.subarray(first, first + stratum.size)
    first += stratum.size
    if (size !== undefined) drawSubsample(random, own, subsampleSize(random, stratum, size / counts.length))
    else if (stratum.sampled > 0) drawFinite(random, own, stratum.sampled)
    else drawCases(random, own)
  }
  for (let i = 0; i < counts.length; i++) counts[i] = ofUnits[units.of[i]]
}

/** As many draws with replacement as there are rows. */
export function drawCases(random: Random, counts: Float64Array): void {
  const n = counts.length
  counts.fill(0)
  for (let draw = 0; draw < n; draw++) counts[below(random, n)]++
}

/** Writes 1 for `size` different rows and 0 for the rest. It picks whichever of the two sets is smaller. */
export function drawSubsample(random: Random, counts: Float64Array, size: number): void {
  const n = counts.length
  const mark = +(size <= n / 2)
  counts.fill(1 - mark)
  for (let left = Math.min(size, n - size); left > 0;) {
    const index = below(random, n)
    left -= +(counts[index] !== mark)
    counts[index] = mark
  }
}

/**
 * Cases from a finite population: in each of some random pairs, one row takes the other's place. The size stays n,
 * and Σ(count − 1)² is n(1 − f) on average, which gives a total exactly the variance that the formula has.
 */
function drawFinite(random: Random, counts: Float64Array, sampled: number): void {
  const n = counts.length
  const [wanted, mostPairs] = [n * (1 - sampled), Math.floor(n / 2)]
  const pairs = Math.min(mostPairs, Math.floor(wanted / 2 + uniform(random)))
  const order = indicesUpTo(n)
  counts.fill(1)
  for (let place = 0; place < 2 * pairs; place++) counts[drawInto(random, order, place)] = place % 2 === 0 ? 2 : 0
  // With n odd, the pairs can fall short. The row left over then sometimes gives way too, which adds 4 to that sum.
  if (mostPairs > 0 && uniform(random) < (wanted - 2 * mostPairs) / 4) {
    counts[order[n - 1]] = 0
    counts[order[0]] = 3
  }
}

/**
 * The mean of m in n varies as 1/m − 1/n. That should be 1 − f times what it is with a plain `fraction` of the rows,
 * so m is one of the two whole numbers about the size that does it, with the chances that make it so on average.
 */
function subsampleSize(random: Random, { size, sampled }: Units['strata'][number], fraction: number): number {
  const inverse = (1 + ((1 - sampled) * (1 - fraction)) / fraction) / size
  const fewer = Math.min(size, Math.max(1, Math.floor(1 / inverse)))
  const chanceOfMore = (1 / fewer - inverse) / (1 / fewer - 1 / (fewer + 1))
  return Math.min(size, fewer + +(uniform(random) < chanceOfMore))
}
