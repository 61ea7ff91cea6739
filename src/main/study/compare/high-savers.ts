import type { HighSavers } from '@shared/queries/compare'
import { cacheByFit, indicesOf, type Study } from '../study'

const directions = cacheByFit<Float64Array>(1)

/** By index: 1 for a customer who saved more than the full fit expects, and −1 for one who saved less. */
function directionsOf({ fit, headline, plan, sample }: Study): Float64Array {
  // A month's point speaks of its pull on the answer, and a comparison customer who saves pulls the other way.
  const mirror = (i: number): number => (plan.panel && !sample.sides?.tookPart[i] ? -1 : 1)
  return fit.residuals().map((residual, i) => Math.sign(residual * headline.scale) * mirror(i))
}

/**
 * The share of each side that a scenario removes as high savers. Noise is the same on both sides, so an excess among
 * participants, beyond chance and beyond any excess of low savers, is savings. Undefined without both sides.
 */
export function highSaversOf(study: Study, treatedRows: Int32Array): HighSavers | undefined {
  const { sides } = study.sample
  if (!sides?.comparison || !sides.participants || treatedRows.length === 0) return undefined
  const direction = directions(study, null, () => directionsOf(study))
  const [comparison, participants] = [sides.comparison, sides.participants].map((size) => ({ size, high: 0, low: 0 }))
  for (const i of indicesOf(study.sample, treatedRows)) {
    const side = sides.tookPart[i] ? participants : comparison
    side[direction[i] > 0 ? 'high' : 'low']++
  }
  const [ours, theirs] = [participants, comparison].map(({ size, high, low }) => {
    const net = (high - low) / size
    return { share: high / size, net, variance: ((high + low) / size - net ** 2) / size }
  })
  const removesSavings =
    ours.share > theirs.share && ours.net - theirs.net > 2 * Math.sqrt(ours.variance + theirs.variance)
  return { participants: ours.share, comparison: theirs.share, removesSavings }
}
