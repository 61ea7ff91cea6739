import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { threadId } from 'node:worker_threads'
import { build } from 'vite'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { newCancelFlag, runJob } from '@main/work/job'
import { runBlocking } from '@main/work/pool-blocking'
import { PoolQueue } from '@main/work/pool-queue'
import { sharedArray } from '@main/work/shared-array'
import { Threads } from '@main/work/threads'
import { alias } from '../../scripts/aliases.mts'
import { act, meet, onlyAtHome } from './sample-tasks'

const outDir = mkdtempSync(join(tmpdir(), 'pool-'))
const threadsOf = (size) => new Threads(join(outDir, 'thread.mjs'), size)
const label = 'Working'

function meetingParts(extra = {}) {
  const arrived = sharedArray(Int32Array, 1)
  return [1, 2, 3, 4, 5].map((value) => ({ arrived, value, ...extra }))
}

beforeAll(() =>
  build({
    configFile: false,
    logLevel: 'silent',
    resolve: { alias },
    build: { ssr: 'test/work/sample-thread.ts', outDir, rolldownOptions: { output: { entryFileNames: 'thread.mjs' } } }
  })
)
afterAll(() => rmSync(outDir, { recursive: true }))

describe('the queue', () => {
  test('runs parts side by side, away from the caller, and keeps their order', async () => {
    const results = await new PoolQueue(threadsOf(2)).run(meet, meetingParts(), { label })
    expect(results.map(({ square }) => square)).toEqual([1, 4, 9, 16, 25])
    expect(new Set(results.map((result) => result.threadId)).size).toBe(2)
    expect(results.map((result) => result.threadId)).not.toContain(threadId)
  })

  test('passes on a refusal, words a dead thread, and works on after both', async () => {
    const queue = new PoolQueue(threadsOf(1))
    await expect(queue.run(act, ['a', 'refuse'], { label })).rejects.toMatchObject({ problem: { code: 'noData' } })
    await expect(queue.run(act, ['die'], { label })).rejects.toMatchObject({ problem: { code: 'engineStopped' } })
    expect(await queue.run(act, ['a'], { label })).toEqual(['a'])
  })

  test('reports progress, and Cancel frees the thread', async () => {
    const queue = new PoolQueue(threadsOf(1))
    const job = { cancelFlag: newCancelFlag(), onProgress: vi.fn() }
    const spinning = runJob(job, () => queue.run(act, ['spin'], { label }))
    await vi.waitFor(() => expect(job.onProgress).toHaveBeenCalledWith({ label: 'Spinning', fraction: 0.5 }), 20_000)
    job.cancelFlag[0] = 1
    await expect(spinning).rejects.toMatchObject({ problem: { code: 'cancelled' } })
    expect(await queue.run(act, ['a'], { label })).toEqual(['a'])
  })

  test('lets later work pass what is in the background', async () => {
    const queue = new PoolQueue(threadsOf(1))
    const order = []
    await Promise.all([
      queue.run(act, ['a', 'b', 'c'], { label, background: true }).then(() => order.push('background')),
      queue.run(act, ['d'], { label }).then(() => order.push('urgent'))
    ])
    expect(order).toEqual(['urgent', 'background'])
  })

  test('does not keep cheap work waiting for dear work that has every thread', async () => {
    const queue = new PoolQueue(threadsOf(1))
    const job = { cancelFlag: newCancelFlag(), onProgress() {} }
    const endless = runJob(job, () => queue.run(act, ['spin'], { label, cost: 60_000 }))
    expect(await queue.run(act, ['a'], { label, cost: 100, background: true })).toEqual(['a'])
    job.cancelFlag[0] = 1
    await expect(endless).rejects.toMatchObject({ problem: { code: 'cancelled' } })
  })
})

describe('a blocking call', () => {
  test('shares the parts between the caller and another thread', () => {
    const results = [...runBlocking(threadsOf(2), meet, meetingParts(), label)]
    expect(results.map(({ square }) => square)).toEqual([1, 4, 9, 16, 25])
    expect(results[0].threadId).toBe(threadId)
    expect(results[1].threadId).not.toBe(threadId)
  })

  test('takes over the part of a thread that died', () => {
    expect([...runBlocking(threadsOf(2), onlyAtHome, meetingParts({ home: threadId }), label)]).toEqual([
      1, 4, 9, 16, 25
    ])
  })
})
