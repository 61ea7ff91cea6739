import { setImmediate } from 'node:timers/promises'
import { checkpoint } from '@main/work/job'
import { designVariants } from '@shared/design/derive'
import { designs } from '@shared/design/designs'
import type { CrossCheck } from '@shared/queries/program'
import { hasComparisonGroup, headlineBasis, resultsBasis } from '@shared/results/basis'
import { type Study, studyOf } from '../study'
import { basisOf, figuresFrom, programCounts } from './program'
import { orElse, refit, type Screened } from './refit'

/** The headline of each other design that the study can have, less the customers whom the scenario screened out. */
export async function crossChecksOf(study: Study, screened: Screened): Promise<CrossCheck[]> {
  const { sides } = study.sample
  if (!sides) return []
  const checks: CrossCheck[] = []
  // A design for participants alone leaves the comparison group out of its sample, but the study still has one.
  const participants = study.customers.tookPart?.reduce((count, took) => count + took, 0) ?? 0
  const hasComparison = hasComparisonGroup({ participants, comparison: study.customers.table.rowCount - participants })
  const variants = designVariants(study.plan, hasComparison)
  // Where the ratio of sums stands in for the model's own slope, it is the slope that cross-checks it.
  const own = study.plan.choices?.kind
  const others =
    own && basisOf(study) === 'ratioOfSums'
      ? [
          { kind: own, name: designs[own].title, plan: study.plan },
          ...variants.filter(({ kind }) => kind !== 'ratioOfSums')
        ]
      : variants
  for (const { kind, name, plan } of others) {
    const basis = headlineBasis(plan)
    if (!basis) continue
    await setImmediate()
    checkpoint('Cross-checking')
    const check = await orElse<CrossCheck>(
      async () => {
        const other = studyOf({ ...study.inputs, plan })
        const headline = (await refit(other, screened))()
        const { rate, perParticipant, analysed } = figuresFrom(
          other,
          screened.outcome,
          basis,
          headline,
          programCounts(other).stated
        )
        const isSlope = resultsBasis(plan, other.sample.sides ?? sides) === 'ratioOfSums'
        return { kind, name, analysed, rate, perParticipant: isSlope ? null : perParticipant, isSlope, problem: null }
      },
      (problem) => ({ kind, name, analysed: 0, rate: null, perParticipant: null, isSlope: false, problem })
    )
    checks.push(check)
  }
  return checks
}
