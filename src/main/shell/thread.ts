import { Worker } from 'node:worker_threads'
import { resourceLimits } from '@main/work/collect'
import { newCancelFlag } from '@main/work/job'
import { problem, valueOf, type Outcome } from '@shared/problems'
import type { Progress } from '@shared/queries'
import type { Order, Report, Tasks } from './serve'

export interface Watcher {
  signal: AbortSignal
  onProgress(progress: Progress): void
}

interface Pending {
  order: Order
  watcher?: Watcher
  settle(outcome: Outcome<unknown>): void
}

/** How long cancelled work may hold the thread. A restart empties its caches, so a short wait is the better deal. */
const graceMs = 1000

const isCancelled = ({ order }: Pending): boolean => Atomics.load(order.cancelFlag, 0) !== 0

/** A worker thread that runs named tasks, and is replaced when it dies or does not heed a cancel. */
export class Thread<Api extends Tasks> {
  private worker?: Worker
  private readonly pending = new Map<number, Pending>()
  private lastId = 0
  private lastStarted = 0
  private standingOrder?: Order

  constructor(private readonly file: string) {}

  /** Starts the thread ahead of its first task, which otherwise does. */
  warmUp(): void {
    if (!this.worker) this.start()
  }

  async run<Task extends keyof Api & string>(
    task: Task,
    inputs: Parameters<Api[Task]>,
    watcher?: Watcher
  ): Promise<Awaited<ReturnType<Api[Task]>>> {
    const order = { id: ++this.lastId, task, inputs, cancelFlag: newCancelFlag() }
    const cancel = (): void => this.cancel(order.id)
    const outcome = await new Promise<Outcome<unknown>>((settle) => {
      this.send({ order, watcher, settle })
      if (watcher?.signal.aborted) cancel()
      watcher?.signal.addEventListener('abort', cancel)
    })
    watcher?.signal.removeEventListener('abort', cancel)
    return valueOf(outcome) as Awaited<ReturnType<Api[Task]>>
  }

  /** Runs a task now, and again before all else on each thread that replaces this one. */
  setUp<Task extends keyof Api & string>(task: Task, inputs: Parameters<Api[Task]>): void {
    this.standingOrder = { id: ++this.lastId, task, inputs, cancelFlag: newCancelFlag() }
    this.worker?.postMessage(this.standingOrder)
  }

  /** Ends the thread, and with it its caches. Work that is still wanted starts again on a new one. */
  restart(): void {
    void this.worker?.terminate()
    this.start()
    const wanted = [...this.pending.values()].filter((pending) => !isCancelled(pending))
    this.pending.clear()
    for (const pending of wanted) this.send(pending)
  }

  private start(): Worker {
    const worker = new Worker(this.file, { resourceLimits })
    worker.on('message', (report: Report) => worker === this.worker && this.receive(report))
    worker.on('error', (error) => console.error(error))
    worker.on('exit', () => worker === this.worker && this.failAll())
    if (this.standingOrder) worker.postMessage(this.standingOrder)
    return (this.worker = worker)
  }

  private send(pending: Pending): void {
    const worker = this.worker ?? this.start()
    worker.postMessage(pending.order)
    this.pending.set(pending.order.id, pending)
  }

  private receive(report: Report): void {
    const pending = this.pending.get(report.id)
    if (!pending) return
    if ('outcome' in report) {
      this.pending.delete(report.id)
      pending.settle(report.outcome)
    } else if ('started' in report) this.lastStarted = report.id
    else if (!isCancelled(pending)) pending.watcher?.onProgress(report.progress)
  }

  /** Answers at once, whatever the thread is doing. */
  private cancel(id: number): void {
    const pending = this.pending.get(id)
    if (!pending) return
    Atomics.store(pending.order.cancelFlag, 0, 1)
    pending.settle({ ok: false, problem: problem('cancelled') })
    setTimeout(() => {
      if (this.pending.has(id) && this.lastStarted === id) this.restart()
    }, graceMs)
  }

  private failAll(): void {
    this.worker = undefined
    for (const { settle } of this.pending.values()) settle({ ok: false, problem: problem('engineStopped') })
    this.pending.clear()
  }
}
