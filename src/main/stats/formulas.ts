import type { DiagnosticKey } from '@shared/diagnostics'
import { type Influence, sensitivitiesOf } from './influence'
import { rowByRow } from './row-arrays'
import { kernels } from './machine'

/** The coefficient that `dfbetas` is about, and the sign that makes a rise in it a rise in what is reported. */
export interface Target {
  column: number
  sign: number
}

/** These judge the outcome alone. That a customer stands for many others makes their miss no more unusual. */
const residuals: DiagnosticKey[] = ['residual', 'predictedResidual', 'adjustedResidual', 'studentized', 'rstudent']

/** A diagnostic for every row: NaN where undefined, ±Infinity where unbounded. */
export function diagnosticValues(influence: Influence, diagnostic: DiagnosticKey, target: Target): Float64Array {
  const values = ofWeightedFit(influence, diagnostic, target)
  const standsFor = influence.weighting.sampled?.standsFor
  if (!standsFor || !residuals.includes(diagnostic)) return values
  const out = diagnostic === 'residual' ? influence.buffers('diagnostic residual') : values
  for (let i = 0; i < out.length; i++) out[i] = standsFor[i] && values[i] / Math.sqrt(standsFor[i])
  return out
}

/** By the formulas in kernels/formulas.ts. */
function ofWeightedFit(influence: Influence, measure: DiagnosticKey, target: Target): Float64Array {
  const { fit, residual, leverage, n, p, sigma, exact } = influence
  if (measure === 'leverage' || measure === 'residual') return influence[measure]
  const out = influence.buffers(`diagnostic ${measure}`)
  if (measure === 'dfbetas' && Number.isNaN(fit.coefficients[target.column])) return out.fill(NaN)
  const rowArrays = [residual, leverage]
  if (measure === 'dfbetas') rowArrays.push(sensitivitiesOf(influence, target.column, target.sign, out).sensitivity)
  if (measure === 'dfbetasMax') rowArrays.push(sensitivitiesOf(influence, undefined, 1, out).sensitivity)
  kernels.describeFit(exact ? NaN : sigma * sigma, n - p, p)
  return rowByRow(kernels[measure], rowArrays, out)
}
