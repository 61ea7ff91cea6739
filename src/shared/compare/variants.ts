import { includeUnder, modelKeysOf, ownRules } from '../design/derive'
import { splitWeights } from '../design/finished-model'
import { headlineMeaning } from '../headline'
import type { SavedModel } from '../plan/model'
import type { Plan } from '../plan/plan'

/** The same scenarios on part of the sample, or under another model. */
export interface Variant {
  label: string
  plan: Plan
}

/** The keys of the plan that change when a saved model is put to use. */
export function savedModelKeys(plan: Plan, saved: SavedModel): Partial<Plan> {
  const { model, design, choices, unit = plan.unit } = saved
  const claimed = design?.claimed ?? plan.claimed
  if (choices) {
    const participant = plan.participant === plan.claimed && plan.claimed !== undefined ? claimed : plan.participant
    const chosen = { choices, claimed, participant, unit, usageBefore: design?.pre ?? plan.usageBefore }
    return { ...chosen, ...modelKeysOf({ ...plan, ...chosen }) }
  }
  const finished = { ...plan, model, design, claimed, choices: undefined }
  const { kind } = headlineMeaning(finished)
  const hasRatio = claimed !== undefined && (kind === 'slopeRate' || kind === 'ratioOfSums')
  const ratio = hasRatio ? { measured: model.outcome, weights: splitWeights(model, true).sampling } : undefined
  // In a study that has choices, a model saved without them carries its own sampling weights.
  const sampling = plan.choices ? undefined : plan.sampling
  return { model, design, claimed, choices: undefined, sampling, ratio, include: includeUnder(design, ownRules(plan)) }
}

export const fitsAlike = (a: Partial<Plan>, b: Partial<Plan>): boolean =>
  JSON.stringify([a.model, a.sampling]) === JSON.stringify([b.model, b.sampling])

/** The model in use, then each saved one that differs from it. */
export function modelVariants(plan: Plan): Variant[] {
  const saved = (plan.savedModels ?? []).map((entry) => ({
    label: entry.name,
    plan: { ...plan, ...savedModelKeys(plan, entry), reported: undefined }
  }))
  const isCurrent = (variant: Variant): boolean => fitsAlike(variant.plan, plan)
  const current = saved.find(isCurrent)
  return [
    { label: current ? `${current.label} (in use)` : 'The model in use', plan },
    ...saved.filter((variant) => variant !== current)
  ]
}

export { splittersOf, subgroupNotes } from './subgroups'
