import { type ModelKeys, modelKeysOf, recipeOf } from '../design/recipe'
import type { SavedModel } from '../plan/model'
import type { Plan } from '../plan/plan'

/** The same scenarios on part of the sample, or under another model. */
export interface Variant {
  label: string
  plan: Plan
}

/** The keys of the plan that change when a saved model is put to use. */
export function savedModelKeys(plan: Plan, { model, design }: SavedModel): ModelKeys {
  const recipe = recipeOf({ ...plan, model, design, claimed: design?.claimed ?? plan.claimed })
  return { design, ...(recipe && modelKeysOf(recipe, plan)), model }
}

/** The model in use, then each saved one that differs from it. */
export function modelVariants(plan: Plan): Variant[] {
  const saved = (plan.savedModels ?? []).map((entry) => ({
    label: entry.name,
    plan: { ...plan, ...savedModelKeys(plan, entry), reported: undefined }
  }))
  const isCurrent = (variant: Variant): boolean => JSON.stringify(variant.plan.model) === JSON.stringify(plan.model)
  const current = saved.find(isCurrent)
  return [
    { label: current ? `${current.label} (in use)` : 'The model in use', plan },
    ...saved.filter((variant) => variant !== current)
  ]
}

export { splittersOf, subgroupNotes } from './subgroups'
