import { sharedArray } from '@main/work/shared-array'
import type { Basis } from './basis'
import { type Category, type Design, type DesignColumn, widthOf } from './design'

/**
 * A basis that starts with a category's levels. They are orthogonal as they stand, and a row has one entry among them,
 * so a pass over the rows costs little more with 150 levels than with none.
 */
export interface Absorbed extends Omit<Category, 'levels'> {
  /** The rest of the basis: that of the other columns and the outcome, each less its mean in the row's level. */
  within: Basis
  /** The design's column for each column of `within`. */
  others: number[]
  /** By index, the row's level and its entry there. */
  levels: Uint8Array
  entries: Float64Array
}

/** With fewer levels, plain columns are as quick. */
const fewestLevels = 8

/** A column that the others explain to within this share of its length is too near redundant to take out of turn. */
const nearRedundant = 1e-6

/** The category of a design's 0/1 columns in these places, which take in the intercept if there is one. */
export function categoryOf(all: DesignColumn[], columns: number[], hasIntercept: boolean): Category | undefined {
  if (columns.length < fewestLevels) return undefined
  const levels = sharedArray(Uint8Array, all[0].length)
  for (let level = 1; level < columns.length; level++) {
    const column = all[columns[level]]
    for (let row = 0; row < levels.length; row++) levels[row] += level * column[row]
  }
  return { levels, columns, hasIntercept }
}

/** Nothing where some other column may be redundant: the order of the columns then decides which. */
export function absorbedBasis(
  design: Design,
  { levels: levelOfRow, columns, hasIntercept }: Category,
  weights: Float64Array | undefined,
  decompose: (design: Design, weights?: Float64Array) => Basis
): Basis | undefined {
  const { rows, rootWeights, outcome } = design
  const [count, width] = [columns.length, widthOf(design)]
  const [levels, entries] = [sharedArray(Uint8Array, rows.length), sharedArray(Float64Array, rows.length)]
  const totals = new Float64Array(count)
  // `entries` holds the rows' whole weights until the means are taken.
  for (let i = 0; i < rows.length; i++) {
    levels[i] = levelOfRow[rows[i]]
    entries[i] = (rootWeights ? rootWeights[i] ** 2 : 1) * (weights ? weights[i] : 1)
    totals[levels[i]] += entries[i]
  }
  const others = [...design.columns.keys()].filter((column) => !columns.includes(column))
  const terms = others.map((column) => design.columns[column])
  const means = [...terms, outcome].map((source) => {
    const sums = new Float64Array(count)
    for (let i = 0; i < rows.length; i++) sums[levels[i]] += entries[i] * source[rows[i]]
    return sums.map((sum, level) => sum / totals[level] || 0)
  })
  const roots = totals.map((total) => Math.sqrt(total) || 1)
  for (let i = 0; i < rows.length; i++) entries[i] = (rootWeights ? rootWeights[i] : 1) / roots[levels[i]]

  const within = decompose({ rows, rootWeights, outcome, columns: terms, less: { levels: levelOfRow, means } }, weights)
  const triangle = new Float64Array(width * width)
  const lengths = new Float64Array(width)
  columns.forEach((column, level) => {
    triangle[level * width + level] = roots[level]
    lengths[column] = Math.sqrt(totals[level])
    means.forEach((mean, j) => (triangle[level * width + count + j] = roots[level] * mean[level]))
  })
  if (hasIntercept) lengths[columns[0]] = Math.hypot(...totals.map(Math.sqrt))
  for (const [j, column] of [...others, width - 1].entries()) {
    const row = within.triangle.subarray(j * means.length, (j + 1) * means.length)
    triangle.set(row, (count + j) * width + count)
    lengths[column] = Math.hypot(within.lengths[j], ...means[j].map((mean, level) => roots[level] * mean))
    const isSound = !within.redundant[j] && Math.abs(row[j]) > nearRedundant * lengths[column]
    if (j < others.length && !isSound) return undefined
  }
  const absorbed = { within, others, levels, entries, columns, hasIntercept }
  const present = new Float64Array(width - 1).map((_, j) => (totals[j] === 0 ? NaN : 0))
  return { design, triangle, lengths, absorbed, redundant: Array.from(inDesignOrder(absorbed, present), Number.isNaN) }
}

/**
 * The level that the intercept stands for. Where the first has no rows, the other levels add up to the intercept, and
 * so the last of them is the redundant column.
 */
export const referenceLevel = ({ columns }: Absorbed, isPresent: (level: number) => boolean): number =>
  isPresent(0) ? 0 : columns.findLastIndex((_, level) => isPresent(level))

/** The design's coefficients, from each level's own constant (NaN where it has no rows) and the other slopes. */
export function inDesignOrder(absorbed: Absorbed, solution: Float64Array): Float64Array {
  const { columns, others, hasIntercept } = absorbed
  const coefficients = new Float64Array(solution.length)
  others.forEach((column, j) => (coefficients[column] = solution[columns.length + j]))
  const reference = referenceLevel(absorbed, (level) => !Number.isNaN(solution[level]))
  const intercept = hasIntercept ? solution[reference] : 0
  columns.forEach((column, level) => (coefficients[column] = solution[level] - intercept))
  if (hasIntercept && reference >= 0) {
    coefficients[columns[reference]] = NaN
    coefficients[columns[0]] = intercept
  }
  return coefficients
}

/** The other way round. NaN counts as 0. */
export function inBasisOrder({ columns, others, hasIntercept }: Absorbed, coefficients: ArrayLike<number>): number[] {
  const solution = [...columns, ...others].map((column) => coefficients[column] || 0)
  for (let level = 1; hasIntercept && level < columns.length; level++) solution[level] += solution[0]
  return solution
}
