import { type Basis, basisRow, levelCount, tiledPart } from '../basis'
import { drawInto, indicesUpTo, type Random } from '../random'

/** A row adds nothing new if what is left of it is under this share of its length. */
const dependent = 1e-7

/**
 * Makes random starts: the residual factors of a plane through as many rows as there are coefficients. Rows are
 * taken in random order and passed over if they add nothing new, so a rare dummy never makes a start singular
 * (Koller and Stahel's nonsingular subsampling). Each start overwrites the last.
 */
export function exactStarts(basis: Basis, random: Random): () => Float64Array {
  const [tiled, levels, { absorbed }] = [tiledPart(basis), levelCount(basis), basis]
  const size = tiled.redundant.length
  const order = indicesUpTo(basis.design.rows.length)
  const [row, anchorRow] = [new Float64Array(size + 1), new Float64Array(size + 1)]
  const factors = new Float64Array(levels + size + 1)
  const plane = factors.subarray(levels)
  const directions = tiled.redundant.map(() => new Float64Array(size + 1))
  const unit = (direction: Float64Array, j: number): Float64Array => direction.fill(0).fill(1, j, j + 1)
  const levelsPresent = new Set(absorbed?.levels).size
  /** For each absorbed level, the first of its rows to be taken. The level's own constant puts that on the plane. */
  const anchors = new Int32Array(levels)

  function along(direction: Float64Array): number {
    let sum = 0
    for (let j = 0; j <= size; j++) sum += direction[j] * row[j]
    return sum
  }

  /** Tilts the plane to pass through a row too, using up one of the ways in which it is still `free` to. */
  function passThrough(index: number, free: Float64Array[]): void {
    basisRow(tiled, index, row)
    let [best, pivot, squares] = [0, 0, 0]
    for (let j = 0; j < size; j++) if (!tiled.redundant[j]) squares += row[j] * row[j]
    if (absorbed) {
      const [{ entries }, anchor] = [absorbed, anchors[absorbed.levels[index]]]
      squares += entries[index] ** 2
      basisRow(tiled, anchor, anchorRow)
      for (let j = 0; j <= size; j++) row[j] -= (anchorRow[j] * entries[index]) / entries[anchor]
    }
    for (let k = 0; k < free.length; k++) {
      const entry = along(free[k])
      if (Math.abs(entry) <= Math.abs(pivot)) continue
      best = k
      pivot = entry
    }
    if (pivot * pivot <= dependent * dependent * squares) return
    const [tilt] = free.splice(best, 1)
    for (const direction of [plane, ...free]) {
      const amount = along(direction) / pivot
      for (let j = 0; j < size; j++) direction[j] -= amount * tilt[j]
    }
  }

  return () => {
    unit(plane, size)
    anchors.fill(-1)
    const free = tiled.redundant.flatMap((redundant, j) => (redundant ? [] : [unit(directions[j], j)]))
    for (let place = 0, unanchored = levelsPresent; place < order.length && free.length + unanchored > 0; place++) {
      const index = drawInto(random, order, place)
      if (absorbed && anchors[absorbed.levels[index]] < 0) {
        anchors[absorbed.levels[index]] = index
        unanchored--
      } else if (free.length > 0) passThrough(index, free)
    }
    anchors.forEach((anchor, level) => {
      if (!absorbed || anchor < 0) return
      basisRow(tiled, anchor, row)
      factors[level] = -along(plane) / absorbed.entries[anchor]
    })
    return factors
  }
}
