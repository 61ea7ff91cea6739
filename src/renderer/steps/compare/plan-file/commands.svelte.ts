import { portablePlan } from '@shared/agreed-plan/portable-plan'
import type { Plan } from '@shared/plan/plan'
import { shell } from '../../../state/shell'
import { study } from '../../../state/study.svelte'
import { toasts } from '../../../state/toasts.svelte'

/** The dialog that is open, if any, with the portable plan that it is about. */
class PlanDialog {
  open: ({ action: 'save' | 'apply' } & ReturnType<typeof portablePlan>) | undefined = $state.raw()
}
export const planDialog = new PlanDialog()

function show(action: 'save' | 'apply', plan: Plan, withoutModel: string): void {
  if (plan.model) planDialog.open = { action, ...portablePlan(plan) }
  else toasts.problem(withoutModel)
}

export const savePlan = (): void => show('save', study.plan, 'There is no plan to save yet. Choose a model first.')

export async function applyPlan(): Promise<void> {
  if (!study.workspace) return toasts.problem('Open a data file first, then apply the plan to it.')
  const saved = await shell('openPlan')
  if (saved) show('apply', saved, 'That plan has no model, so there is nothing to apply.')
}
