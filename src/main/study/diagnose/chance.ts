import { pointSummary } from '@main/regression/points'
import { twoSidedP } from '@main/stats/student'
import type { DiagnosticKey } from '@shared/diagnostics'
import type { DiagnosticRule } from '@shared/plan/scenario'
import { cutoffsOf, diagnosticOf } from '../diagnostics'
import type { Study } from '../study'

const mostRows = 1000

/** The diagnostics that are a multiple of a studentized residual, or of its square. The others ignore the outcome. */
const multiples: Partial<Record<DiagnosticKey, { of: 'rstudent' | 'studentized'; power?: number }>> = {
  residual: { of: 'studentized' },
  predictedResidual: { of: 'studentized' },
  adjustedResidual: { of: 'studentized' },
  studentized: { of: 'studentized' },
  cook: { of: 'studentized', power: 2 },
  rstudent: { of: 'rstudent' },
  dffits: { of: 'rstudent' },
  dfbetas: { of: 'rstudent' },
  dfbetasMax: { of: 'rstudent' }
}

/**
 * How many of these customers a cutoff would flag if the model were right and its errors normal. For a given customer
 * a diagnostic depends on the outcome only through the studentized residual, which then follows Student's t.
 */
export function flaggedByChance(study: Study, rule: DiagnosticRule): number {
  const { measure, coefficient } = rule
  const cutoffs = cutoffsOf(study, rule).values
  const { n, p } = pointSummary(study.fit)
  const leverage = diagnosticOf(study, 'leverage')
  const freedom = n - p
  const externalBeyond = (t: number): number => twoSidedP(t, freedom - 1)
  const internalBeyond = (square: number): number =>
    square >= freedom ? 0 : externalBeyond(Math.sqrt((Math.max(square, 0) * (freedom - 1)) / (freedom - square)))

  const multiple = multiples[measure]
  if (!multiple && measure !== 'covratio') return NaN
  const [values, residuals] = [
    diagnosticOf(study, measure, coefficient),
    diagnosticOf(study, multiple?.of ?? 'studentized')
  ]
  const chanceOf = (i: number): number => {
    const cutoff = cutoffs[study.regression.lopsided?.[i] ?? 0]
    if (!multiple) {
      const squareAt = (ratio: number): number => freedom - (freedom - 1) * (ratio * (1 - leverage[i])) ** (1 / p)
      return (cutoff < 1 ? internalBeyond(squareAt(1 - cutoff)) : 0) + 1 - internalBeyond(squareAt(1 + cutoff))
    }
    const needed = Math.abs(residuals[i]) * (cutoff / Math.abs(values[i])) ** (1 / (multiple.power ?? 1))
    return multiple.of === 'rstudent' ? externalBeyond(needed) : internalBeyond(needed * needed)
  }

  // In a large sample, customers scattered through it by the golden ratio stand for the rest.
  let [sum, counted] = [0, 0]
  for (let k = 0; k < Math.min(n, mostRows); k++) {
    const chance = chanceOf(n <= mostRows ? k : Math.floor(((k * 0.6180339887) % 1) * n))
    if (!Number.isNaN(chance)) [sum, counted] = [sum + chance, counted + 1]
  }
  return (n * sum) / counted
}
