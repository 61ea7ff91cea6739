import { fitPlanOf } from '@shared/agreed-plan/keys'
import type { Plan } from '@shared/plan/plan'
import { planVersion } from '@shared/plan/version'
import { changedStudy, type History, recorded, redone, startHistory, switchedTo, undone } from '@shared/project/history'
import type { FileSummary, Studies, StudyRecord, Workspace } from '@shared/workspace'
import { keyOfFiles } from './file-lists'
import { shell } from './shell'
import { toasts } from './toasts.svelte'

const nothingOpen: Studies = { studies: [{ name: '', files: [], plan: { version: planVersion } }], open: 0 }

/** The open study, among those of its project. Files and plans are never changed, only replaced, so undo is those before. */
class Study {
  workspace: Omit<Workspace, keyof Studies> | null = $state.raw(null)
  private history: History = $state.raw(startHistory(nothingOpen))

  /** Every study of the project. */
  readonly all: StudyRecord[] = $derived(this.history.present.studies)
  /** The open one's place among them. */
  readonly place: number = $derived(this.history.present.open)
  readonly name: string = $derived(this.all[this.place].name)
  readonly files: FileSummary[] = $derived(this.all[this.place].files)
  readonly plan: Plan = $derived(this.all[this.place].plan)
  readonly fitPlan: Plan = $derived(fitPlanOf(this.plan))
  /** Changes when another study or another project is opened. */
  readonly id: string = $derived(`${this.workspace?.projectId} ${this.name}`)

  /** Changes whenever a row of the customer table may have come to mean someone else. */
  readonly rowsKey: string = $derived.by(() => {
    const { id, source, combine, bills, panel } = this.plan
    const isMonthlyTable = !bills && panel !== undefined
    return JSON.stringify([this.id, keyOfFiles(this.files), id, source, combine, bills, isMonthlyTable])
  })

  get undoLabel(): string | undefined {
    return this.history.past.at(-1)?.label
  }

  get redoLabel(): string | undefined {
    return this.history.future.at(-1)?.label
  }

  receive(workspace: Workspace | null): void {
    if (workspace?.projectId !== this.workspace?.projectId) this.history = startHistory(workspace ?? nothingOpen)
    this.workspace = workspace
  }

  /**
   * One step of undo, named by `label`. The keys given replace the plan's, and an undefined one is removed.
   * Only something that the user does may call it: looking at a page changes nothing.
   */
  edit(label: string, changes: Partial<Plan>, files?: FileSummary[]): void {
    const changed = changedStudy(this.all[this.place], changes, files)
    if ({ ...this.plan, ...changes }.program?.claimedTotal !== changed.plan.program?.claimedTotal)
      toasts.done('The claimed total that you typed was for the other claim, so it is cleared.')
    this.editStudies(label, this.all.with(this.place, changed))
  }

  editStudies(label: string, studies: StudyRecord[], open = this.place): void {
    this.show(recorded(this.history, label, { studies, open }))
  }

  /** What the work gives, or undefined if another study was opened meanwhile: an edit made from it would land there. */
  async ifStillOpen<Value>(work: Promise<Value>): Promise<Value | undefined> {
    const { id } = this
    const value = await work
    return id === this.id ? value : undefined
  }

  switchTo(place: number): void {
    this.show(switchedTo(this.history, place))
  }

  undo(): void {
    if (this.undoLabel) toasts.done(`Undone: ${this.undoLabel}`)
    this.show(undone(this.history))
  }

  redo(): void {
    if (this.redoLabel) toasts.done(`Redone: ${this.redoLabel}`)
    this.show(redone(this.history))
  }

  private show(history: History): void {
    if (history === this.history || !this.workspace) return
    this.history = history
    const studies = this.all.map((one) => ({ ...one, files: keyOfFiles(one.files) }))
    void shell('studiesChanged', { projectId: this.workspace.projectId, studies, open: this.place })
  }
}

export const study = new Study()
