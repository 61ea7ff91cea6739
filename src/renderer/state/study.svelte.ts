import type { Plan } from '@shared/plan/plan'
import { planVersion } from '@shared/plan/version'
import type { Workspace } from '@shared/workspace'
import { shell } from './shell'
import { toasts } from './toasts.svelte'

interface Edit {
  label: string
  plan: Plan
}

const undoDepth = 500

/** The plan less its scenarios and its report: a query that reads only this is not asked again when they change. */
export function fitPlanOf(plan: Plan): Plan {
  const { scenarios, curves, fragility, bootstraps, outlierMap, subgroups, savedModels, ...rest } = plan
  const { program, reported, report, agreedNames, ...fitPlan } = rest
  return fitPlan
}

/** The same plan, where nothing differs. */
function withChanges(plan: Plan, changes: Partial<Plan>): Plan {
  const differs = (key: keyof Plan): boolean => JSON.stringify(changes[key]) !== JSON.stringify(plan[key])
  const copies = (Object.keys(changes) as (keyof Plan)[])
    .filter(differs)
    .map((key) => [key, $state.snapshot(changes[key])])
  if (copies.length === 0) return plan
  const entries = Object.entries({ ...plan, ...Object.fromEntries(copies) })
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Plan
}

/** The open study. Every change is a new plan, so undo is the previous one. */
class Study {
  workspace: Workspace | null = $state.raw(null)
  plan: Plan = $state.raw({ version: planVersion })
  private past: Edit[] = $state.raw([])
  private future: Edit[] = $state.raw([])

  readonly fitPlan: Plan = $derived(fitPlanOf(this.plan))

  get undoLabel(): string | undefined {
    return this.past.at(-1)?.label
  }

  get redoLabel(): string | undefined {
    return this.future.at(-1)?.label
  }

  receive(workspace: Workspace | null): void {
    if (workspace?.studyId !== this.workspace?.studyId) {
      this.plan = workspace?.plan ?? { version: planVersion }
      this.past = []
      this.future = []
    }
    this.workspace = workspace
  }

  /** One step of undo, named by `label`. The keys given replace the plan's, and an undefined one is removed. */
  edit(label: string, changes: Partial<Plan>): void {
    const plan = withChanges(this.plan, changes)
    if (plan === this.plan) return
    this.past = [...this.past.slice(1 - undoDepth), { label, plan: this.plan }]
    this.future = []
    this.show(plan)
  }

  /** A change that the window makes by itself, such as a default. It takes no step of undo, and needs no saving. */
  amend(changes: Partial<Plan>): void {
    const plan = withChanges(this.plan, changes)
    if (plan !== this.plan) this.show(plan, true)
  }

  undo(): void {
    const edit = this.past.at(-1)
    if (!edit) return
    this.past = this.past.slice(0, -1)
    this.future = [...this.future, { label: edit.label, plan: this.plan }]
    this.show(edit.plan)
    toasts.done(`Undone: ${edit.label}`)
  }

  redo(): void {
    const edit = this.future.at(-1)
    if (!edit) return
    this.future = this.future.slice(0, -1)
    this.past = [...this.past, { label: edit.label, plan: this.plan }]
    this.show(edit.plan)
    toasts.done(`Redone: ${edit.label}`)
  }

  private show(plan: Plan, byItself = false): void {
    this.plan = plan
    if (this.workspace) void shell('planChanged', { studyId: this.workspace.studyId, plan, byItself })
  }
}

export const study = new Study()
