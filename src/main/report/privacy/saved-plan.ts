import type { Inputs } from '@main/import/inputs'
import type { Plan } from '@shared/plan/plan'
import type { SavedPlan } from '@shared/queries/report'
import { withheld } from '@shared/report/privacy'
import { counted } from '@shared/format'
import { ClosedGate } from './gate'
import { printedPlan } from './printed-plan'

/** A plan that must still run: what a report would withhold is left out of it, and said so. */
export function savedPlanOf(inputs: Inputs, portable: Plan): SavedPlan {
  const gate = new ClosedGate(inputs)
  const leftOut: string[] = []
  const printed = printedPlan(portable, {
    ...gate.wording,
    labels(column, values) {
      const shown = values.filter((value) => gate.label(column, value) === String(value))
      const lost = values.length - shown.length
      if (lost > 0) leftOut.push(`${counted(lost, 'listed value')} of ${column}`)
      return shown.length > 0 ? shown : [withheld]
    },
    other(text, key) {
      const shown = gate.wording.other(text, key)
      if (shown !== text) leftOut.push(text)
      return shown
    }
  })
  const isEmptied = (part: unknown): boolean =>
    typeof part === 'object' && part !== null && 'among' in part && String(part.among) === withheld
  const kept = (key: string, part: unknown): unknown =>
    key === 'sheet' || isEmptied(part)
      ? undefined
      : Array.isArray(part)
        ? part.filter((item) => !isEmptied(item))
        : part
  const renamed = (portable.scenarios ?? []).flatMap(({ name }) =>
    gate.scenarioName(name) === name ? [] : [{ name, printed: gate.scenarioName(name) }]
  )
  return { plan: JSON.parse(JSON.stringify(printed, kept)) as Plan, leftOut: [...new Set(leftOut)], renamed }
}
