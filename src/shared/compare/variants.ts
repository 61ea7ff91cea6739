import { type ModelKeys, modelKeysOf, recipeOf } from '../design/recipe'
import { counted } from '../format'
import type { SavedModel } from '../plan/model'
import type { Plan } from '../plan/plan'
import { matchKey } from '../plan/variable'
import type { Splitter, Subgroups } from '../queries/compare'

/** The same scenarios on part of the sample, or under another model. */
export interface Variant {
  label: string
  plan: Plan
}

export const mostSubgroups = 40
/** Fewer in a subgroup cannot be fitted, and its label may well be one customer's name or address. */
export const fewestCustomers = 5

// Eligibility never admits a missing value, so a shared comparison group is given one that no customer has.
const blankYear = 1900
const blankLevel = '(comparison group)'

export function subgroupVariants(plan: Plan, { splitter, levels, shared }: Subgroups): Variant[] {
  const [column, filler, blank] =
    'year' in splitter ? [splitter.year, `${blankYear}-07-01`, blankYear] : [splitter.category, blankLevel, blankLevel]
  const others = Object.entries(plan.fill ?? {}).filter(([name]) => matchKey(name) !== matchKey(column))
  const fill = shared?.level === null ? Object.fromEntries([...others, [column, filler]]) : plan.fill
  return levels.map((level) => ({
    label: String(level),
    // The program's size and the reported scenario are those of the whole, not of a part.
    plan: {
      ...plan,
      fill,
      program: undefined,
      reported: undefined,
      include: [
        ...(plan.include ?? []),
        { variable: splitter, among: shared ? [level, shared.level ?? blank] : [level] }
      ]
    }
  }))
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

/** A plan's `subgroups`. A bare column is read as a category, and other formulas split nobody. */
export const splittersOf = ({ subgroups = [] }: Plan): Splitter[] =>
  subgroups.flatMap((variable): Splitter[] => {
    if (typeof variable === 'string') return [{ category: variable }]
    return typeof variable === 'object' && ('category' in variable || 'year' in variable) ? [variable] : []
  })

/** Who is in no subgroup, or in all. */
export function subgroupNotes({ omitted, blank, shared }: Subgroups): string[] {
  return [
    ...(shared ? [`Every subgroup shares the comparison group of ${counted(shared.size, 'customer')}.`] : []),
    ...(blank > 0 ? [`No subgroup has the ${counted(blank, 'customer')} with no value here.`] : []),
    ...(omitted > 0
      ? [
          `Not shown: ${counted(omitted, 'smaller subgroup')}. A subgroup needs ${fewestCustomers} customers, and only the ${mostSubgroups} largest are compared.`
        ]
      : [])
  ]
}
