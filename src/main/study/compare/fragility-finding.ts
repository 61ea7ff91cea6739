import type { FragilityTarget } from '@shared/plan/plan'
import type { FragilityFinding } from '@shared/queries/compare'
import { claimedRemoved } from '../scenarios/claims'
import { awaitFragility } from '../scenarios/fragility'
import type { Study } from '../study'

export async function fragilityFinding(study: Study, target: FragilityTarget): Promise<FragilityFinding> {
  const { reached, removed, estimate } = await awaitFragility(study, target)
  const n = study.sample.rows.length
  return { target, reached, n, removed: removed.length, estimate, claimedRemoved: claimedRemoved(study, removed) }
}
