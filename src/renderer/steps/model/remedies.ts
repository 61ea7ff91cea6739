import { optionsIn } from '@shared/design/cores'
import type { Options } from '@shared/plan/choices'
import type { Plan } from '@shared/plan/plan'
import { variableLabel } from '@shared/plan/variable'
import type { Remedy } from '@shared/queries/model'
import { stored } from './options'

/** The options that a remedy changes. */
export function remedied(plan: Plan, remedy: Remedy): Options {
  const terms = (plan.choices && optionsIn(plan.choices).terms) ?? []
  if ('size' in remedy) return { size: stored(remedy.size, plan) }
  if ('logOutcome' in remedy) return { logged: true }
  if ('add' in remedy) return { terms: [...terms, stored(remedy.add, plan) ?? remedy.add] }
  return { terms: terms.map((term) => (term === remedy.replace ? remedy.by : term)) }
}

/** Follows "Try" or "With". */
export function remedyName(remedy: Remedy): string {
  if ('size' in remedy) return 'size weights'
  if ('logOutcome' in remedy) return 'a log outcome'
  return variableLabel('add' in remedy ? remedy.add : remedy.by)
}
