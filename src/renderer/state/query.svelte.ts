import type { QueryRequest } from '@shared/ipc'
import type { Plan } from '@shared/plan/plan'
import type { Outcome, Problem } from '@shared/problems'
import type { Progress, QueryAnswer, QueryArgument, QueryName } from '@shared/queries'
import type { FileSummary } from '@shared/workspace'
import { untrack } from 'svelte'
import { activity } from './activity.svelte'
import { keyOfFiles } from './file-lists'
import { requestKey } from './request-key'
import { valueOrToast } from './shell'
import { study } from './study.svelte'

export const requestOf = <Name extends QueryName>(
  requestId: number,
  name: Name,
  argument: QueryArgument<Name>,
  plan: Plan,
  files: FileSummary[] = study.files
): QueryRequest => ({ requestId, name, plan, files: keyOfFiles(files), argument: $state.snapshot(argument as unknown) })

const send = <Name extends QueryName>(request: QueryRequest): Promise<Outcome<QueryAnswer<Name>>> =>
  window.leverpoint.call('query', request) as Promise<Outcome<QueryAnswer<Name>>>

/** Asks the engine once. */
export const attempt = <Name extends QueryName>(
  name: Name,
  argument: QueryArgument<Name>,
  plan: Plan = study.plan,
  files: FileSummary[] = study.files
): Promise<Outcome<QueryAnswer<Name>>> =>
  activity.track((requestId) => send<Name>(requestOf(requestId, name, argument, plan, files)))

/** The same, as for a click. A problem is shown to the user, and the answer is then undefined. */
export const ask = async <Name extends QueryName>(
  name: Name,
  argument: QueryArgument<Name>,
  plan: Plan = study.plan,
  files: FileSummary[] = study.files
): Promise<QueryAnswer<Name> | undefined> => valueOrToast(await attempt(name, argument, plan, files))

/** An answer that keeps itself current. */
export interface Live<Value> {
  /** The latest answer. It stays while the next is worked out, and after a problem. */
  readonly value: Value | undefined
  readonly problem: Problem | undefined
  readonly pending: boolean
  readonly progress: Progress | undefined
  cancel(): void
  retry(): void
}

/** Whether the same request might be answered if it were sent again. */
export const isWorthRetrying = (problem: Problem | undefined): boolean =>
  problem?.code === 'cancelled' || problem?.code === 'engineStopped'

class LiveQuery<Name extends QueryName> implements Live<QueryAnswer<Name>> {
  value: QueryAnswer<Name> | undefined = $state.raw()
  problem: Problem | undefined = $state.raw()
  private requestId = $state(0)
  private attempts = $state(0)
  private settledKey: string | undefined = $state()
  private readonly key: string | undefined

  constructor(
    name: Name,
    argument: () => QueryArgument<Name> | undefined,
    plan: () => Plan,
    files: () => FileSummary[]
  ) {
    this.key = $derived.by(() => {
      const asked = argument()
      return asked === undefined ? undefined : requestKey([asked, plan(), keyOfFiles(files()), this.attempts])
    })
    $effect(() => {
      const key = this.key
      if (key !== undefined)
        return untrack(() => this.start(key, name, argument() as QueryArgument<Name>, plan(), files()))
      this.value = this.problem = this.settledKey = undefined
      return undefined
    })
  }

  get pending(): boolean {
    return this.key !== this.settledKey
  }

  get progress(): Progress | undefined {
    return activity.progressOf(this.requestId)
  }

  cancel(): void {
    activity.cancel(this.requestId)
  }

  retry(): void {
    this.attempts += 1
  }

  /** Gives the way to abandon the request: its work is cancelled, and a late reply is dropped. */
  private start(key: string, name: Name, argument: QueryArgument<Name>, plan: Plan, files: FileSummary[]): () => void {
    let wanted = true
    let started = 0
    void activity.track(async (requestId) => {
      this.requestId = started = requestId
      const outcome = await send<Name>(requestOf(requestId, name, argument, plan, files))
      if (!wanted) return
      wanted = false
      if (outcome.ok) this.value = outcome.value
      this.problem = outcome.ok ? undefined : outcome.problem
      this.settledKey = key
    })
    return () => {
      if (wanted) activity.cancel(started)
      wanted = false
    }
  }
}

/**
 * Asks the engine again whenever the argument, the plan or the files change; an undefined argument asks nothing.
 * Call it while a component initializes.
 */
export const query = <Name extends QueryName>(
  name: Name,
  argument: () => QueryArgument<Name> | undefined,
  plan: () => Plan = () => study.plan,
  files: () => FileSummary[] = () => study.files
): Live<QueryAnswer<Name>> => new LiveQuery(name, argument, plan, files)
