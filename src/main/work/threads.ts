import { Worker } from 'node:worker_threads'
import { resourceLimits } from './collect'
import { poolThreadMark } from './pool-protocol'

/** A thread holds on to the last data that it saw, so one that has nothing to do is ended. */
const idleLifeMs = 5000

/** Lends worker threads, starting them as they are needed. An idle thread never keeps the process alive. */
export class Threads {
  private readonly idle = new Map<Worker, NodeJS.Timeout>()

  constructor(
    private readonly file: string,
    /** How many should work at once. */
    readonly size: number
  ) {}

  borrow(): Worker {
    const thread = this.idle.keys().next().value ?? this.start()
    this.forget(thread)
    thread.ref()
    return thread
  }

  giveBack(thread: Worker): void {
    const end = (): void => {
      this.forget(thread)
      void thread.terminate()
    }
    thread.unref()
    this.idle.set(thread, setTimeout(end, idleLifeMs).unref())
  }

  private start(): Worker {
    const thread = new Worker(this.file, { workerData: poolThreadMark, resourceLimits })
    return thread.on('error', console.error).on('exit', () => this.forget(thread))
  }

  private forget(thread: Worker): void {
    clearTimeout(this.idle.get(thread))
    this.idle.delete(thread)
  }
}
