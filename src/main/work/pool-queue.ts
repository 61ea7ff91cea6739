import { problem, valueOf, type Outcome } from '@shared/problems'
import type { Progress } from '@shared/queries'
import { checkpoint, currentJob, newCancelFlag } from './job'
import { newCounters, type Assignment, type Reply } from './pool-protocol'
import type { Task, TaskOptions } from './task'
import type { Threads } from './threads'
import { watched } from './watched'

export interface QueueOptions extends TaskOptions {
  /** Waits for work that is not in the background, however late that comes. */
  background?: boolean
  /** Roughly how many milliseconds the whole job takes, of which this may be one piece. Cheaper work goes first. */
  cost?: number
}

const usualCost = 1000

/** A part of a job this many times dearer may run for long, so it is not waited for: one more thread is started. */
const muchDearer = 4

interface Batch {
  background: boolean
  cost: number
  /** Starts the batch's next part on a thread. */
  runNext(): Promise<void>
  isSpent(): boolean
}

/** Hands parts to the threads one at a time, while the calling thread goes on answering. */
export class PoolQueue {
  private batches: Batch[] = []
  /** The batch of each part that is under way. */
  private readonly running: Batch[] = []

  constructor(private readonly threads: Threads) {}

  async run<Part, Result>(task: Task<Part, Result>, parts: readonly Part[], options: QueueOptions): Promise<Result[]> {
    checkpoint()
    const cancelFlag = currentJob()?.cancelFlag ?? newCancelFlag()
    const results: Result[] = []
    let [started, done] = [0, 0]
    let inner: Progress = { label: options.label }
    const progress = (): Progress =>
      parts.length > 1 ? { label: options.label, fraction: done / parts.length } : inner

    const all = new Promise<void>((resolve, reject) => {
      const runNext = async (): Promise<void> => {
        const index = started++
        const assignment = { name: task.name, parts: [parts[index]], counters: newCounters(), cancelFlag }
        results[index] = valueOf(await this.assign(assignment, (report) => (inner = report))) as Result
        if (++done === parts.length) resolve()
      }
      this.batches.push({
        background: options.background ?? false,
        cost: options.cost ?? usualCost,
        runNext: () => runNext().catch(reject),
        isSpent: () => started >= parts.length
      })
    })
    this.fill()
    try {
      await watched(all, progress)
      return results
    } finally {
      started = parts.length
    }
  }

  private fill(): void {
    const hasThread = ({ cost }: Batch): boolean =>
      this.running.filter((other) => other.cost <= muchDearer * cost).length < this.threads.size
    for (;;) {
      this.batches = this.batches.filter((batch) => !batch.isSpent())
      this.batches.sort((a, b) => Number(a.background) - Number(b.background) || a.cost - b.cost)
      const batch = this.batches.find(hasThread)
      if (!batch) return
      this.running.push(batch)
      void batch.runNext().finally(() => {
        this.running.splice(this.running.indexOf(batch), 1)
        this.fill()
      })
    }
  }

  private assign(assignment: Assignment, onProgress: (progress: Progress) => void): Promise<Outcome<unknown>> {
    const thread = this.threads.borrow()
    return new Promise((resolve) => {
      const onExit = (): void => resolve({ ok: false, problem: problem('engineStopped') })
      const onReply = (reply: Reply): void => {
        if ('progress' in reply) return onProgress(reply.progress)
        this.threads.giveBack(thread.off('message', onReply).off('exit', onExit))
        resolve(reply.outcome)
      }
      thread.on('message', onReply).on('exit', onExit).postMessage(assignment)
    })
  }
}
