import { existsSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { workerData } from 'node:worker_threads'
import { checkpoint, newCancelFlag } from './job'
import { runBlocking } from './pool-blocking'
import { type Assignment, newCounters, poolThreadMark } from './pool-protocol'
import { PoolQueue, type QueueOptions } from './pool-queue'
import type { Task, TaskOptions } from './task'
import { Threads } from './threads'

const threadFile = join(import.meta.dirname, 'pool-thread.js')

/** Unbuilt source, as the unit tests run it, has no thread file. A pool thread starts no threads of its own. */
const hasThreads = workerData !== poolThreadMark && existsSync(threadFile)

/**
 * Electron has addresses for about 120 WebAssembly memories. A thread has up to four, and the queue may run a few times
 * this many threads, so that cheap work need not wait.
 */
const usualCount = Math.min(availableParallelism(), process.versions.electron ? 12 : Infinity)

/** One to a core, unless LEVERPOINT_THREADS says otherwise. No result depends on it. */
export const threadCount = Math.max(1, Number.parseInt(process.env.LEVERPOINT_THREADS ?? '') || usualCount)

const threads = new Threads(threadFile, threadCount)
const queue = new PoolQueue(threads)

function* runHere<Part, Result>(task: Task<Part, Result>, parts: readonly Part[], label?: string): Generator<Result> {
  for (const [index, part] of parts.entries()) {
    checkpoint(label, index / parts.length)
    yield task.run(part)
  }
}

/** Has the threads start and load a task's code now, while this thread does something else. */
export function warmUp(name: string, count = threadCount): void {
  if (!hasThreads) return
  const nothing: Assignment = { name, parts: [], counters: newCounters(), cancelFlag: newCancelFlag() }
  for (const thread of Array.from({ length: count }, () => threads.borrow())) {
    thread.postMessage(nothing)
    threads.giveBack(thread)
  }
}

/** Runs a task on each part in the pool's threads, leaving this one free. Results are in the order of the parts. */
export async function inPool<Part, Result>(
  task: Task<Part, Result>,
  parts: readonly Part[],
  options: QueueOptions
): Promise<Result[]> {
  const here = !hasThreads || options.small || parts.length === 0
  return here ? [...runHere(task, parts, options.label)] : queue.run(task, parts, options)
}

/** The same for a synchronous stage, a result at a time. This thread takes parts too, so none waits for the others to start. */
export function eachInPool<Part, Result>(
  task: Task<Part, Result>,
  parts: readonly Part[],
  { label, small }: Partial<TaskOptions>
): Generator<Result> {
  return !hasThreads || small || parts.length < 2
    ? runHere(task, parts, label)
    : runBlocking(threads, task, parts, label)
}

export const inPoolBlocking = <Part, Result>(
  task: Task<Part, Result>,
  parts: readonly Part[],
  options: Partial<TaskOptions>
): Result[] => [...eachInPool(task, parts, options)]

/** From 0 up to `length`, in runs of `size`. */
export const runsOf = (length: number, size: number): [from: number, to: number][] =>
  Array.from({ length: Math.ceil(length / size) }, (_, run) => [run * size, Math.min(length, (run + 1) * size)])
