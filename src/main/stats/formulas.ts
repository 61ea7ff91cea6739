import type { DiagnosticKey } from '@shared/diagnostics'
import { type Influence, pullsOn } from './influence'
import { rowByRow } from './lanes'
import { kernels } from './machine'

/** The coefficient that `dfbetas` is about, and the sign that makes a rise in it a rise in what is reported. */
export interface Target {
  column: number
  sign: number
}

/** A measure for every row, by its formula in kernels/formulas.ts: NaN where undefined, ±Infinity where unbounded. */
export function diagnosticValues(influence: Influence, measure: DiagnosticKey, target: Target): Float64Array {
  const { fit, residual, leverage, n, p, sigma, exact } = influence
  if (measure === 'leverage' || measure === 'residual') return influence[measure]
  const out = influence.buffers(`measure ${measure}`)
  if (measure === 'dfbetas' && Number.isNaN(fit.coefficients[target.column])) return out.fill(NaN)
  const lanes = [residual, leverage]
  if (measure === 'dfbetas') lanes.push(pullsOn(influence, target.column, target.sign, out).pull)
  if (measure === 'dfbetasMax') lanes.push(pullsOn(influence, undefined, 1, out).pull)
  kernels.describeFit(exact ? NaN : sigma * sigma, n - p, p)
  return rowByRow(kernels[measure], lanes, out)
}
