import type { Progress } from '@shared/queries'
import { LRUCache } from 'lru-cache'
import { checkpoint, newCancelFlag, runJob } from './job'
import { watched } from './watched'

const mostStudiesKept = 4
let studiesKept = 1

/** Has the first stages remember each of a project's studies, so that going back to one costs nothing. */
export function expectStudies(count: number): void {
  studiesKept = Math.min(count, mostStudiesKept)
}

/** The size of a whole cache. An entry's must be a whole number. */
const wholeSize = 1e9

/** Work under way that several requests wait for. */
interface Run<Value> {
  result: Promise<Value>
  cancelFlag: Int32Array
  waiting: number
  progress?: Progress
}

/**
 * The most recently used results of a stage, by the plain data that the stage read. Failures are not remembered.
 * A large result gives the `portion` of the whole cache that it takes, where that is more than 1 / `capacity`.
 */
export class Cache<Value> {
  /** An entry is a list of one, since a result may be undefined. It is empty while its place is only being held. */
  private readonly values = new LRUCache<string, [Value] | []>({ maxSize: wholeSize })
  private readonly runs = new Map<string, Run<Value>>()

  /** With `perStudy`, it holds that many for each study of the project. */
  constructor(
    private readonly capacity: number,
    private readonly scope?: 'perStudy'
  ) {}

  get(inputs: unknown, compute: () => Value, portion = 0): Value {
    const key = JSON.stringify(inputs)
    const known = this.values.get(key)
    if (known?.length) return known[0]
    // Large results make way first, so that the old and the new are not all in memory at once.
    if (portion > 0) this.keep(key, [], portion)
    const value = compute()
    this.keep(key, [value], portion)
    return value
  }

  /** For work that is awaited. Requests for one thing share a run, which is cancelled only when all of them have left. */
  async share(inputs: unknown, compute: () => Promise<Value>, portion = 0): Promise<Value> {
    checkpoint()
    const key = JSON.stringify(inputs)
    const known = this.values.get(key)
    if (known?.length) return known[0]
    const run = this.runs.get(key) ?? started(compute)
    this.runs.set(key, run)
    run.waiting++
    try {
      const value = await watched(run.result, () => run.progress)
      this.keep(key, [value], portion)
      return value
    } finally {
      if (--run.waiting === 0) {
        Atomics.store(run.cancelFlag, 0, 1)
        this.runs.delete(key)
      }
    }
  }

  private keep(key: string, entry: [Value] | [], portion: number): void {
    const least = 1 / (this.capacity * (this.scope ? studiesKept : 1))
    this.values.set(key, entry, { size: Math.floor(wholeSize * Math.min(1, Math.max(least, portion))) })
  }
}

/** Starts work as a job of its own. */
function started<Value>(compute: () => Promise<Value>): Run<Value> {
  const cancelFlag = newCancelFlag()
  const job = { cancelFlag, onProgress: (progress: Progress) => void (run.progress = progress) }
  const run: Run<Value> = { result: Promise.resolve().then(() => runJob(job, compute)), cancelFlag, waiting: 0 }
  return run
}
