import { basisRows } from './basis'
import { coefficientMap } from './covariance'
import { fullLeverage, type Influence } from './influence'

/**
 * How far a fit has moved as rows left: a row of leverage h has had its residual and its sensitivity changed by
 * at most √h times the first two, and its leverage by at most h times the third.
 */
export interface Drift {
  residual: number
  sensitivity: number
  leverage: number
}

/** For each of some rows, what its removal would depend on. */
export interface DeletionTerms {
  residual: Float64Array
  sensitivity: Float64Array
  /** Or a number above it. */
  leverage: Float64Array
}

function dot(a: Float64Array, start: number, b: Float64Array): number {
  let sum = 0
  for (let j = 0; j < b.length; j++) sum += a[start + j] * b[j]
  return sum
}

function distance(a: Float64Array, b: number[]): number {
  let squares = 0
  for (let j = 0; j < a.length; j++) squares += (a[j] - b[j]) ** 2
  return Math.sqrt(squares)
}

/** A fit from which some rows may leave, by Sherman and Morrison's formula. A row's *place* is among those rows. */
export class Downdate {
  coefficient: number
  /** What may still leave the sum of squares before subtraction would cost digits. */
  squaresToSpare: number
  /** The rows in the coordinates where the first fit is orthonormal, and their terms in that fit. */
  private readonly rows: Float64Array
  private readonly first: DeletionTerms
  /** What the inverse cross-product has gained over the identity, and how residuals and sensitivities have shifted. */
  private readonly growth: Float64Array
  private growthTrace = 0
  private readonly residualShift: Float64Array
  private readonly sensitivityShift: Float64Array
  private readonly through: Float64Array
  private readonly unit: number

  constructor({ fit, residual, leverage }: Influence, sensitivity: Float64Array, indices: number[], column: number) {
    const size = fit.coefficients.length
    const raw = basisRows(fit.basis, new Int32Array(indices))
    const axes = Array.from({ length: size }, (_, j) => fit.whitener.subarray(j * size, j * size + j + 1))
    this.rows = new Float64Array(indices.length * size)
    for (let k = 0; k < indices.length; k++) {
      for (let j = 0; j < size; j++) this.rows[k * size + j] = dot(raw, k * (size + 1), axes[j])
    }
    const pick = (values: Float64Array): Float64Array => new Float64Array(indices).map((index) => values[index])
    this.first = { residual: pick(residual), sensitivity: pick(sensitivity), leverage: pick(leverage) }
    this.unit = Math.hypot(...coefficientMap(fit).subarray(column * size, (column + 1) * size))
    this.growth = new Float64Array(size * size)
    ;[this.residualShift, this.sensitivityShift, this.through] = [0, 1, 2].map(() => new Float64Array(size))
    this.coefficient = fit.coefficients[column]
    this.squaresToSpare = fit.residualSquares / 2
  }

  /** NaN for a row that has left. */
  private residual(place: number): number {
    return this.first.residual[place] + dot(this.rows, place * this.through.length, this.residualShift)
  }

  private sensitivity(place: number): number {
    return this.first.sensitivity[place] + dot(this.rows, place * this.through.length, this.sensitivityShift)
  }

  private leverageAtMost(place: number): number {
    return this.first.leverage[place] * (1 + this.growthTrace)
  }

  /** Leaves the inverse cross-product times the row in `through`. */
  private leverage(place: number): number {
    const { rows, growth, through } = this
    const size = through.length
    let leverage = this.first.leverage[place]
    for (let j = 0; j < size; j++) {
      let gained = 0
      for (let k = 0; k < size; k++) gained += growth[j * size + k] * rows[place * size + k]
      through[j] = rows[place * size + j] + gained
      leverage += rows[place * size + j] * gained
    }
    return leverage
  }

  /** Writes the terms of these rows now over the front of `out`. */
  terms(places: number[], out: DeletionTerms): DeletionTerms {
    for (let k = 0; k < places.length; k++) {
      out.residual[k] = this.residual(places[k])
      out.sensitivity[k] = this.sensitivity(places[k])
      out.leverage[k] = this.leverageAtMost(places[k])
    }
    return out
  }

  /** The row whose removal moves the coefficient furthest in a direction; −1 if none gains more than `bar`. */
  best(places: number[], direction: number, bar: number): number {
    let best = -1
    for (const place of places) {
      const push = -direction * this.sensitivity(place) * this.residual(place)
      if (!(push > bar * Math.max(0, 1 - this.leverageAtMost(place)))) continue
      const leverage = this.leverage(place)
      if (leverage <= fullLeverage && push / (1 - leverage) > bar) [best, bar] = [place, push / (1 - leverage)]
    }
    return best
  }

  remove(place: number): void {
    const { growth, through } = this
    const size = through.length
    const [e, sensitivity, inflation] = [this.residual(place), this.sensitivity(place), 1 / (1 - this.leverage(place))]
    this.coefficient -= this.unit * sensitivity * e * inflation
    this.squaresToSpare -= e * e * inflation
    this.growthTrace += dot(through, 0, through) * inflation
    for (let j = 0; j < size; j++) {
      this.residualShift[j] += through[j] * e * inflation
      this.sensitivityShift[j] += through[j] * sensitivity * inflation
      for (let k = 0; k < size; k++) growth[j * size + k] += through[j] * through[k] * inflation
    }
    this.first.residual[place] = NaN
  }

  /** Gives, whenever it is called, the drift from now until then. */
  watch(): () => Drift {
    const [residualShift, sensitivityShift, growthTrace] = [
      [...this.residualShift],
      [...this.sensitivityShift],
      this.growthTrace
    ]
    return () => ({
      residual: distance(this.residualShift, residualShift),
      sensitivity: distance(this.sensitivityShift, sensitivityShift),
      leverage: this.growthTrace - growthTrace
    })
  }
}
