import { getEnvironmentData, parentPort, type MessagePort } from 'node:worker_threads'
import { outcomeOf, valueOf } from '@shared/problems'
import { type Audience, speakTo } from '@shared/problems/audience'
import { collectIfGrown } from './collect'
import { runJob, type Job } from './job'
import { finished, taken, type Assignment, type Reply } from './pool-protocol'
import type { Task } from './task'

/** Loaded on first use, so that a thread starts with only the code that it needs. */
export type TaskLoaders = Record<string, () => Promise<Task<never, unknown>>>

/** Makes this thread one of the pool's. */
export function serveTasks(loaders: TaskLoaders): void {
  speakTo(getEnvironmentData('audience') as Audience | undefined)
  const ownPort = parentPort as MessagePort
  ownPort.on('message', async ({ name, parts, counters, cancelFlag, port = ownPort }: Assignment) => {
    const reply = (message: Reply): void => port.postMessage(message)
    const job: Job = { cancelFlag, onProgress: (progress) => reply({ progress }) }
    const loaded = await outcomeOf(loaders[name])
    for (let index; (index = Atomics.add(counters, taken, 1)) < parts.length;) {
      reply({ index, outcome: await outcomeOf(() => runJob(job, () => valueOf(loaded).run(parts[index] as never))) })
      Atomics.add(counters, finished, 1)
      Atomics.notify(counters, finished)
    }
    // Once the parts are out of reach.
    setImmediate(collectIfGrown)
  })
}
