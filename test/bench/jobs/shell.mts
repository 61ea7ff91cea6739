// What keeps the window responsive: its start, Cancel, and a main thread that is never busy for long.
import { customersFile, modelPlan } from '../data.mts'
import type { Job } from '../job.mts'
import { longestInMain, peakMegabytes, withApp } from '../window.mts'

const large = { customers: 1_000_000, columns: 30 }
const largeFile = () => customersFile(large.customers, large.columns)

async function launch(app) {
  await app.page.getByRole('button', { name: /^Open a data file/ }).waitFor()
  const started = await app.electron.evaluate(() => process.getCreationTime())
  const painted = await app.page.evaluate(async () => {
    const paints = await new Promise((resolve) =>
      new PerformanceObserver(resolve).observe({ type: 'largest-contentful-paint', buffered: true })
    )
    return performance.timeOrigin + paints.getEntries().at(-1).startTime
  })
  return { seconds: (painted - started) / 1000 }
}

async function cancelReading(app) {
  await app.answerOpen(largeFile())
  const seconds = await app.page.evaluate(async () => {
    const reading = new Promise((resolve) => leverpoint.on('progress', ({ fraction }) => fraction > 0 && resolve()))
    const opening = leverpoint.call('open', { from: 'dialog' })
    await Promise.race([reading, opening])
    const start = performance.now()
    void leverpoint.call('cancel', -1)
    if ((await opening).problem?.code !== 'cancelled') throw new Error('the reading was not cancelled')
    return (performance.now() - start) / 1000
  })
  return { seconds }
}

async function fitAndSave(app) {
  await app.openFile(largeFile())
  await app.setPlan(modelPlan(large.columns))
  await app.page.reload()
  await app.page
    .getByRole('banner', { name: 'Headline' })
    .getByText(/^0\.\d+$/)
    .first()
    .waitFor()
  await app.answerSave(app.path('large.leverpoint'))
  const start = performance.now()
  if (!(await app.call('save', { as: true })).value) throw new Error('the project was not saved')
  const seconds = (performance.now() - start) / 1000
  return { seconds, megabytes: await peakMegabytes(app) }
}

async function longestTask(app) {
  return { seconds: await longestInMain(app, () => fitAndSave(app)), megabytes: await peakMegabytes(app) }
}

export const jobs: Job[] = [
  {
    name: 'window-launch',
    title: 'From launch to the welcome screen',
    target: { seconds: 2 },
    run: () => withApp(launch)
  },
  {
    name: 'window-cancel',
    title: 'Cancel, while a file is read',
    ...large,
    target: { seconds: 0.2 },
    run: () => withApp(cancelReading)
  },
  {
    name: 'window-longest-task',
    title: 'Longest task of the main thread, in opening, fitting and saving',
    ...large,
    target: { seconds: 0.1 },
    run: () => withApp(longestTask)
  },
  { name: 'window-save', title: 'First save of a project', ...large, run: () => withApp(fitAndSave) }
]
