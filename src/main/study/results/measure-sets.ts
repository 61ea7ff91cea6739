import type { Part } from '@main/import/combine'

/** Beyond this, two groups' claims leave each rate over twice as uncertain as it would be alone. */
const mostCorrelation = 0.9

function correlation(a: Float64Array, b: Float64Array): number {
  const [meanA, meanB] = [a, b].map((values) => values.reduce((sum, value) => sum + value, 0) / values.length)
  let [ab, aa, bb] = [0, 0, 0]
  for (let i = 0; i < a.length; i++) {
    ab += (a[i] - meanA) * (b[i] - meanB)
    aa += (a[i] - meanA) ** 2
    bb += (b[i] - meanB) ** 2
  }
  return ab / Math.sqrt(aa * bb)
}

/** The parts in sets: any two whose claims rise and fall together are in one. */
export function setsOf(parts: Part[], claims: Map<Part, Float64Array>): Part[][] {
  const areTogether = (a: Part, b: Part): boolean =>
    correlation(claims.get(a) as Float64Array, claims.get(b) as Float64Array) > mostCorrelation
  return parts.reduce<Part[][]>((sets, part) => {
    const joined = sets.filter((set) => set.some((other) => areTogether(other, part)))
    return [...sets.filter((set) => !joined.includes(set)), [...joined.flat(), part]]
  }, [])
}
