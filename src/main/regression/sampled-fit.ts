import type { Diagnostics } from '@main/stats/diagnostics'
import type { ErrorKind } from '@main/stats/errors'
import type { RobustFit, RobustOptions } from '@main/stats/robust/robust-fit'
import { errorOfTotal, type Sampled, type Sampling, underSampling } from '@main/stats/sampling'
import { type Buffers, freshBuffers, type Weighting } from '@main/stats/weighting'
import type { CustomerFit, Goodness, PartialRegression, Points } from './fit'

/** A regression whose design has the whole sample's sampling weights, and how to fit it under any others. */
export interface SampledRegression {
  sampling: Sampling
  headline: number
  fit(weighting: Weighting, buffers: Buffers): CustomerFit
}

/** Any kind of fit, where customers stand for a population. With strata, its errors are those of that design. */
export class SampledFit implements CustomerFit {
  readonly weighting: Weighting
  readonly coefficients: Float64Array
  readonly rank: number
  readonly rows: number
  readonly freedom: number
  private readonly inner: CustomerFit
  private stratifiedErrors?: Float64Array

  constructor(
    private readonly regression: SampledRegression,
    weighting: Weighting,
    buffers: Buffers
  ) {
    this.weighting = underSampling(regression.sampling, weighting, buffers)
    this.inner = regression.fit(this.weighting, buffers)
    this.coefficients = this.inner.coefficients
    this.rank = this.inner.rank
    this.rows = this.inner.rows
    const { strata } = regression.sampling
    const present = new Uint8Array(strata?.names.length ?? 0)
    strata?.of.forEach((h, i) => (present[h] |= +(this.weighting.weights[i] > 0)))
    this.freedom = this.inner.freedom - Math.max(0, present.reduce((count, one) => count + one, 0) - 1)
  }

  private get sampled(): Sampled {
    return this.weighting.sampled as Sampled
  }

  get points(): Points {
    return this.inner.points
  }

  get diagnostics(): Diagnostics {
    return this.inner.diagnostics
  }

  /** When one customer leaves, the others stand for more, so every weight changes. */
  changed(weighting: Weighting, buffers: Buffers): CustomerFit {
    return new SampledFit(this.regression, weighting, buffers)
  }

  errors(kind: ErrorKind): Float64Array {
    if (!this.sampled.strata) return this.inner.errors(kind)
    return (this.stratifiedErrors ??= this.coefficients.map((_, column) => this.stratifiedError(column)))
  }

  headlineError(kind: ErrorKind): number {
    return this.sampled.strata ? this.stratifiedError(this.regression.headline) : this.inner.headlineError(kind)
  }

  withoutEach(): Float64Array {
    const { strata } = this.sampled
    if (!strata) return this.inner.withoutEach()
    const without = new Float64Array(strata.of.length)
    strata.sizes.forEach((size, h) => {
      const growth = size > 1 ? size / (size - 1) : 1
      const weights = this.weighting.weights.map((weight, i) => (strata.of[i] === h ? growth * weight : weight))
      const fit = this.regression.fit({ weights, totals: weights, n: this.weighting.n }, freshBuffers(weights.length))
      fit.withoutEach().forEach((coefficient, i) => strata.of[i] === h && (without[i] = coefficient))
    })
    return without
  }

  residuals(): Float64Array {
    return this.inner.residuals().map((residual, i) => residual / Math.sqrt(this.regression.sampling.weights[i]))
  }

  partial(column: number): PartialRegression {
    return this.inner.partial(column)
  }

  misses(): Float64Array {
    return this.inner.misses()
  }

  goodness(): Goodness {
    return this.inner.goodness()
  }

  inflation(): number[] {
    return this.inner.inflation()
  }

  robust(options: RobustOptions): RobustFit {
    return this.inner.robust(options)
  }

  robustCoefficients(options: RobustOptions): Float64Array {
    return this.inner.robustCoefficients(options)
  }

  /** To first order, a coefficient's error is the total of its customers' scores x·e / Σx². */
  private stratifiedError(column: number): number {
    if (Number.isNaN(this.coefficients[column])) return NaN
    const { x, y, slope } = this.partial(column)
    const scores = x.map((value, i) => value * (y[i] - slope * value))
    return errorOfTotal(scores, this.sampled) / x.reduce((squares, value) => squares + value * value, 0)
  }
}
