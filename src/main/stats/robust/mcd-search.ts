import { checkpoint } from '@main/work/job'
import { refuse } from '@shared/problems'
import type { Basis } from '../basis'
import { type DesignColumn, subsetOf } from '../design'
import { select } from '../quantile'
import { drawInto, indicesUpTo, type Random } from '../random'
import { bulkBasis } from './junk'
import { type Cloud, cloudOf, squaredDistances } from './mcd-cloud'

const effort = {
  starts: 1000,
  refinements: 2,
  finalists: 25,
  mostSteps: 200,
  subsample: 1500,
  rowsOfFinalists: 250_000
}
const label = 'Measuring robust distances'

/** The half of the rows with the smallest covariance determinant, by Rousseeuw and Van Driessen's FAST-MCD. */
export function tightestHalf(basis: Basis, q: number, random: Random): Cloud {
  const n = basis.design.rows.length
  const few = n > 2 * effort.subsample ? subsampleOf(basis, Math.max(effort.subsample, 10 * q), random) : basis
  const [nextStart, concentrate] = [randomStarts(few, q, random), concentrating(few, q)]
  let finalists: Cloud[] = []
  for (let start = 0; start < effort.starts; start++) {
    checkpoint(label, start / effort.starts)
    finalists = bestOf([...finalists, concentrate(nextStart(), effort.refinements)], effort.finalists)
  }
  finalists = finalists.map((cloud) => concentrate(cloud, effort.mostSteps))
  if (few === basis) return bestOf(finalists, 1)[0]
  const finish = concentrating(basis, q)
  const onAllRows = ({ fit, ...cloud }: Cloud): Cloud => {
    const unstored = { ...fit.basis, design: basis.design, tiles: undefined }
    return finish({ ...cloud, fit: { ...fit, basis: unstored } }, effort.mostSteps)
  }
  return bestOf(bestOf(finalists, Math.ceil(effort.rowsOfFinalists / n)).map(onAllRows), 1)[0]
}

const bestOf = (clouds: Cloud[], count: number): Cloud[] =>
  clouds.sort((a, b) => a.logDeterminant - b.logDeterminant).slice(0, count)

function subsampleOf({ design }: Basis, size: number, random: Random): Basis {
  const order = indicesUpTo(design.rows.length)
  return bulkBasis(
    subsetOf(
      design,
      Int32Array.from({ length: size }, (_, place) => drawInto(random, order, place))
    )
  )
}

/** Clouds of q + 1 random rows, or of as many more as it takes to leave a plane. */
function randomStarts(basis: Basis, q: number, random: Random): () => Cloud {
  const order = indicesUpTo(basis.design.rows.length)
  const isMember = new Float64Array(order.length)
  return () => {
    isMember.fill(0)
    for (let place = 0; place < order.length; place++) {
      isMember[drawInto(random, order, place)] = 1
      const cloud = place >= q && cloudOf(basis, isMember)
      if (cloud) return cloud
    }
    return refuse('mapFlat')
  }
}

/** Steps from a cloud to the half of the rows nearest it, which never has a larger determinant, until it rests. */
function concentrating(basis: Basis, q: number): (cloud: Cloud, steps: number) => Cloud {
  const n = basis.design.rows.length
  const half = Math.floor((n + q + 1) / 2)
  const [distances, isMember] = [new Float64Array(n), new Float64Array(n)]
  return (cloud, steps) => {
    for (let step = 0, last = Infinity; step < steps; step++) {
      isMember.set(squaredDistances(cloud, distances))
      const edge = select(isMember, half - 1)
      let placesLeft = half
      for (let i = 0; i < n; i++) placesLeft -= isMember[i] = +(distances[i] < edge)
      for (let i = distances.indexOf(edge); placesLeft > 0; i = distances.indexOf(edge, i + 1))
        placesLeft -= isMember[i] = 1
      cloud = cloudOf(basis, isMember) ?? refuse('mapFlat')
      if (last - cloud.logDeterminant < 1e-8) break
      last = cloud.logDeterminant
    }
    return cloud
  }
}

/** For one variable the tightest half is a run of the sorted values, so every run is tried. Gives 1 for its members. */
export function tightestRun(rows: Int32Array, column: DesignColumn, half: number): Float64Array {
  const values = new Float64Array(rows.length).map((_, i) => column[rows[i]])
  const sorted = values.slice().sort()
  // Every run holds this value. Sums that go outward from it are not spoiled by junk outside the run.
  const centre = half - 1
  const [sums, squares] = [new Float64Array(rows.length), new Float64Array(rows.length)]
  for (const direction of [-1, 1]) {
    for (let i = centre + direction; i >= 0 && i < rows.length; i += direction) {
      sums[i] = sums[i - direction] + (sorted[i] - sorted[centre])
      squares[i] = squares[i - direction] + (sorted[i] - sorted[centre]) ** 2
    }
  }
  let [best, least] = [0, Infinity]
  for (let first = 0, last = centre; last < rows.length; first++, last++) {
    const spread = squares[first] + squares[last] - (sums[first] + sums[last]) ** 2 / half
    if (spread < least) [best, least] = [first, spread]
  }
  const [low, high] = [sorted[best], sorted[best + centre]]
  let lowsLeft = Math.min(half, sorted.lastIndexOf(low) + 1 - best)
  let highsLeft = best + half - sorted.indexOf(high)
  return values.map(
    (value) => +(value === low ? lowsLeft-- > 0 : value === high ? highsLeft-- > 0 : value > low && value < high)
  )
}
