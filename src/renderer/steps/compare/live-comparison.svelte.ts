import { fitPlanOf } from '@shared/agreed-plan/keys'
import { intervalBootstrap } from '@shared/bootstrap'
import {
  type Answers,
  type ComparisonRow,
  comparisonRows,
  entriesOf,
  type Entry,
  planFor,
  methodOf
} from '@shared/compare/rows'
import { isRobust } from '@shared/scenarios/words'
import type { Plan } from '@shared/plan/plan'
import type { Problem } from '@shared/problems'
import type { BootstrapOutcome } from '@shared/queries/robust'
import type { RehearsalMarks } from '@shared/rehearsal/verdict'
import { type Live, query } from '../../state/query.svelte'
import { study } from '../../state/study.svelte'
import { view } from '../../state/view.svelte'
import { queryEach } from './query-each.svelte'
import { rehearsal } from './rehearsal/live-rehearsal.svelte'

/** A comparison that keeps itself current, row by row. */
export interface LiveComparison {
  readonly rows: ComparisonRow[]
  /** For each row, whether its figures are from before the last change. */
  readonly stale: boolean[]
  /** Whether any row is still to be fitted. */
  readonly fitting: boolean
  /** The size of the full sample, once it is known for the current plan. */
  readonly n: number | undefined
  /** Why some rows or intervals were not worked out, as after Cancel. */
  readonly interruption: Problem | undefined
  /** The bootstrap that gives a row its interval, once it has been asked for. */
  intervalOf(row: ComparisonRow): Live<BootstrapOutcome> | undefined
  retry(): void
}

const current = <Value>(live: Live<Value> | undefined): Value | undefined =>
  live?.pending || live?.problem ? undefined : live?.value

/** Each row is asked for by what it does and on the plan's fit alone, so an edit to one scenario disturbs no other. */
export function liveComparison(
  plan: () => Plan,
  wantsInterval = (_: Entry): boolean => true,
  marks?: () => RehearsalMarks
): LiveComparison {
  const entries = $derived(plan().model ? entriesOf(plan()) : [])
  const fitPlan = $derived(fitPlanOf(plan()))

  const fitRequest = ({ kind, scenario }: Entry): Entry & { studyId?: string } => ({
    kind,
    scenario: { ...scenario, name: '' },
    studyId: study.id
  })
  const fitFor = queryEach(
    () => entries.map(fitRequest),
    (entry) =>
      query(
        'scenarioFit',
        () => (fitPlan.model ? methodOf(entry.scenario) : undefined),
        () => planFor(fitPlan, entry)
      )
  )
  const fits = $derived(entries.map((entry) => fitFor(fitRequest(entry))))
  const n = $derived(current(fits[entries.findIndex(({ kind }) => kind === 'fullSample')])?.n ?? undefined)

  const stale = $derived(fits.map((live) => Boolean(live?.pending && live.value)))
  // After a change, the quick rows get the processor first.
  const quickRowsDue = $derived(entries.some(({ scenario }, place) => stale[place] && !isRobust(scenario)))

  const intervalRequests = $derived(
    entries.map((entry, place) => {
      const ready = wantsInterval(entry) && !quickRowsDue && n !== undefined && current(fits[place])?.headline
      const bootstrap = ready && intervalBootstrap(plan(), entry.scenario, n)
      return bootstrap ? { ...fitRequest(entry), bootstrap: { ...bootstrap, scenario: '' } } : undefined
    })
  )
  const intervalFor = queryEach(
    () => intervalRequests.filter((request) => request !== undefined),
    ({ scenario, bootstrap }) =>
      query(
        'bootstrap',
        () => ({ bootstrap, background: true }),
        () => ({ ...fitPlan, scenarios: [scenario] })
      )
  )
  const intervals = $derived(intervalRequests.map((request) => request && intervalFor(request)))

  const failed = (live: Live<unknown> | undefined): boolean => Boolean(live?.problem && !live.pending)
  const answersAt = (place: number): Answers => ({
    fit: failed(fits[place]) ? undefined : fits[place]?.value,
    bootstrap: failed(intervals[place]) ? null : current(intervals[place])
  })
  const rows = $derived(
    entries.length
      ? comparisonRows(
          plan(),
          entries,
          entries.map((_, place) => answersAt(place)),
          marks?.()
        )
      : []
  )
  const interrupted = $derived([...fits, ...intervals].filter(failed))

  return {
    get rows() {
      return rows
    },
    get stale() {
      return stale
    },
    get fitting() {
      return fits.some((live) => !live || live.pending)
    },
    get n() {
      return n
    },
    get interruption() {
      return interrupted[0]?.problem
    },
    intervalOf: (row) => intervals[rows.indexOf(row)],
    retry: () => interrupted.forEach((live) => live?.retry())
  }
}

function ofStudy(): LiveComparison {
  let live!: LiveComparison
  // Bootstraps use every core, so they run only while their intervals are on screen.
  $effect.root(
    () =>
      void (live = liveComparison(
        () => study.plan,
        ({ scenario }) =>
          view.step === 'compare' || (view.step === 'results' && scenario.name === study.plan.reported?.scenario),
        () => rehearsal.marks
      ))
  )
  return live
}

/** The open study's own comparison, which the headline bar and the step share. */
export const comparison = ofStudy()
