import type { Plan } from '@shared/plan/plan'
import type { ProgramSize } from '@shared/plan/program'
import { study } from '../../state/study.svelte'

/** All that a program's results read, the scenario aside. */
export const resultsPlan = (): Plan => ({ ...study.fitPlan, program: study.plan.program })

export function editProgramSize(label: string, changes: ProgramSize): void {
  const entries = Object.entries({ ...study.plan.program, ...changes }).filter(([, value]) => value !== undefined)
  study.edit(label, { program: entries.length > 0 ? Object.fromEntries(entries) : undefined })
}

export const coverIneligible = (covers: boolean): void =>
  editProgramSize('Say whom the total covers', { eligibleOnly: !covers })
