import { setImmediate } from 'node:timers/promises'
import { checkpoint } from '@main/work/job'
import { designVariants } from '@shared/design/derive'
import type { CrossCheck } from '@shared/queries/program'
import { hasComparisonGroup, headlineBasis, resultsBasis } from '@shared/results/basis'
import { type Study, studyOf } from '../study'
import { figuresFrom, programCounts } from './program'
import { orElse, refit, type Screened } from './refit'

/** The headline of each other design that the study can have, less the customers whom the scenario screened out. */
export async function crossChecksOf(study: Study, screened: Screened): Promise<CrossCheck[]> {
  const { sides } = study.sample
  if (!sides) return []
  const { stated } = programCounts(study)
  const checks: CrossCheck[] = []
  // A design for participants alone leaves the comparison group out of its sample, but the study still has one.
  const participants = study.customers.tookPart?.reduce((count, took) => count + took, 0) ?? 0
  const hasComparison = hasComparisonGroup({ participants, comparison: study.customers.table.rowCount - participants })
  for (const { kind, name, plan } of designVariants(study.plan, hasComparison)) {
    const basis = headlineBasis(plan)
    if (!basis) continue
    await setImmediate()
    checkpoint('Cross-checking')
    const check = await orElse<CrossCheck>(
      async () => {
        const other = studyOf({ ...study.inputs, plan })
        const headline = (await refit(other, screened))()
        const { rate, perParticipant, analysed } = figuresFrom(other, screened.outcome, basis, headline, stated)
        const isSlope = resultsBasis(plan, other.sample.sides ?? sides) === 'ratioOfSums'
        return { kind, name, analysed, rate, perParticipant: isSlope ? null : perParticipant, isSlope, problem: null }
      },
      (problem) => ({ kind, name, analysed: 0, rate: null, perParticipant: null, isSlope: false, problem })
    )
    checks.push(check)
  }
  return checks
}
