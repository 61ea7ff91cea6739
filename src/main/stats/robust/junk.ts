import { type Basis, basisOf, unstoredBasis } from '../basis'
import type { Design, DesignColumn } from '../design'
import { median } from '../quantile'

const probedRows = 500

/** The median size of a column's entries that are not zero, from rows spread through the design; 0 if it meets none. */
export function typicalSize({ rows, rootWeights }: Design, column: DesignColumn): number {
  const stride = Math.ceil(rows.length / probedRows)
  const sizes = new Float64Array(probedRows)
  let found = 0
  for (let i = 0; i < rows.length; i += stride) {
    const size = Math.abs(column[rows[i]]) * (rootWeights ? rootWeights[i] : 1)
    if (size > 0) sizes[found++] = size
  }
  return found > 0 ? median(sizes.subarray(0, found)) : 0
}

/** How many times its column's typical size an entry may be before it costs the other rows their digits. */
const junkRatio = 1e4

/** Weights that shrink each row with a junk entry to ordinary size; nothing if no row has one. */
function tamingWeights(design: Design): Float64Array | undefined {
  const { rows, rootWeights } = design
  let weights: Float64Array | undefined
  for (const column of [...design.columns, design.outcome]) {
    const typical = typicalSize(design, column)
    if (typical === 0) continue
    for (let i = 0; i < rows.length; i++) {
      const size = Math.abs(column[rows[i]]) * (rootWeights ? rootWeights[i] : 1)
      if (size <= junkRatio * typical) continue
      weights ??= new Float64Array(rows.length).fill(1)
      weights[i] = Math.min(weights[i], (typical / size) ** 2)
    }
  }
  return weights
}

/** `bulkBasis` with no rows stored, for data so large that a second copy of it would matter. */
export const unstoredBulkBasis = (design: Design): Basis => unstoredBasis(design, tamingWeights(design))

/**
 * A basis that suits the bulk of the rows, for estimators that look past the rest: one entry of 1e15 leaves an
 * ordinary basis unable to tell the other rows apart. `ordinary` is returned if it will do.
 */
export function bulkBasis(design: Design, ordinary?: Basis): Basis {
  const weights = tamingWeights(design)
  return !weights && ordinary ? ordinary : basisOf(design, weights)
}
