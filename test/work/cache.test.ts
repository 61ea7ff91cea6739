import { expect, test, vi } from 'vitest'
import { currentJob, newCancelFlag, runJob } from '@main/work/job'
import { Cache } from '@main/work/cache'

const cancelled = { problem: { code: 'cancelled' } }

function request(work, compute) {
  const cancelFlag = newCancelFlag()
  const result = runJob({ cancelFlag, onProgress() {} }, () => work.share('key', compute))
  return { result, cancel: () => (cancelFlag[0] = 1) }
}

function pending() {
  const run = {}
  run.compute = vi.fn(() => {
    run.job = currentJob()
    return new Promise((resolve) => (run.finish = resolve))
  })
  return run
}

test('a cancelled request leaves the shared run to the other', async () => {
  const [work, run] = [new Cache(2), pending()]
  const [first, second] = [request(work, run.compute), request(work, run.compute)]
  first.cancel()
  await expect(first.result).rejects.toMatchObject(cancelled)
  expect(run.job.cancelFlag[0]).toBe(0)
  run.finish(7)
  expect(await second.result).toBe(7)
  expect(await work.share('key', run.compute)).toBe(7)
  expect(run.compute).toHaveBeenCalledOnce()
})

test('a run that everyone has left is cancelled, and starts afresh when asked for again', async () => {
  const [work, run] = [new Cache(2), pending()]
  const only = request(work, run.compute)
  only.cancel()
  await expect(only.result).rejects.toMatchObject(cancelled)
  expect(run.job.cancelFlag[0]).toBe(1)
  expect(await work.share('key', async () => 8)).toBe(8)
})

test('forgets failures and the oldest results', async () => {
  const work = new Cache(1)
  await expect(work.share('a', () => Promise.reject(new Error('once')))).rejects.toThrow('once')
  expect(await work.share('a', async () => 1)).toBe(1)
  await work.share('b', async () => 2)
  expect(await work.share('a', async () => 3)).toBe(3)
})

test('holds as many as it was made for, or fewer that are large, and remembers undefined', () => {
  const survives = (portion, others) => {
    const cache = new Cache(7)
    cache.get('first', () => undefined, portion)
    for (let other = 0; other < others; other++) cache.get(other, () => other, portion)
    return cache.get('first', () => 'computed again') === undefined
  }
  expect([survives(0, 6), survives(0, 7), survives(0.5, 1), survives(0.5, 2)]).toEqual([true, false, true, false])
})
