import { checkpoint } from '@main/work/job'
import { sharedArray } from '@main/work/shared-array'
import type { RegressionSize } from '../kind'
import { cholesky, solve } from './cholesky'
import { type CrossProduct, crossProductOf, sameLevelsAs } from './cross-product'
import { address, clear, copyFrom, kernels, Loader, put } from './machine'
import { type MonthlyRows, widthOf } from './rows'

/** Writes a column's value for each row. Columns are read one at a time, so only their remainders are ever held. */
export type ReadColumn = (out: Float64Array) => void

export interface MonthlyDesign extends Omit<MonthlyRows, 'levels' | 'columns'> {
  /** The model's column for each level; −1 for a level that has none. */
  levelColumns: number[]
  /** The model's other columns. An intercept must be the first. */
  others: { column: number; read: ReadColumn }[]
  outcome: ReadColumn
  /** How many columns the model has. */
  size: number
  headline: number
  hasIntercept: boolean
}

/** A monthly model with all its columns but the levels made orthonormal, as X = ZR. The residual is Z's last column. */
export interface Decomposition extends RegressionSize {
  rows: MonthlyRows
  /** From `sameLevelsAs`. */
  sameAs: Int32Array
  /** The model's column at each position but the last; −1 for none. */
  columnAt: number[]
  /** The columns of R for the positions after the levels, and last the outcome's. For the levels, R is the identity. */
  triangle: Float64Array[]
  /** For each position, the square of a pivot that would be rounding error; Infinity where it is always redundant. */
  floors: Float64Array
  product: CrossProduct
  hasIntercept: boolean
  /** The first column too large to square, where the outcome comes last; −1 if there is none. */
  overflows: number
  /** The outcome's sum of squares about its effects or its mean. */
  totalSquares: number
}

const redundancyTolerance = 1e-10
/** The levels' cross-product is not orthonormal, so it keeps fewer digits. */
const levelTolerance = 1e-9

/** The period effects come before every other column, so a term that they explain is the redundant one, as in fixest. */
export function decompose(design: MonthlyDesign): Decomposition {
  const { first, cells, rootWeights, levelOf, levelColumns, others, size, headline, hasIntercept } = design
  const customers = first.length - 1
  const rows: MonthlyRows = { first, cells, rootWeights, levelOf, levels: levelColumns.length, columns: [] }
  const sameAs = sameLevelsAs(rows, sharedArray(Int32Array, customers))
  const floors = levelFloors(rows, levelColumns)
  const lower = cholesky(crossProductOf(rows, sameAs), Float64Array.from(floors))
  for (let level = 0; level < rows.levels; level++) if (lower[level][level] === 0) floors[level] = Infinity

  const columnAt = [...levelColumns]
  const triangle: Float64Array[] = []
  let overflows = -1
  for (const [place, { column, read }] of others.entries()) {
    checkpoint('Fitting the model', place / (others.length + 1))
    const { values, factors, length, left } = remainderOf(rows, lower, read)
    if (overflows < 0 && !Number.isFinite(length)) overflows = column
    if (!(left > redundancyTolerance * length)) continue
    for (let row = 0; row < values.length; row++) values[row] /= left
    rows.columns.push(values)
    triangle.push(Float64Array.of(...factors, left))
    columnAt.push(column)
    floors.push(((1e-13 * length) / left) ** 2)
  }
  const estimable = new Set(columnAt.filter((_, position) => floors[position] < Infinity))
  const redundant = Array.from({ length: size }, (_, column) => !estimable.has(column))
  const work = 4 * levelOf.length * (rows.columns.length + 3) ** 2
  const terms = { customers, headline, redundant, work, sameAs, columnAt, hasIntercept, overflows }
  return withResidual({ ...terms, rows, triangle, floors: Float64Array.of(...floors, 0) }, lower, design.outcome)
}

/** The same terms with another outcome. */
export function withOtherOutcome(known: Decomposition, outcome: ReadColumn): Decomposition {
  const { rows, triangle, product, floors } = known
  const terms = { ...known, rows: { ...rows, columns: rows.columns.slice(0, -1) }, triangle: triangle.slice(0, -1) }
  return withResidual(terms, cholesky(product, floors.subarray(0, rows.levels)), outcome)
}

function withResidual(
  terms: Omit<Decomposition, 'product' | 'totalSquares'>,
  lower: Float64Array[],
  outcome: ReadColumn
): Decomposition {
  const { values, factors, length, centred } = remainderOf(terms.rows, lower, outcome, terms.hasIntercept)
  const rows = { ...terms.rows, columns: [...terms.rows.columns, values] }
  return {
    ...terms,
    rows,
    triangle: [...terms.triangle, factors],
    product: crossProductOf(rows, terms.sameAs),
    overflows: terms.overflows < 0 && !Number.isFinite(length) ? terms.redundant.length : terms.overflows,
    totalSquares: centred
  }
}

function levelFloors({ levelOf, rootWeights }: MonthlyRows, levelColumns: number[]): number[] {
  const totals = new Float64Array(levelColumns.length)
  for (let row = 0; row < levelOf.length; row++) totals[levelOf[row]] += rootWeights ? rootWeights[row] ** 2 : 1
  return levelColumns.map((column, level) => (column < 0 ? Infinity : levelTolerance * totals[level]))
}

interface Remainder {
  /** What the effects and the columns so far leave of a column, and the factor of each position in the rest of it. */
  values: Float64Array
  factors: Float64Array
  /** The length of the column and of the remainder. */
  length: number
  left: number
  /** Its sum of squares once the effects are out, or its mean where that is asked for. */
  centred: number
}

function remainderOf(rows: MonthlyRows, lower: Float64Array[], read: ReadColumn, aboutMean = false): Remainder {
  const values = sharedArray(Float64Array, rows.levelOf.length)
  read(values)
  const loader = new Loader(rows)
  const factors = new Float64Array(widthOf(rows))

  /** A step of Gram and Schmidt's method. Adds to `factors` what it takes out, and returns the squares that are left. */
  function projectOut(prepare?: (from: number, to: number, run: number) => void): number {
    clear('sums', factors.length)
    loader.eachRun(values, (from, to, run) => {
      prepare?.(from, to, run)
      kernels.addRunProducts(from, to, run, address.sums)
    })
    const step = solve(lower, copyFrom('sums', factors.length), rows.levels)
    step.forEach((factor, position) => (factors[position] += factor))
    put('factors', step)
    let squares = 0
    loader.eachRun(values, (from, to, run) => {
      kernels.subtractRun(from, to, run, address.factors)
      squares += kernels.squaresOfRun(from, to, run)
    })
    return squares
  }

  let absorbed = 0
  clear('moments', 3)
  let left = projectOut((from, to, run) => {
    kernels.addMoments(from, to, run, address.moments)
    kernels.absorbRun(from, to, run)
    absorbed += kernels.squaresOfRun(from, to, run)
  })
  // Where most of a column cancels, what is left is mostly rounding error until it is projected once more.
  if (left < 1e-6 * absorbed) left = projectOut()
  const [squares, sum, total] = copyFrom('moments', 3)
  const centred = aboutMean ? squares - sum ** 2 / total : absorbed
  return { values, factors, length: Math.sqrt(squares), left: Math.sqrt(left), centred }
}
