import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads'
import { valueOf } from '@shared/problems'
import { checkpoint, currentJob, newCancelFlag } from './job'
import { finished, newCounters, taken, type Assignment, type Reply } from './pool-protocol'
import type { Task } from './task'
import type { Threads } from './threads'

const lookEveryMs = 50

/**
 * A blocked thread cannot hear that another has died. So it gives up on a part that is this many times later than
 * its own slowest, and a few seconds more, and runs that part itself.
 */
const patience = { times: 10, ms: 5000 }

/**
 * The parts' results in order. The other cores go on taking parts while the caller uses a result, and the calling
 * thread takes one whenever the next result is not ready.
 */
export function* runBlocking<Part, Result>(
  threads: Threads,
  task: Task<Part, Result>,
  parts: readonly Part[],
  label: string | undefined
): Generator<Result> {
  const cancelFlag = currentJob()?.cancelFlag ?? newCancelFlag()
  const counters = newCounters()
  const first = Atomics.add(counters, taken, 1)
  const helpers = Array.from({ length: Math.min(threads.size, parts.length) - 1 }, () => {
    const [thread, { port1, port2 }] = [threads.borrow(), new MessageChannel()]
    thread.postMessage({ name: task.name, parts, counters, cancelFlag, port: port2 } satisfies Assignment, [port2])
    return { thread, port: port1 }
  })

  const ready = new Map<number, Result>()
  let [next, slowestMs, gaveUp] = [0, 0, false]
  const runHere = (index: number): void => {
    const start = Date.now()
    ready.set(index, task.run(parts[index]))
    slowestMs = Math.max(slowestMs, Date.now() - start)
  }
  const hasNext = (): boolean => {
    for (const { port } of helpers) {
      for (let received; !ready.has(next) && (received = receiveMessageOnPort(port));) {
        const reply = received.message as Reply
        if ('outcome' in reply) ready.set(reply.index, valueOf(reply.outcome) as Result)
      }
    }
    checkpoint(label, next / parts.length)
    return ready.has(next)
  }
  const waitForNext = (): void => {
    const deadline = Date.now() + patience.times * slowestMs + patience.ms
    for (let seen = Atomics.load(counters, finished); !hasNext(); seen = Atomics.load(counters, finished)) {
      gaveUp ||= Date.now() > deadline
      if (gaveUp) runHere(next)
      else Atomics.wait(counters, finished, seen, lookEveryMs)
    }
  }

  try {
    runHere(first)
    while (next < parts.length) {
      while (!hasNext()) {
        const index = Atomics.add(counters, taken, 1)
        if (index < parts.length) runHere(index)
        else waitForNext()
      }
      const result = ready.get(next) as Result
      ready.delete(next++)
      yield result
    }
  } finally {
    Atomics.store(counters, taken, parts.length)
    for (const { thread, port } of helpers) {
      port.close()
      if (next === parts.length && !gaveUp) threads.giveBack(thread)
      else void thread.terminate()
    }
  }
}
