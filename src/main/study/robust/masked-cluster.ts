import type { Inputs } from '@main/import/inputs'
import { fitWithout } from '@main/regression/fit'
import { median } from '@main/stats/quantile'
import { standardDiagnostics } from '@shared/scenarios/standard-set'
import { diagnosticOf } from '../diagnostics'
import { type OutlierMap, outlierMapOf } from './outlier-map'
import { robustOutcome } from './robust'
import { flagsOf } from '../scenarios/prepare-steps'
import { indicesOf, type Study, studyOf } from '../study'

const leastCluster = 3
/** In standard errors, and in the median miss of other distant customers. Skewed or uneven data seldom reaches both. */
const beyondChance = 4

/** Whether these rows move some coefficient further than the noise among the other customers could. */
function bendsTheFit({ fit, sample }: Study, rows: Int32Array): boolean {
  const without = fitWithout(fit, indicesOf(sample, rows))
  const errors = without.errors('hc3')
  return without.coefficients.some(
    (coefficient, j) => Math.abs(coefficient - fit.coefficients[j]) > beyondChance * errors[j]
  )
}

/** Where noise grows with size, all distant customers lie far from the fit. A cluster must stand out among them too. */
function standsApart(
  { residual, badLeverage, goodLeverage }: OutlierMap,
  { sample }: Study,
  rows: Int32Array
): boolean {
  const members = new Set(rows)
  const others = [...badLeverage.filter((row) => !members.has(row)), ...goodLeverage]
  const usualMiss = (among: ArrayLike<number>): number =>
    median(Float64Array.from(among, (row) => Math.abs(residual[sample.indexOf[row]])))
  return others.length === 0 || usualMiss(rows) > beyondChance * usualMiss(others)
}

/**
 * The bad leverage points that hide each other: they have pulled least squares more than halfway to themselves.
 * Nothing unless several of them pass all four standard diagnostics at their low cutoffs; `missed` counts those.
 */
export async function maskedCluster(inputs: Inputs): Promise<{ rows: Int32Array; missed: number } | undefined> {
  const map = await outlierMapOf(inputs)
  const study = studyOf(inputs)
  const { robust } = await robustOutcome(study, { estimator: 'mm' })
  const { indexOf } = study.sample
  const ordinary = diagnosticOf(study, 'residual')
  const drawnNear = (rows: Int32Array, residuals: Float64Array): Int32Array =>
    rows.filter((row) => Math.abs(ordinary[indexOf[row]]) < Math.abs(residuals[indexOf[row]]) / 2)
  const suspects = drawnNear(map.badLeverage, robust.residuals)
  if (suspects.length < leastCluster) return undefined
  // Others may have put the fit near them, so it must also move away once they are gone.
  const without = fitWithout(study.fit, indicesOf(study.sample, suspects))
  const rows = drawnNear(suspects, without.residuals())
  const missed = new Set(rows)
  for (const diagnostic of standardDiagnostics) {
    for (const row of flagsOf(study, { measure: diagnostic, cutoff: 'low' }).flagged) missed.delete(row)
  }
  const isCluster = missed.size >= leastCluster && standsApart(map, study, rows) && bendsTheFit(study, rows)
  return isCluster ? { rows, missed: missed.size } : undefined
}
