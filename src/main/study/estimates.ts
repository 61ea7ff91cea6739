import { fitWithout } from '@main/regression/fit'
import { pointOutcomes, precisionRoots } from '@main/regression/points'
import { criticalT, twoSidedP } from '@main/stats/student'
import { confidenceOf } from '@shared/headline'
import { type Headline, orNull } from '@shared/result'
import { unfittable } from './scenarios/run-steps'
import type { Study } from './study'

/** A row of a table of coefficients. All but the name is null for a redundant column. */
export interface Coefficient {
  name: string
  estimate: number | null
  se: number | null
  t: number | null
  pValue: number | null
  lower: number | null
  upper: number | null
}

export interface FitSummary {
  n: number
  p: number
  sigma: number
  rSquared: number | null
  adjustedRSquared: number | null
  coefficients: Coefficient[]
  headline: Headline
}

export const errorKindOf = ({ model }: Study): NonNullable<Study['model']['errors']> => model.errors ?? 'hc3'

function intervalOf(study: Study, estimate: number, se: number, freedom: number): Headline {
  const margin = se * criticalT(1 - confidenceOf(study.plan), freedom)
  return { estimate, se, lower: estimate - margin, upper: estimate + margin }
}

/** The headline, from the coefficient of its term and that coefficient's standard error. */
export const headlineFrom = (study: Study, coefficient: number, se: number, freedom: number): Headline =>
  intervalOf(study, study.headline.scale * coefficient, Math.abs(study.headline.scale) * se, freedom)

export const coefficientTable = (
  study: Study,
  estimates: Float64Array,
  se: Float64Array,
  freedom: number
): Coefficient[] =>
  study.columns.map(({ name }, j) => {
    const { lower, upper } = intervalOf(study, estimates[j], se[j], freedom)
    const t = estimates[j] / se[j]
    const figures = { estimate: orNull(estimates[j]), se: orNull(se[j]), lower: orNull(lower), upper: orNull(upper) }
    return { name, ...figures, t: orNull(t), pValue: orNull(twoSidedP(t, freedom)) }
  })

/** The full fit's headline. */
export function headlineOf(study: Study): Headline {
  const { fit, headline } = study
  const se = fit.errors(errorKindOf(study))[headline.column]
  return headlineFrom(study, fit.coefficients[headline.column], se, fit.freedom)
}

/** The headline without the customers at these indices; null where the rest give none. */
export function headlineWithout({ fit, headline }: Study, indices: ArrayLike<number>): number | null {
  const rest = fitWithout(fit, indices)
  return unfittable(rest, headline) ? null : orNull(headline.scale * rest.coefficients[headline.column])
}

export function summaryOf(study: Study): FitSummary {
  const { fit } = study
  const { sigma, rSquared, adjustedRSquared } = fit.goodness()
  return {
    n: fit.weighting.n,
    p: fit.rank,
    sigma,
    rSquared: orNull(rSquared),
    adjustedRSquared: orNull(adjustedRSquared),
    coefficients: coefficientTable(study, fit.coefficients, fit.errors(errorKindOf(study)), fit.freedom),
    headline: headlineOf(study)
  }
}

/** What the full fit expects of each customer's point. */
export function fittedValues({ fit, headline }: Study): Float64Array {
  const rootOf = precisionRoots(fit)
  const residuals = fit.diagnostics.values('residual', { column: headline.column, sign: 1 })
  return pointOutcomes(fit.points).map((outcome, i) => outcome - residuals[i] / rootOf(i))
}
