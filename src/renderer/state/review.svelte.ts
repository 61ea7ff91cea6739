import { counted, quoted } from '@shared/format'
import type { Plan } from '@shared/plan/plan'
import { needsReview } from '@shared/project/carried'
import { changedStudy, changesTo } from '@shared/project/history'
import type { Anchors } from '@shared/queries/carry-over'
import { type FileRole, type FileSummary, type StudyRecord, withFiles, withoutRole } from '@shared/workspace'
import { ask } from './query.svelte'
import { shell } from './shell'
import { study } from './study.svelte'
import { toasts } from './toasts.svelte'

/** By the place of each study that is to change. */
type Plans = Partial<Record<number, Plan>>

/** A study as it would be, before its plan has been carried over. */
export interface Proposal extends StudyRecord {
  place: number
  anchors: Anchors
}

export interface Review {
  label: string
  lead?: string
  action: string
  proposals: Proposal[]
  /** With nothing, if the user backs out. */
  settle(plans?: Plans): void
}

/** The change that waits for the user's consent, if any. */
export const review: { open: Review | undefined } = new (class {
  open: Review | undefined = $state.raw()
})()

async function proposalFor(place: number, changes: Partial<Plan>, files: FileSummary[]): Promise<Proposal | undefined> {
  const old = study.all[place]
  const anchors = await ask('anchors', null, old.plan, old.files)
  return anchors && { ...changedStudy(old, changes, files), place, anchors }
}

const consent = (asked: Omit<Review, 'settle'>): Promise<Plans | undefined> =>
  new Promise<Plans | undefined>((settle) => {
    review.open?.settle()
    review.open = { ...asked, settle }
  }).finally(() => (review.open = review.open?.proposals === asked.proposals ? undefined : review.open))

/** Plans that were worked out from studies that have since been edited would undo those edits. */
function apply(label: string, from: StudyRecord[], proposals: Proposal[], plans: Plans | undefined): boolean {
  if (!plans) return false
  if (from !== study.all) {
    toasts.problem(`“${label}” was not carried out, because the study changed meanwhile. Try again.`)
    return false
  }
  const studies = from.map((old, place) => {
    const [plan, proposal] = [plans[place], proposals.find((one) => one.place === place)]
    return plan && proposal ? changedStudy(old, changesTo(old.plan, plan), proposal.files) : old
  })
  study.editStudies(label, studies)
  return true
}

/**
 * An edit after which customers, their cells or the columns may differ. If a decision would be dropped or overruled,
 * the user sees that first. False if nothing was changed.
 */
export async function editInputs(label: string, changes: Partial<Plan>, files = study.files): Promise<boolean> {
  const { all, place } = study
  const proposal = await proposalFor(place, changes, files)
  const carried = proposal && (await ask('carryOver', { anchors: proposal.anchors }, proposal.plan, files))
  if (!proposal || !carried) return false
  const proposals = [proposal]
  const plans = needsReview(carried) ? await consent({ label, action: 'Go on', proposals }) : { [place]: carried.plan }
  return apply(label, all, proposals, plans)
}

const replacing: Record<FileRole, string> = {
  data: 'Replace the data',
  join: 'Replace the second table',
  bills: 'Replace the bills',
  weather: 'Replace the weather',
  typicalYear: 'Replace the typical year'
}

/** Puts other files in place of all those of a role, in every study that shares them, once the user has seen the effect. */
export async function replaceFiles(role: FileRole): Promise<void> {
  const { id } = study
  const picked = await shell('pickFiles', { role, origin: { from: 'dialog' } })
  if (!picked || id !== study.id) return
  const { all, place } = study
  const inRole = ({ files }: StudyRecord): FileSummary[] => files.filter((file) => file.role === role)
  const contents = (one: StudyRecord): string =>
    inRole(one)
      .map(({ sha256 }) => sha256)
      .join()
  const old = inRole(all[place])
  const others = [...all.keys()].filter(
    (other) => other !== place && old.length > 0 && contents(all[other]) === contents(all[place])
  )
  const proposals: Proposal[] = []
  for (const one of [place, ...others]) {
    const proposal = await proposalFor(one, {}, withFiles(withoutRole(all[one].files, role), role, picked))
    if (!proposal) return
    proposals.push(proposal)
  }
  const named = (files: FileSummary[]): string =>
    files.length === 1 ? quoted(files[0].name) : counted(files.length, 'file')
  const lead = old.length > 0 ? `${named(picked)} will take the place of ${named(old)}.` : undefined
  const label = replacing[role]
  if (apply(label, all, proposals, await consent({ label, lead, action: 'Replace', proposals })))
    toasts.done(`Now using ${named(picked)}`)
}
