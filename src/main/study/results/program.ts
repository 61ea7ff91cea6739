import type { ScenarioMethod } from '@shared/plan/scenario'
import { usageBeforeOf } from '@shared/plan/usage-before'
import type { ProgramCount, ProgramResults } from '@shared/queries/program'
import { measuredSavingsOf, resultsBasis, type ResultsBasis } from '@shared/results/basis'
import { type Figure, type ProgramFigures, times } from '@shared/results/figures'
import { problem } from '@shared/problems'
import { sampledAmong, samplingAfter } from '../sampled'
import { type ScenarioOutcome, screenWeights } from '../scenarios/scenario-outcome'
import { sampleValues, type Study } from '../study'
import { countsBy, coveredWeights, isIneligible, standsFor } from './covered'
import { participantsRatio } from './ratio-of-sums'
import { screenedBy } from './refit'
import { sampleDesignOf } from './sample-design'

export const basisOf = ({ plan, sample: { sides } }: Study): ResultsBasis | undefined =>
  sides && resultsBasis(plan, sides)

/** By index in this study's sample: 1 for those whom the scenario keeps. */
function keptOf({ sample }: Study, { removed }: ScenarioOutcome): Uint8Array {
  const kept = new Uint8Array(sample.rows.length).fill(1)
  for (const row of removed) if (sample.indexOf[row] >= 0) kept[sample.indexOf[row]] = 0
  return kept
}

/** The ratio of sums of the participants whom the scenario keeps. */
export function ratioUnder(study: Study, outcome: ScenarioOutcome): Figure | null {
  const [measured, kept] = [measuredSavingsOf(study.plan), keptOf(study, outcome)]
  const weights = screenWeights(study, outcome).map((weight, i) => weight * kept[i])
  return measured === undefined
    ? null
    : participantsRatio(study, measured, weights, samplingAfter(study, outcome.removed))
}

/** The participants whom the scenario keeps and, for those with both, their mean claim and mean usage before. */
function analysedOf(study: Study, outcome: ScenarioOutcome): { count: number; claim: number; usage: number } {
  const { plan, sample } = study
  const kept = keptOf(study, outcome)
  const weights = sampledAmong(samplingAfter(study, outcome.removed), Float64Array.from(kept)).standsFor
  const [claims, usage] = [plan.claimed ?? 0, usageBeforeOf(plan) ?? NaN].map((variable) =>
    sampleValues(study, variable)
  )
  const sums = { count: 0, weight: 0, claim: 0, usage: 0 }
  for (let i = 0; i < kept.length; i++) {
    if (!kept[i] || !sample.sides?.tookPart[i]) continue
    sums.count++
    if (Number.isNaN(usage[i])) continue
    const weight = weights[i]
    sums.weight += weight
    sums.claim += weight * (claims[i] || 0)
    sums.usage += weight * usage[i]
  }
  return { count: sums.count, claim: sums.claim / sums.weight, usage: sums.usage / sums.weight }
}

export const noFigures = { rate: null, total: null, perParticipant: null, share: null } as const

/** Every figure from one: `given` is a rate, unless the basis is savings per participant. */
export function figuresFrom(
  study: Study,
  outcome: ScenarioOutcome,
  basis: ResultsBasis,
  given: Figure | null,
  { participants, claimed, openYears }: ProgramCount
): ProgramFigures {
  const analysed = analysedOf(study, outcome)
  const counts = { participants, analysed: analysed.count, claimed, openYears }
  if (!given) return { ...counts, ...noFigures, problem: (outcome.problem ?? problem('noRatioOfSums')).message }
  const figure = times(given, 1)
  const total = times(figure, basis === 'perParticipant' ? (openYears ?? participants) : claimed)
  const figures =
    basis === 'perParticipant'
      ? {
          rate: times(total, claimed ? 1 / claimed : null),
          perParticipant: figure,
          share: times(figure, 1 / analysed.usage)
        }
      : {
          rate: figure,
          perParticipant: times(total, 1 / participants),
          share: times(figure, analysed.claim / analysed.usage)
        }
  return { ...counts, total, ...figures, problem: null }
}

/** The program as the table has it, and as far as the plan overrides that. */
export function programCounts(study: Study): { tracked: ProgramCount; stated: ProgramCount } {
  const [tracked] = countsBy(study, coveredWeights(study), 1, () => 0)
  const { participants = tracked.participants, claimedTotal = tracked.claimed } = study.plan.program ?? {}
  const openYears = tracked.openYears && (tracked.openYears * participants) / tracked.participants
  return { tracked, stated: { participants, claimed: claimedTotal, openYears } }
}

/** Null where the plan does not say who took part, or its headline does not scale to a program. */
export async function programResultsOf(study: Study, scenario: ScenarioMethod): Promise<ProgramResults | null> {
  const basis = basisOf(study)
  if (!basis) return null
  const { outcome } = await screenedBy(study, scenario)
  const { tracked, stated } = programCounts(study)
  const given = basis === 'ratioOfSums' ? ratioUnder(study, outcome) : outcome.headline
  const figures = figuresFrom(study, outcome, basis, given, stated)
  const [{ tookPart }, isLeftOut] = [study.customers, isIneligible(study)]
  const [ineligible] = countsBy(study, standsFor(study), 1, (row) => (tookPart?.[row] && isLeftOut(row) ? 0 : -1))
  const comparison = study.sample.rows.length - outcome.removed.length - figures.analysed
  return {
    basis,
    figures,
    tracked,
    ineligible,
    comparison,
    sample: outcome.problem ? null : sampleDesignOf(study, outcome)
  }
}
