import { fitsAlike, savedModelKeys } from '@shared/compare/variants'
import type { SavedModel } from '@shared/plan/model'
import type { Plan } from '@shared/plan/plan'

export const isSaved = (saved: SavedModel[], plan: Plan): boolean =>
  saved.some((other) => fitsAlike({ ...plan, ...savedModelKeys(plan, other) }, plan))

/** The saved models with the plan's own among them, under a name that no other has. */
export function withSaved(saved: SavedModel[], plan: Plan, name: string): SavedModel[] {
  const { model, design, choices, unit } = plan
  if (!model || isSaved(saved, plan)) return saved
  let unique = name
  for (let copy = 2; saved.some((other) => other.name === unique); copy++) unique = `${name} (${copy})`
  return [...saved, { name: unique, model, design, choices: choices && { ...choices, recommended: undefined }, unit }]
}
