import { errorRatio } from '@main/stats/sampling'
import { orNull } from '@shared/result'
import { hasComparisonGroup, measuredSavingsOf } from '@shared/results/basis'
import type { SampleDesignResults } from '@shared/results/sample-design'
import { sampledAmong } from '../sampled'
import { type ScenarioOutcome, screenWeights } from '../scenarios/scenario-outcome'
import { sampleValues, type Study } from '../study'

/** The strata and the error ratio of what a scenario's screens leave. Null where the study is not a sample. */
export function sampleDesignOf(study: Study, outcome: ScenarioOutcome): SampleDesignResults | null {
  const { plan, sample } = study
  if (!sample.sampling) return null
  const screens = screenWeights(study, outcome)
  const { standsFor, strata: left } = sampledAmong(sample.sampling, screens)
  const before = study.fit.weighting.sampled?.strata?.sizes ?? []
  const strata = (left?.names ?? []).map((name, h) => {
    const [population, kept] = [left?.populations[h] ?? 0, left?.sizes[h] ?? 0]
    return {
      name,
      population,
      sampled: before[h],
      kept,
      standsFor: orNull(population / kept),
      whole: kept === population
    }
  })
  const measured = measuredSavingsOf(plan)
  if (measured === undefined || plan.claimed === undefined || (sample.sides && hasComparisonGroup(sample.sides))) {
    return { strata, errorRatio: null }
  }
  const [savings, claims] = [sampleValues(study, measured), sampleValues(study, plan.claimed)]
  const counts = (i: number): boolean => sample.sides?.tookPart[i] !== 0 && !Number.isNaN(savings[i])
  const weights = standsFor.map((weight, i) => (counts(i) ? weight * screens[i] : 0))
  return { strata, errorRatio: orNull(errorRatio(savings, claims, weights)) }
}
