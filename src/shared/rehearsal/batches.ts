const sizes = { first: 8, most: 128 }

/** Runs are made in batches that double in size, so that a first picture comes soon and later ones seldom. */
export function batchesUpTo(runs: number): { first: number; count: number }[] {
  const batches: { first: number; count: number }[] = []
  for (let first = 0; first < runs; first += batches[batches.length - 1].count) {
    batches.push({ first, count: Math.min(runs - first, sizes.most, Math.max(sizes.first, first)) })
  }
  return batches
}
