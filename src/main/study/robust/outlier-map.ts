import type { Inputs } from '@main/import/inputs'
import { inPool } from '@main/work/pool'
import { Cache } from '@main/work/cache'
import { outlierScales } from '@shared/estimators'
import { type Problem, problem } from '@shared/problems'
import { mcdTask } from './mcd-task'
import { robustOutcome } from './robust'
import { isDummy } from '../scenarios/spared'
import { type Study, studyOf } from '../study'

/** Rousseeuw and van Zomeren's map. Lists are rows of the table, in data order. */
export interface OutlierMap {
  /** By index: the MM residual in robust scales, and the MCD distance of the terms that are not 0/1. */
  residual: Float64Array
  distance: Float64Array
  residualCutoff: number
  /** 0, like every distance, where all terms are 0/1. */
  distanceCutoff: number
  /** Beyond both cutoffs; beyond the distance's only; beyond the residual's only. */
  badLeverage: Int32Array
  goodLeverage: Int32Array
  vertical: Int32Array
  /** Says so where the distance had to be taken by group, and so is not the plain MCD's. */
  note?: Problem
}

const maps = new Cache<OutlierMap>(2)

/** Refuses, with the reason, where the MM fit or the distances cannot be had. */
export function outlierMapOf(inputs: Inputs): Promise<OutlierMap> {
  const study = studyOf(inputs)
  return maps.share(study.key, () => draw(study))
}

async function draw(study: Study): Promise<OutlierMap> {
  const { rows } = study.sample
  const { design, columns: places } = study.fit.points
  const columns = design.columns
    .map((values, j) => ({ name: study.columns[places[j]].name, values }))
    .filter(({ values }, j) => !study.regression.redundant[places[j]] && !isDummy(values, design.rows))
  const terms = columns.map(({ values }) => values)
  const [{ robust }, [{ distances, limit, lumpy }]] = await Promise.all([
    robustOutcome(study, { estimator: 'mm' }),
    inPool(mcdTask, [{ rows: design.rows, terms, seed: study.plan.seed }], { label: 'Measuring robust distances' })
  ])
  const residual = robust.residuals.map((value) => value / robust.scale)
  const where = (off: boolean, far: boolean): Int32Array =>
    rows.filter((_, i) => Math.abs(residual[i]) > outlierScales === off && distances[i] > limit === far)
  return {
    residual,
    distance: distances,
    residualCutoff: outlierScales,
    distanceCutoff: limit,
    badLeverage: where(true, true),
    goodLeverage: where(false, true),
    vertical: where(true, false),
    note: lumpy.length > 0 ? problem('mapByGroup', { names: lumpy.map((j) => columns[j].name) }) : undefined
  }
}
