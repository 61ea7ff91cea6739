import { fittedBy } from '@main/regression/points'
import { checkpoint } from '@main/work/job'
import type { Quantity } from '@shared/diagnose/scatter'
import normalQuantile from '@stdlib/stats-base-dists-normal-quantile'
import { fittedValues } from '../estimates'
import { diagnosticOf, scoresOf, targetOf } from '../diagnostics'
import { outlierMapOf } from '../robust/outlier-map'
import { robustOutcome } from '../robust/robust'
import { cacheByFit, sampleValues, type Study } from '../study'
import { pick } from '../sample/variables'
import { ranksOf } from './sorting'

type RobustQuantity = Extract<Quantity, { estimator: unknown }>

/** Enough for a plot, the table under it and a customer's panel. */
const derived = cacheByFit<Float64Array>(8)

/** A quantity's value for each index of the sample; NaN where it has none. Never write to it. */
export async function quantityOf(study: Study, quantity: Quantity): Promise<Float64Array> {
  // The fit keeps every diagnostic, but DFBETAS for only one coefficient at a time.
  if (quantity.kind === 'diagnostic' && quantity.measure !== 'dfbetas') return diagnosticOf(study, quantity.measure)
  if (quantity.kind === 'robustDistance') return (await outlierMapOf(study.inputs)).distance
  if ('estimator' in quantity) return robustQuantity(study, quantity)
  return derived(study, quantity, () => {
    checkpoint()
    switch (quantity.kind) {
      case 'diagnostic':
        return diagnosticOf(study, quantity.measure, quantity.coefficient)
      case 'score':
        return scoresOf(study, quantity.measure, quantity.coefficient)
      case 'rank':
        return ranksOf(scoresOf(study, quantity.measure, quantity.coefficient), true)
      case 'rankit':
        return rankitsOf(diagnosticOf(study, quantity.measure))
      case 'variable':
        return sampleValues(study, quantity.variable)
      case 'fitted':
        return fittedValues(study)
      case 'sheetRow':
        return pick(study.customers.table.sheetRows, study.sample.rows).map((sheetRow) => sheetRow || NaN)
      case 'headlineWithout':
        return study.fit.withoutEach().map((coefficient) => study.headline.scale * coefficient)
      case 'partialTerm':
        return study.fit.partial(targetOf(study, quantity.coefficient).column).x
      case 'partialOutcome':
        return study.fit.partial(targetOf(study, quantity.coefficient).column).y
    }
  })
}

async function robustQuantity(study: Study, quantity: RobustQuantity): Promise<Float64Array> {
  const outcome = await robustOutcome(study, { estimator: quantity.estimator })
  const { weights, residuals, scale } = outcome.robust
  if (quantity.kind === 'robustWeight') return weights
  if (quantity.kind === 'robustResidual') return residuals
  return derived(study, quantity, () =>
    quantity.kind === 'robustFitted'
      ? fittedBy(study.fit.points, outcome.robust.coefficients)
      : residuals.map((residual) => residual / scale)
  )
}

/** Blom's scores up to ten values and Hazen's beyond, as R's `qqnorm` has them. */
function rankitsOf(values: Float64Array): Float64Array {
  const ranks = ranksOf(values, false)
  const n = ranks.reduce((count, rank) => count + +(rank > 0), 0)
  const shift = n <= 10 ? 3 / 8 : 1 / 2
  checkpoint()
  for (let i = 0; i < ranks.length; i++) ranks[i] = normalQuantile((ranks[i] - shift) / (n + 1 - 2 * shift), 0, 1)
  return ranks
}
