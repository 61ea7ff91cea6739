import type { Decomposition } from './decompose'
import { addProducts, combine, customerBuffer, dot } from './rows'
import type { Solution } from './solution'

/** A customer who holds more than this share of some column is deleted by refitting, not by the series. */
const largeShare = 0.02
/** The series stops once its next term would be under this share of its first. */
const negligible = 1e-9
/** Terms that shrink more slowly than this mean a large leverage after all. */
const slowRatio = 0.2

/**
 * b − b₍g₎, for one copy of one customer g at a time. With A = ZᵀZ and A_g the customer's part of it, that is
 * (A − A_g)⁻¹Z_gᵀe_g = Σ (A⁻¹A_g)ᵏ·A⁻¹Z_gᵀe_g. A_g is tiny beside A in a large study, so two terms are then enough.
 * Results go by column of the model, are NaN where a coefficient is lost, and last until the next call.
 */
export class CustomerDeletions {
  private readonly inverse: Float64Array[]
  private readonly values: Float64Array
  private readonly sums: Float64Array
  private readonly term: Float64Array
  private readonly shift: Float64Array
  private readonly byColumn: Float64Array

  constructor(
    private readonly decomposition: Decomposition,
    private readonly solution: Solution,
    /** Each customer's weight in the solution, all copies together. */
    private readonly totals: Float64Array
  ) {
    this.inverse = solution.inverse()
    this.values = customerBuffer(decomposition.rows)
    this.sums = new Float64Array(solution.size)
    this.term = new Float64Array(solution.size + 1)
    this.shift = new Float64Array(solution.size)
    this.byColumn = new Float64Array(solution.coefficients.length)
  }

  /** The first term alone, of which clustered errors are made. */
  approximate(customer: number, weight: number): Float64Array {
    this.shift.fill(0)
    this.addTerm(customer, weight, this.solution.residualFactors)
    return this.inColumns()
  }

  exact(customer: number, weight: number): Float64Array {
    if (weight * this.shareOfColumns(customer) > largeShare) return this.refitted(customer, weight)
    this.shift.fill(0)
    const first = this.addTerm(customer, weight, this.solution.residualFactors)
    for (let last = first; last > 0;) {
      const next = this.addTerm(customer, weight, this.term)
      if (next > slowRatio * last) return this.refitted(customer, weight)
      if (next * (next / last) <= negligible * first) break
      last = next
    }
    return this.inColumns()
  }

  /** Makes the term A⁻¹·weight·Z_gᵀZ_g·factors, adds it to the shift, and returns its length in the metric of A. */
  private addTerm(customer: number, weight: number, factors: Float64Array): number {
    const { inverse, values, sums, term, shift } = this
    const { rows } = this.decomposition
    combine(rows, customer, factors, values)
    addProducts(rows, customer, weight, values, -rows.first[customer], sums.fill(0), rows.columns.length - 1)
    for (let j = 0; j < sums.length; j++) shift[j] += term[j] = dot(sums, inverse[j])
    return Math.sqrt(Math.max(0, dot(sums, term)))
  }

  /** Near enough, the largest share of any orthonormal column that lies on the customer's rows. */
  private shareOfColumns(customer: number): number {
    const { first, levels, columns } = this.decomposition.rows
    let most = 0
    for (let j = 0; j < columns.length - 1; j++) {
      const column = columns[j]
      let squares = 0
      for (let row = first[customer]; row < first[customer + 1]; row++) squares += column[row] * column[row]
      most = Math.max(most, squares * this.inverse[levels + j][levels + j])
    }
    return most
  }

  private inColumns(): Float64Array {
    const { byColumn, solution } = this
    const { columnAt } = this.decomposition
    const shift = solution.toModel(this.shift)
    for (let position = 0; position < shift.length; position++) {
      if (columnAt[position] >= 0) byColumn[columnAt[position]] = shift[position]
    }
    return byColumn
  }

  private refitted(customer: number, weight: number): Float64Array {
    const { solution, totals } = this
    const changes = { indices: [customer], amounts: Float64Array.of(-weight) }
    const { coefficients } = solution.changed(changes, () => totals.with(customer, totals[customer] - weight))
    return solution.coefficients.map((coefficient, column) => coefficient - coefficients[column])
  }
}
