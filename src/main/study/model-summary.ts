import type { FullFit, ModelSummary } from '@shared/queries/model'
import { ratioOfSums } from './scenarios/claims'
import { headlineOf, summaryOf } from './estimates'
import { flagsOf } from './scenarios/prepare-steps'
import type { Study } from './study'
import { warningsBesideAttrition } from './warnings'

export const fullFitOf = (study: Study): FullFit => ({
  headline: headlineOf(study),
  ratioOfSums: ratioOfSums(study, new Int32Array(0)),
  used: study.sample.rows.length,
  sides: study.sample.sides && {
    participants: study.sample.sides.participants,
    comparison: study.sample.sides.comparison
  },
  read: study.customers.table.rowCount
})

export function modelSummaryOf(study: Study): ModelSummary {
  const { coefficients, rSquared, sigma } = summaryOf(study)
  return {
    ...fullFitOf(study),
    coefficients: coefficients.map((row, column) => ({ ...row, isHeadline: column === study.headline.column })),
    rSquared,
    sigma,
    flagged: flagsOf(study, { measure: 'dffits', cutoff: 'low' }).flagged.length,
    leftOut: study.sample.causes.map(({ label, count }) => ({ label, count })),
    warnings: warningsBesideAttrition(study)
  }
}
