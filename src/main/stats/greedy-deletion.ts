import { checkpoint } from '@main/work/job'
import type { Basis } from './basis'
import { Downdate, type DeletionTerms } from './downdate'
import { fullLeverage, type Influence, influenceOf, sensitivitiesOf } from './influence'
import { refit } from './refit'
import { Shortlister } from './shortlist'
import { scratchFor, startingWeighting } from './weighting'

export interface Search {
  basis: Basis
  column: number
  target: number
  /** The most rows to remove. */
  limit: number
  /** Indices that may not be removed. */
  kept: Int32Array
}

export interface Deletions {
  reached: boolean
  removed: number[]
  /** The coefficient after each removal. */
  path: number[]
}

const label = 'Searching for the customers who carry the result'

/** A list this short is read whole for every removal. */
const shortEnough = 64

/**
 * Removes the row that moves a coefficient furthest toward a target, refits, and repeats. Between full refits it
 * follows only a shortlist, and a shortlist of that, and so on, each for as long as a bound proves that no other row
 * could be the next to go.
 */
export function greedyDeletions({ basis, column, target, limit, kept }: Search): Deletions {
  const { length } = basis.design.rows
  const buffers = scratchFor(length)
  const weighting = startingWeighting(buffers)
  let fit = refit(basis)
  const direction = Math.sign(target - fit.coefficients[column])
  const [removed, path]: number[][] = [[], []]
  const reaches = (coefficient: number): boolean => direction * (coefficient - target) >= 0
  const isOver = (coefficient: number): boolean => reaches(coefficient) || removed.length >= limit
  const shortlisters: Shortlister[] = []
  const shortlisterAt = (depth: number): Shortlister =>
    (shortlisters[depth] ??= new Shortlister(direction, buffers('bounds'), buffers('copies')))

  /** From one full refit to the next. False if no row is left that would help. */
  function round(influence: Influence): boolean {
    const terms = { ...influence, sensitivity: sensitivitiesOf(influence, column).sensitivity }
    const best = bestOfAll(terms, direction, kept)
    if (best < 0) return false
    const { chosen, others } = shortlisterAt(0).draw(terms, length)
    const indices = chosen.includes(best) ? chosen : [...chosen, best]
    const downdate = new Downdate(influence, terms.sensitivity, indices, column)

    function remove(place: number): boolean {
      if (place < 0) return false
      downdate.remove(place)
      removed.push(indices[place])
      path.push(downdate.coefficient)
      weighting.weights[indices[place]] = 0
      weighting.n--
      return true
    }

    /** Removes the best of these rows while it gains more than `bar`, which no other row does while `holds`. */
    function follow(places: number[], bar: number, holds: () => boolean, depth: number): void {
      const shortlister = shortlisterAt(depth)
      while (holds()) {
        const [before, drift] = [removed.length, downdate.watch()]
        if (places.length > shortEnough) {
          checkpoint(label, removed.length / limit)
          const { chosen, others } = shortlister.draw(downdate.terms(places, terms), places.length)
          const fewer = chosen.map((position) => places[position])
          follow(fewer, Math.max(bar, others), () => shortlister.allows(drift()) && holds(), depth + 1)
          if (bar >= others && shortlister.allows(drift())) return
        }
        if (removed.length === before && !remove(downdate.best(places, direction, bar))) return
        if (holds() || !shortlister.allows(drift())) shortlister.learn(drift())
      }
    }

    const drift = downdate.watch()
    const holds = (): boolean =>
      shortlisterAt(0).allows(drift()) && downdate.squaresToSpare > 0 && !isOver(downdate.coefficient)
    remove(indices.indexOf(best))
    follow([...indices.keys()], others, holds, 1)
    shortlisterAt(0).learn(drift())
    return true
  }

  while (!isOver(fit.coefficients[column])) {
    checkpoint(label, removed.length / limit)
    const influence = influenceOf(fit, weighting, buffers)
    if (influence.exact || !round(influence)) break
    fit = refit(basis, weighting.weights)
    path[path.length - 1] = fit.coefficients[column]
  }
  return { reached: reaches(fit.coefficients[column]), removed, path }
}

/** The row that gains most, or −1. Those that may not go, or have gone, get a residual of NaN. */
function bestOfAll(
  { residual: e, sensitivity, leverage: h }: DeletionTerms,
  direction: number,
  kept: Int32Array
): number {
  for (const index of kept) e[index] = NaN
  let [best, bestGain] = [-1, 0]
  for (let i = 0; i < e.length; i++) {
    if (h[i] === 0 || h[i] > fullLeverage) e[i] = NaN
    const gain = (-direction * sensitivity[i] * e[i]) / (1 - h[i])
    if (gain > bestGain) [best, bestGain] = [i, gain]
  }
  return best
}
