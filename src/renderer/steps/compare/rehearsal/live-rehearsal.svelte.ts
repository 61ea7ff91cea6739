import type { Plan } from '@shared/plan/plan'
import { rehearsalDefaults, type RehearsalPlan } from '@shared/plan/rehearsal'
import type { Rehearsal, RunsSoFar } from '@shared/queries/rehearsal'
import { batchesUpTo } from '@shared/rehearsal/batches'
import { marksOf, type RehearsalMarks } from '@shared/rehearsal/verdict'
import { untrack } from 'svelte'
import { type Live, query } from '../../../state/query.svelte'
import { study } from '../../../state/study.svelte'
import { view } from '../../../state/view.svelte'

/** Least squares first, then the robust fits, a batch more at each stage. */
function stagesOf(runs: number): RunsSoFar[] {
  const ends = batchesUpTo(runs).map(({ first, count }) => first + count)
  return [
    ...ends.map((end) => ({ leastSquares: end, robust: 0 })),
    ...ends.map((end) => ({ leastSquares: runs, robust: end }))
  ]
}

/** The open study's rehearsal, which fills in as runs arrive. It runs once it is in the plan, or has been looked at. */
class LiveRehearsal {
  private lookedAt: { studyId: string; rate?: number } | undefined = $state.raw()
  readonly claimed: Live<number | null>
  readonly live: Live<Rehearsal>

  private readonly looked = $derived(this.lookedAt?.studyId === study.id ? this.lookedAt : undefined)
  private readonly plan: Plan = $derived({
    ...study.fitPlan,
    scenarios: study.plan.scenarios,
    savedModels: study.plan.savedModels
  })
  private readonly key: string = $derived(JSON.stringify([study.id, study.files, this.plan, this.settings]))
  private reached = $state.raw({ key: '', stage: 0 })
  private finished: { key: string; rehearsal: Rehearsal } | undefined = $state.raw()

  constructor() {
    this.claimed = query(
      'claimedAnswer',
      () => (this.looked && study.plan.model ? null : undefined),
      () => study.fitPlan
    )
    const stages = (): RunsSoFar[] => stagesOf(this.settings?.runs ?? rehearsalDefaults.runs)
    const stage = (): number => (this.reached.key === this.key ? this.reached.stage : 0)
    this.live = query(
      'rehearsal',
      () => {
        const { settings } = this
        const isWanted = view.step === 'compare' && study.plan.model
        return isWanted && settings ? { settings, soFar: stages()[stage()] } : undefined
      },
      () => this.plan
    )
    $effect(() => {
      const { value, pending, problem } = this.live
      if (!value || pending || problem) return
      untrack(() => {
        if (value.isComplete) this.finished = { key: this.key, rehearsal: value }
        else this.reached = { key: this.key, stage: stage() + 1 }
      })
    })
  }

  /** The plan's, or else the usual ones. Undefined until there is an answer to plant. */
  get settings(): RehearsalPlan | undefined {
    if (study.plan.rehearsal || !this.looked) return study.plan.rehearsal
    const rate = this.looked.rate ?? (this.claimed.pending ? undefined : this.claimed.value)
    return typeof rate === 'number' ? { rate, bySize: true } : undefined
  }

  /** The finished rehearsal of the plan as it now stands. */
  get complete(): Rehearsal | undefined {
    return this.finished?.key === this.key ? this.finished.rehearsal : undefined
  }

  /** Whether the figures in hand are from before the last change. */
  get isStale(): boolean {
    return !this.complete && this.reached.key !== this.key
  }

  get marks(): RehearsalMarks {
    return marksOf(this.complete)
  }

  start(): void {
    if (!this.looked) this.lookedAt = { studyId: study.id }
  }

  plant(rate: number): void {
    this.lookedAt = { studyId: study.id, rate }
    if (study.plan.rehearsal) study.edit('Change the planted answer', { rehearsal: { ...study.plan.rehearsal, rate } })
  }
}

function ofStudy(): LiveRehearsal {
  let live!: LiveRehearsal
  $effect.root(() => void (live = new LiveRehearsal()))
  return live
}

export const rehearsal = ofStudy()
