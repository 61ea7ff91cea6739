import type { Inputs } from '@main/import/inputs'
import { fittedBy, pointOutcomes, precisionRoots } from '@main/regression/points'
import { select } from '@main/stats/quantile'
import { indicesUpTo } from '@main/stats/random'
import type { ScenarioMethod } from '@shared/plan/scenario'
import type { RobustDetails, WeighedCustomer, WeightGroup } from '@shared/queries/robust'
import { type Headline, orNull } from '@shared/result'
import { claimedShare } from '../scenarios/claims'
import { robustOutcome } from './robust'
import { awaitOutcome } from '../scenarios/await-outcome'
import { weightsOf } from '../scenarios/scenario-outcome'
import { rowsAt, sampleValues, type Study, studyOf } from '../study'

const littleWeight = 0.5
const most = { furthest: 300, others: 1500 }

/** What explains a robust scenario: who got little weight, and how the fit differs from least squares. */
export async function robustDetails(inputs: Inputs, scenario: ScenarioMethod): Promise<RobustDetails> {
  const study = studyOf(inputs)
  const outcome = await robustOutcome(study, scenario)
  const ordinary = await awaitOutcome(study, { steps: scenario.steps })
  const { weights, residuals, scale } = outcome.robust
  const multipliers = weightsOf(study, ordinary)
  const given = indicesUpTo(study.sample.rows.length).filter((i) => multipliers[i] > 0)
  const slighted = given.filter((i) => weights[i] < littleWeight)
  const furthest = furthestOf(slighted, residuals)
  const listed = new Set(furthest)
  const stride = Math.ceil(given.length / most.others)
  const others = given.filter((i, place) => place % stride === 0 && !listed.has(i))

  const { points } = study.fit
  const [fitted, ordinaryFitted] = [outcome, ordinary].map(({ coefficients }) => fittedBy(points, coefficients ?? []))
  const claims = study.plan.claimed === undefined ? undefined : sampleValues(study, study.plan.claimed)
  const { rows } = study.sample
  const [measured, rootOf] = [pointOutcomes(points), precisionRoots(study.fit)]
  const describe = (i: number): WeighedCustomer => ({
    row: rows[i],
    id: study.customers.ids.idAt(rows[i]),
    weight: weights[i],
    fitted: fitted[i],
    residual: residuals[i] / scale,
    ordinaryResidual: ((measured[i] - ordinaryFitted[i]) * rootOf(i) * Math.sqrt(multipliers[i])) / scale,
    claimed: claims ? orNull(claims[i]) : null
  })
  return {
    n: outcome.n,
    scale,
    robust: outcome.headline as Headline,
    ordinary: ordinary.headline,
    little: groupOf(
      study,
      slighted.filter((i) => weights[i] > 0)
    ),
    none: groupOf(
      study,
      slighted.filter((i) => weights[i] === 0)
    ),
    furthest: Array.from(furthest, describe),
    others: Array.from(others, describe)
  }
}

function furthestOf(indices: Int32Array, residuals: Float64Array): Int32Array {
  const size = (i: number): number => Math.abs(residuals[i])
  const surplus = indices.length - most.furthest
  const least = surplus > 0 ? select(Float64Array.from(indices).map(size), surplus) : 0
  return indices
    .filter((i) => size(i) >= least)
    .sort((a, b) => size(b) - size(a))
    .slice(0, most.furthest)
}

const groupOf = (study: Study, indices: Int32Array): WeightGroup => ({
  customers: indices.length,
  claimedShare: claimedShare(study, rowsAt(study.sample, indices))
})
