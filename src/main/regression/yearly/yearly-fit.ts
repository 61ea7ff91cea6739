import { explainedSquares, unscaledCovariance } from '@main/stats/covariance'
import { Diagnostics } from '@main/stats/diagnostics'
import { type ErrorKind, errorOf, errorsOf } from '@main/stats/errors'
import { influenceOf, sensitivitiesOf } from '@main/stats/influence'
import { type Fit, refitChanged, residualsOf } from '@main/stats/refit'
import { robustCoefficients, type RobustFit, robustFit, type RobustOptions } from '@main/stats/robust/robust-fit'
import type { Buffers, Weighting } from '@main/stats/weighting'
import type { Changes, CustomerFit, Goodness, PartialRegression, Points } from '../fit'
import { fittedBy } from '../points'
import type { YearlyRegression } from './yearly'

export class YearlyFit implements CustomerFit {
  readonly coefficients: Float64Array
  readonly rank: number
  readonly rows: number
  readonly freedom: number
  private diagnosed?: Diagnostics
  private readonly knownErrors: Partial<Record<ErrorKind, Float64Array>> = {}

  constructor(
    private readonly regression: YearlyRegression,
    private readonly fit: Fit,
    readonly weighting: Weighting,
    private readonly buffers: Buffers
  ) {
    this.coefficients = fit.coefficients
    this.rank = fit.rank
    this.rows = weighting.n
    this.freedom = weighting.n - fit.rank
  }

  get points(): Points {
    return { design: this.regression.basis.design, columns: [...this.coefficients.keys()] }
  }

  get diagnostics(): Diagnostics {
    return (this.diagnosed ??= new Diagnostics(
      influenceOf(this.fit, this.weighting, this.buffers),
      this.regression.lopsided
    ))
  }

  changed(weighting: Weighting, buffers: Buffers, { indices, amounts }: Changes): CustomerFit {
    const fit = refitChanged(this.regression.basis, weighting.totals, this.fit, indices, amounts)
    return new YearlyFit(this.regression, fit, weighting, buffers)
  }

  errors(kind: ErrorKind): Float64Array {
    return (this.knownErrors[kind] ??= errorsOf(this.diagnostics.influence, kind))
  }

  headlineError(kind: ErrorKind): number {
    return errorOf(this.fit, this.weighting, kind, this.regression.headline)
  }

  withoutEach(): Float64Array {
    const { headline } = this.regression
    const predicted = this.diagnostics.values('predictedResidual', { column: headline, sign: 1 })
    const { sensitivity, unit } = sensitivitiesOf(this.diagnostics.influence, headline)
    const full = this.coefficients[headline]
    for (let i = 0; i < sensitivity.length; i++) {
      // A customer who alone carries some other coefficient has no say in this one.
      const idle = Number.isNaN(predicted[i]) && Math.abs(sensitivity[i]) < 1e-8
      sensitivity[i] = idle ? full : full - unit * sensitivity[i] * predicted[i]
    }
    return sensitivity
  }

  residuals(): Float64Array {
    return residualsOf(this.fit)
  }

  partial(column: number): PartialRegression {
    const { influence } = this.diagnostics
    const slope = this.coefficients[column]
    const { sensitivity: x, unit } = sensitivitiesOf(influence, column)
    const y = new Float64Array(x.length)
    for (let i = 0; i < x.length; i++) {
      x[i] /= unit
      y[i] = influence.residual[i] + slope * x[i]
    }
    return { x, y, slope }
  }

  misses(): Float64Array {
    const { rows, outcome } = this.regression.basis.design
    return fittedBy(this.points, this.coefficients).map((fitted, i) => outcome[rows[i]] - fitted)
  }

  goodness(): Goodness {
    const { n, p, sigma } = this.diagnostics.influence
    const { basis, hasIntercept } = this.regression
    const unexplained = sigma * sigma * (n - p)
    const total = unexplained + explainedSquares(basis, this.coefficients, hasIntercept)
    const share = total > 1e-24 * this.fit.outcomeSquares ? unexplained / total : NaN
    const constants = Number(hasIntercept)
    return { sigma, rSquared: 1 - share, adjustedRSquared: 1 - (share * (n - constants)) / (n - p) }
  }

  inflation(): number[] {
    const { basis, redundant, hasIntercept } = this.regression
    const covariance = unscaledCovariance(this.fit)
    return redundant.map((isRedundant, j) => {
      if (isRedundant || (hasIntercept && j === 0)) return NaN
      const alone = redundant.map((_, k) => Number(k === j))
      return explainedSquares(basis, alone, hasIntercept) * covariance[j * redundant.length + j]
    })
  }

  robust(options: RobustOptions): RobustFit {
    return robustFit(this.regression.basis, this.weighting, options)
  }

  robustCoefficients(options: RobustOptions): Float64Array {
    return robustCoefficients(this.regression.basis, this.weighting, options, this.fit)
  }
}
