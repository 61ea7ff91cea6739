import type { Decision } from '@shared/plan/decision'
import { fittingDecisions, offeredDecisions } from '@shared/project/studies'
import type { StudyRecord } from '@shared/workspace'
import { ask } from '../../state/query.svelte'
import { study } from '../../state/study.svelte'
import { toasts } from '../../state/toasts.svelte'

type StudyDialog = 'otherFuel' | 'plainCopy' | 'decisions' | 'list'

class StudyDialogs {
  open: StudyDialog | undefined = $state()

  show(dialog: StudyDialog): void {
    if (!study.workspace) toasts.problem('Open a data file first.')
    else if (dialog === 'otherFuel' && !study.plan.model)
      toasts.problem('Choose a model for this fuel first. The other fuel’s study starts as a copy of it.')
    else if (study.all.length === 1 && (dialog === 'decisions' || dialog === 'list'))
      toasts.problem('This project has only one study. Add another from the Study menu.')
    else this.open = dialog
  }
}
export const studyDialogs = new StudyDialogs()

/** Opens a new study after the others, in one step of undo. The study that it came from gets its name. */
export function addStudy(label: string, ownName: string, added: StudyRecord): void {
  const studies = study.all.with(study.place, { ...study.all[study.place], name: ownName.trim() })
  study.editStudies(label, [...studies, { ...added, name: added.name.trim() }], studies.length)
}

/** The decisions of one study that hold in another; undefined if that cannot be told, and the user has seen why. */
export async function copyableDecisions(from: StudyRecord, to: StudyRecord): Promise<Decision[] | undefined> {
  const decisions = offeredDecisions(from, to)
  if (decisions.length === 0) return []
  const [unknown, there, here] = await Promise.all([
    ask('unknownIds', { ids: decisions.map(({ id }) => id) }, to.plan, to.files),
    ask('anchors', null, { ...from.plan, decisions }, from.files),
    ask('anchors', null, { ...to.plan, decisions }, to.files)
  ])
  return unknown && there && here && fittingDecisions(decisions, unknown, [there.cells, here.cells])
}
