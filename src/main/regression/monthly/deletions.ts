import type { Decomposition } from './decompose'
import { address, kernels, Loader, numbers, put } from './machine'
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
  private readonly loader: Loader
  /** As the kernels want it. */
  private readonly inverse: Float64Array
  private readonly shift: Float64Array
  private readonly byColumn: Float64Array

  constructor(
    private readonly decomposition: Decomposition,
    private readonly solution: Solution,
    /** Each customer's weight in the solution, all copies together. */
    private readonly totals: Float64Array
  ) {
    const padded = 8 * Math.ceil(solution.size / 8)
    this.loader = new Loader(decomposition.rows)
    this.inverse = new Float64Array(solution.size * padded)
    solution.inverse().forEach((row, j) => this.inverse.set(row, j * padded))
    this.shift = new Float64Array(solution.size)
    this.byColumn = new Float64Array(solution.coefficients.length)
  }

  /** The first term alone, of which clustered errors are made. */
  approximate(customer: number, weight: number): Float64Array {
    this.startOn(customer)
    this.addTerm(customer, weight, address.residualFactors)
    return this.inColumns()
  }

  exact(customer: number, weight: number): Float64Array {
    this.startOn(customer)
    if (weight * kernels.largestShare(customer, address.inverse) > largeShare) return this.refitted(customer, weight)
    const first = this.addTerm(customer, weight, address.residualFactors)
    for (let last = first; last > 0;) {
      const next = this.addTerm(customer, weight, address.term)
      if (next > slowRatio * last) return this.refitted(customer, weight)
      if (next * (next / last) <= negligible * first) break
      last = next
    }
    return this.inColumns()
  }

  private startOn(customer: number): void {
    if (this.loader.bring(customer)) {
      put('inverse', this.inverse)
      put('residualFactors', this.solution.residualFactors)
    }
    const [heap, shift] = [numbers(), address.shift / 8]
    for (let j = 0; j < this.shift.length; j++) heap[shift + j] = 0
  }

  private addTerm(customer: number, weight: number, factors: number): number {
    return kernels.addTerm(customer, weight, factors, address.inverse, address.sums, address.term, address.shift)
  }

  private inColumns(): Float64Array {
    const { byColumn, solution } = this
    const { columnAt } = this.decomposition
    const [{ shift }, heap] = [this, numbers()]
    for (let j = 0, from = address.shift / 8; j < shift.length; j++) shift[j] = heap[from + j]
    solution.toModel(shift)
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
