import { counted, quoted } from '@shared/format'
import type { Plan } from '@shared/plan/plan'
import { carriedStudy, needsReview } from '@shared/project/carried'
import { changedStudy } from '@shared/project/history'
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
    return plan && proposal ? carriedStudy(old, plan, proposal.files) : old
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

const inRole = ({ files }: StudyRecord, role: FileRole): FileSummary[] => files.filter((file) => file.role === role)
const named = (files: FileSummary[]): string =>
  files.length === 1 ? quoted(files[0].name) : counted(files.length, 'file')

/** Asks for files for each role, and puts them in place of those that these studies have, once the user has seen the effect. */
async function replaceIn(label: string, roles: FileRole[], places: number[]): Promise<void> {
  const { id, all, place } = study
  const picked: FileSummary[][] = []
  for (const role of roles) {
    const files = await shell('pickFiles', { role, origin: { from: 'dialog' } })
    if (!files || id !== study.id) return
    picked.push(files)
  }
  const proposals: Proposal[] = []
  for (const one of places) {
    const files = roles.reduce(
      (kept, role, k) => withFiles(kept, role, picked[k]),
      withoutRole(all[one].files, ...roles)
    )
    const proposal = await proposalFor(one, {}, files)
    if (!proposal) return
    proposals.push(proposal)
  }
  const lead = roles
    .map((role, k) => `${named(picked[k])} will take the place of ${named(inRole(all[place], role))}.`)
    .join(' ')
  if (apply(label, all, proposals, await consent({ label, lead, action: 'Replace', proposals })))
    toasts.done(`Now using ${named(picked.flat())}`)
}

/** Replaces all the files of a role, in the open study and in those that share them. */
export async function replaceFiles(role: FileRole): Promise<void> {
  const { all, place } = study
  const contents = all.map((one) =>
    inRole(one, role)
      .map(({ sha256 }) => sha256)
      .join()
  )
  if (contents[place] === '') return toasts.problem('This study has no such file to replace. Add one in the Data step.')
  const sharing = [...all.keys()].filter((other) => other !== place && contents[other] === contents[place])
  return replaceIn(replacing[role], [role], [place, ...sharing])
}

/** Gives the open study files of its own. */
export const replaceOwnFiles = (roles: FileRole[]): Promise<void> =>
  replaceIn(`Give ${study.name} its own files`, roles, [study.place])
