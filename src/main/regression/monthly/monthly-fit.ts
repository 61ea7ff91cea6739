import { type Basis, basisOf } from '@main/stats/basis'
import type { Diagnostics } from '@main/stats/diagnostics'
import type { ErrorKind } from '@main/stats/errors'
import { indicesUpTo } from '@main/stats/random'
import { refit } from '@main/stats/refit'
import { robustCoefficients, type RobustFit, robustFit, type RobustOptions } from '@main/stats/robust/robust-fit'
import type { Buffers, Weighting } from '@main/stats/weighting'
import { checkpoint } from '@main/work/job'
import { sharedArray } from '@main/work/shared-array'
import type { Changes, CustomerFit, Goodness, PartialRegression, Points } from '../fit'
import { customerPoints } from './customer-points'
import type { Decomposition } from './decompose'
import { CustomerDeletions } from './deletions'
import { Loader } from './machine'
import { PointDiagnostics, withoutPointless } from './point-diagnostics'
import { dot } from './rows'
import type { Solution } from './solution'

/** How many rows or cells the copies in a fit have, where customer i has those from `first[i]` up to `first[i + 1]`. */
function countOf(first: Int32Array, { weights, counts }: Weighting): number {
  let count = 0
  for (let i = 0; i < weights.length; i++)
    count += +(weights[i] > 0) * (counts ? counts[i] : 1) * (first[i + 1] - first[i])
  return count
}

export class MonthlyFit implements CustomerFit {
  readonly coefficients: Float64Array
  readonly rank: number
  readonly rows: number
  readonly freedom: number
  /** How many customer effects it absorbs. */
  private readonly effects: number
  private knownPoints?: PartialRegression
  private knownBasis?: Basis
  private diagnosed?: Diagnostics
  private knownWithout?: Float64Array
  private readonly knownErrors: Partial<Record<ErrorKind, Float64Array>> = {}

  constructor(
    private readonly regression: Decomposition,
    private readonly solution: Solution,
    readonly weighting: Weighting,
    private readonly buffers: Buffers
  ) {
    const { first, cells } = regression.rows
    this.rows = countOf(first, weighting)
    this.effects = cells ? countOf(cells.first, weighting) : 0
    this.coefficients = solution.coefficients
    this.rank = solution.rank
    // Rows that the model fits exactly say nothing of its errors, however many customers they belong to.
    this.freedom = this.residualFreedom > 1 ? weighting.n - 1 : 0
  }

  private get residualFreedom(): number {
    return this.rows - this.effects - this.rank
  }

  get points(): Points {
    return { design: this.pointBasis.design, columns: [this.regression.headline] }
  }

  private get headlinePoints(): PartialRegression {
    return (this.knownPoints ??= this.pointsOf(this.regression.headline, this.weighting.weights))
  }

  private get pointBasis(): Basis {
    const { x, y } = this.headlinePoints
    return (this.knownBasis ??= basisOf({ rows: indicesUpTo(x.length), columns: [x], outcome: y }))
  }

  get diagnostics(): Diagnostics {
    const { weighting, buffers, regression } = this
    return (this.diagnosed ??= new PointDiagnostics(this.pointBasis, weighting, buffers, regression.lopsided))
  }

  changed(weighting: Weighting, buffers: Buffers, changes: Changes): CustomerFit {
    const solution = this.solution.changed(changes, () => weighting.totals)
    return new MonthlyFit(this.regression, solution, weighting, buffers)
  }

  errors(kind: ErrorKind): Float64Array {
    return (this.knownErrors[kind] ??= this.errorsOf(kind, (shifts) => shifts).map((se, column) =>
      Number.isNaN(this.coefficients[column]) ? NaN : se
    ))
  }

  /** The clustered errors of any linear function of the coefficients. */
  errorsOf(kind: ErrorKind, linear: (coefficients: Float64Array) => Float64Array): Float64Array {
    const { weights, counts, totals } = this.weighting
    const { headline } = this.regression
    const deletions = new CustomerDeletions(this.regression, this.solution, totals)
    const isJackknife = kind === 'hc3'
    const without = isJackknife ? new Float64Array(weights.length).fill(this.coefficients[headline]) : undefined
    const squares = new Float64Array(linear(this.coefficients).length)
    for (let i = 0; i < weights.length; i++) {
      if (i % 1024 === 0) checkpoint('Working out clustered errors', i / weights.length)
      if (weights[i] === 0) continue
      const shifts = isJackknife ? deletions.exact(i, weights[i]) : deletions.approximate(i, weights[i])
      if (without) without[i] -= shifts[headline]
      const changes = linear(shifts)
      // As at a leverage of 1, a customer who alone carries a coefficient adds nothing to its error.
      for (let j = 0; j < squares.length; j++) squares[j] += (counts?.[i] ?? 1) * (changes[j] * changes[j] || 0)
    }
    this.knownWithout ??= without
    return squares.map((sum) => Math.sqrt(this.errorFactor(kind) * sum))
  }

  headlineError(kind: ErrorKind): number {
    if (kind === 'hc3') return this.errors(kind)[this.regression.headline]
    const { x, y, slope } = this.headlinePoints
    const { weights, totals } = this.weighting
    let [scores, squares] = [0, 0]
    for (let i = 0; i < x.length; i++) {
      scores += totals[i] * weights[i] * (x[i] * (y[i] - slope * x[i])) ** 2
      squares += totals[i] * x[i] * x[i]
    }
    return Math.sqrt(this.errorFactor(kind) * scores) / squares
  }

  /** The jackknife's, or Stata's and fixest's, which count all the effects as one coefficient. */
  private errorFactor(kind: ErrorKind): number {
    const { n } = this.weighting
    if (kind === 'hc3') return (n - 1) / n
    return (n / (n - 1)) * ((this.rows - 1) / (this.rows - this.rank - Math.min(1, this.effects)))
  }

  withoutEach(): Float64Array {
    this.errors('hc3')
    return this.knownWithout as Float64Array
  }

  residuals(): Float64Array {
    const { x, y, slope } = this.pointsOf(this.regression.headline)
    return y.map((value, i) => value - slope * x[i])
  }

  partial(column: number): PartialRegression {
    const { weights } = this.weighting
    const { x, y, slope } = column === this.regression.headline ? this.headlinePoints : this.pointsOf(column, weights)
    const weighted = (values: Float64Array): Float64Array => values.map((value, i) => value * Math.sqrt(weights[i]))
    return { x: weighted(x), y: weighted(y), slope }
  }

  /** At a weight of 1, on shared memory. Those whom `weights` leave out are at the origin. */
  private pointsOf(column: number, weights?: Float64Array): PartialRegression {
    const [x, y] = [0, 1].map(() => sharedArray(Float64Array, this.regression.customers))
    const slope = this.coefficients[column]
    if (Number.isNaN(slope)) return { x, y, slope }
    customerPoints(this.regression, this.solution, column, { x, r: y }, weights)
    for (let i = 0; i < x.length; i++) y[i] += slope * x[i]
    return { x, y, slope }
  }

  misses(): Float64Array {
    const { customers, rows } = this.regression
    const misses = new Float64Array(rows.levelOf.length)
    return new Loader(rows).combine(indicesUpTo(customers), this.solution.residualFactors, misses)
  }

  goodness(): Goodness {
    const { totalSquares, hasIntercept } = this.regression
    const { residualSquares } = this.solution
    const share = totalSquares > 0 ? residualSquares / totalSquares : NaN
    const totalFreedom = this.rows - this.effects - Number(hasIntercept)
    return {
      sigma: Math.sqrt(residualSquares / this.residualFreedom),
      rSquared: 1 - share,
      adjustedRSquared: 1 - (share * totalFreedom) / this.residualFreedom
    }
  }

  /** Period effects are meant to overlap with the weather, so what they explain of a column is not counted. */
  inflation(): number[] {
    const { rows, triangle, columnAt, redundant, hasIntercept } = this.regression
    const from = rows.levels + Number(hasIntercept)
    return redundant.map((_, column) => {
      const position = columnAt.indexOf(column)
      if (position < from) return NaN
      const own = triangle[position - rows.levels].subarray(from)
      return dot(own, own) / this.solution.partialOf(column).squares
    })
  }

  robust(options: RobustOptions): RobustFit {
    const { x } = this.headlinePoints
    const robust = robustFit(this.pointBasis, withoutPointless(this.weighting, x), options)
    // A customer with no point has no say in the headline, and is not thereby removed.
    for (let i = 0; i < x.length; i++) if (x[i] === 0 && this.weighting.weights[i] > 0) robust.weights[i] = 1
    const alone = ([value]: Float64Array): Float64Array =>
      this.coefficients.map((_, column) => (column === this.regression.headline ? value : NaN))
    return { ...robust, coefficients: alone(robust.coefficients), se: alone(robust.se) }
  }

  robustCoefficients(options: RobustOptions): Float64Array {
    const weighting = withoutPointless(this.weighting, this.headlinePoints.x)
    const [slope] = robustCoefficients(this.pointBasis, weighting, options, refit(this.pointBasis, weighting.totals))
    return this.coefficients.with(this.regression.headline, slope)
  }
}
