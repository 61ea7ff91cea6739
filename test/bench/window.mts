import { rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { setTimeout } from 'node:timers/promises'
import { timeLimitMs } from './job.mts'

/** Launches the real app, runs `measure` on it, and ends it. */
export async function withApp<Value>(measure: (app) => Promise<Value>): Promise<Value> {
  const { App } = createRequire(import.meta.url)('../e2e/app.ts')
  const app = await App.launch()
  app.page.setDefaultTimeout(timeLimitMs)
  const tooLate = async () => {
    await setTimeout(timeLimitMs, undefined, { ref: false })
    throw new Error('the window took too long')
  }
  try {
    return await Promise.race([measure(app), tooLate()])
  } finally {
    await app.kill()
    rmSync(app.folder, { recursive: true, force: true })
  }
}

export const goTo = (page, name: string): Promise<void> =>
  page.getByRole('navigation', { name: 'Steps' }).getByRole('button', { name }).click()

/** Runs in the page: keeps the seconds of its longest task in `window.longestTask`. */
export function watchTasks() {
  window.longestTask = 0
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) window.longestTask = Math.max(window.longestTask, duration / 1000)
  }).observe({ type: 'longtask' })
}

/** The seconds that `action` takes, and those of the page's longest task meanwhile. Under 0.05 s shows as 0. */
export async function timeInPage(
  page,
  action: () => Promise<unknown>
): Promise<{ seconds: number; longestTask: number }> {
  await page.evaluate(watchTasks)
  const start = performance.now()
  await action()
  return { seconds: (performance.now() - start) / 1000, longestTask: await page.evaluate(() => window.longestTask) }
}

/** The sum of each process's peak, which counts the libraries that they share several times. */
export const peakMegabytes = (app): Promise<number> =>
  app.electron.evaluate(({ app }) =>
    app.getAppMetrics().reduce((sum, { memory }) => sum + memory.peakWorkingSetSize / 1024, 0)
  )

/** Runs in the page: the seconds from a click until `selector` matches so many elements and a frame is painted. */
async function secondsUntil(button, { selector, count }) {
  const start = performance.now()
  button.click()
  do await new Promise(requestAnimationFrame)
  while (document.querySelectorAll(selector).length < count)
  await new Promise((resolve) => setTimeout(resolve))
  return (performance.now() - start) / 1000
}

export const timeClick = (page, role: string, name: string | RegExp, until): Promise<number> =>
  page.getByRole(role, { name, exact: true }).evaluate(secondsUntil, until)

/** The seconds for which the main thread was held up at most, during `action`. */
export async function longestInMain(app, action: () => Promise<unknown>): Promise<number> {
  const delays = await app.electron.evaluateHandle(() => {
    const delays = process.getBuiltinModule('node:perf_hooks').monitorEventLoopDelay({ resolution: 1 })
    delays.enable()
    return delays
  })
  await action()
  return delays.evaluate(({ max }) => max / 1e9)
}
