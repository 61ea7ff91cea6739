import { withModelChanges } from '../design/derive'
import type { Plan } from '../plan/plan'
import { scenariosFollowingPeriod } from '../scenarios/standard-set'
import { scenariosFollowingUsage } from '../scenarios/usual-screens'
import type { FileSummary, Studies, StudyRecord } from '../workspace'

interface Edit {
  label: string
  before: Studies
  after: Studies
}

/** A project and its edits. Each holds the files and the plans together, so undo never parts them. */
export interface History {
  present: Studies
  past: Edit[]
  future: Edit[]
}

const undoDepth = 500

export const startHistory = ({ studies, open }: Studies): History => ({
  present: { studies, open },
  past: [],
  future: []
})

/** The keys given replace the plan's, and an undefined one is removed. The same plan, where nothing differs. */
export function withChanges(plan: Plan, changes: Partial<Plan>): Plan {
  const differing = Object.entries(changes)
    .map(([key, value]) => ({ key: key as keyof Plan, json: JSON.stringify(value) as string | undefined }))
    .filter(({ key, json }) => json !== JSON.stringify(plan[key]))
  if (differing.length === 0) return plan
  const copies = differing.map(({ key, json }) => [key, json && (JSON.parse(json) as unknown)])
  const entries = Object.entries({ ...plan, ...Object.fromEntries(copies) })
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Plan
}

/** The changes that turn one plan into another. */
export const changesTo = (plan: Plan, next: Plan): Partial<Plan> => ({
  ...Object.fromEntries(Object.keys(plan).map((key) => [key, undefined])),
  ...next
})

/** A claimed total was typed for one claim in one unit, and says nothing of another. */
function withoutStaleTotal(before: Plan, after: Plan): Plan {
  const { claimedTotal, ...rest } = after.program ?? {}
  const differs = (key: 'claimed' | 'unit'): boolean =>
    before[key] !== undefined && JSON.stringify(before[key]) !== JSON.stringify(after[key])
  const isStale =
    claimedTotal !== undefined &&
    claimedTotal === before.program?.claimedTotal &&
    (differs('claimed') || differs('unit'))
  return isStale ? withChanges(after, { program: Object.keys(rest).length > 0 ? rest : undefined }) : after
}

/** The same study, where nothing differs. */
export function changedStudy(
  study: StudyRecord,
  changes: Partial<Plan>,
  files: FileSummary[] = study.files
): StudyRecord {
  const edited = withoutStaleTotal(study.plan, withChanges(study.plan, withModelChanges(study.plan, changes)))
  const turned = withChanges(edited, { scenarios: scenariosFollowingPeriod(study.plan, edited) })
  const plan = withChanges(turned, { scenarios: scenariosFollowingUsage(study.plan, turned) })
  return plan === study.plan && files === study.files ? study : { ...study, plan, files }
}

/** One step of undo, unless nothing has changed. */
export function recorded(history: History, label: string, after: Studies): History {
  const { present: before, past } = history
  const isSame =
    after.studies.length === before.studies.length && after.studies.every((one, place) => one === before.studies[place])
  return isSame
    ? history
    : { present: after, past: [...past.slice(1 - undoDepth), { label, before, after }], future: [] }
}

/** Opens the study that the edit was made in, so that nothing is undone out of sight. */
export function undone(history: History): History {
  const edit = history.past.at(-1)
  return edit ? { present: edit.before, past: history.past.slice(0, -1), future: [...history.future, edit] } : history
}

export function redone(history: History): History {
  const edit = history.future.at(-1)
  return edit ? { present: edit.after, past: [...history.past, edit], future: history.future.slice(0, -1) } : history
}

/** Opening another study is no edit. */
export const switchedTo = (history: History, open: number): History => ({
  ...history,
  present: { ...history.present, open }
})
