// Filed reports carry this code, so nothing in this folder may change what it gives for a plan that a release could
// save. That is why it masks ids by rules of its own, and takes none from the reports.
import type { Inputs } from '@main/import/inputs'
import { fileOf } from '@main/import/source-file'
import { shortCode } from '@main/study/compare/fingerprint'
import { customersOf } from '@main/study/sample/customers'
import { studyOf } from '@main/study/study'
import { canonical } from '@shared/agreed-plan/agreed-rules'
import type { Bootstrap } from '@shared/plan/bootstrap'
import type { Plan } from '@shared/plan/plan'
import { looseFinder } from './loose-ids'
import { maskedPlan, type Masks } from './masked-plan'
import { maskOf } from './masks'
import { withheld, withoutIds } from './typed-ids'

function masksOf(inputs: Inputs): Masks {
  const find = looseFinder(customersOf(inputs), inputs.plan.id)
  const maskFor = (typed: string): string | undefined => {
    const rows = find(typed)
    return rows.length > 1 ? withheld : rows.map((row) => maskOf(fileOf(inputs, 'data'), row)).at(0)
  }
  return {
    ofId: (id) => maskFor(id) ?? withheld,
    label: (text) => withoutIds(text, 'label', maskFor),
    reason: (text) => withoutIds(text, 'reason', maskFor)
  }
}

/** A plan has the same code whether or not it spells out the usual draws of its screens. */
function withUsualBootstraps(plan: Plan, n: number): Plan {
  const { bootstraps = [], scenarios = [] } = plan
  const usual = scenarios.flatMap(({ name, steps, estimator }): Bootstrap[] => {
    const isPlanned = bootstraps.some(({ scenario, method = 'cases' }) => scenario === name && method === 'cases')
    const replicates = n > 250_000 ? 200 : n > 50_000 || estimator === 'mm' ? 500 : 2000
    return steps?.length && !isPlanned ? [{ scenario: name, method: 'cases', replicates }] : []
  })
  return { ...plan, bootstraps: bootstraps.length + usual.length > 0 ? [...bootstraps, ...usual] : undefined }
}

/** Ties a report to its study: the files and the whole plan, but for the report's own options. No real id goes into it. */
export function projectCodeOf(inputs: Inputs): string {
  const { report, billsDraft, ...plan }: Plan & { billsDraft?: unknown } = inputs.plan
  const whole = withUsualBootstraps(plan, studyOf(inputs).sample.rows.length)
  const files = inputs.files.map(({ role, sha256 }) => `${role} ${sha256}`).sort()
  return shortCode(canonical([files, maskedPlan(whole, masksOf(inputs))]))
}
