// The Diagnose step as a user meets it, in the real window, while the standard set's slow rows are still being worked out.
import { existsSync } from 'node:fs'
import { cachePath, customersFile, modelPlan } from '../data.mts'
import type { Job } from '../job.mts'
import { planFile, timeNode } from '../processes.mts'
import { peakMegabytes, watchTasks, withApp } from '../window.mts'

const questions = ['Who stands out?', 'Who moves it?', 'Does the model fit?', 'Is the raw data odd?']

function projectFile(customers: number, columns: number): string {
  const path = cachePath(`diagnose-${customers}-${columns}.leverpoint`)
  const design = { kind: 'realization', pre: 'pre', post: 'post', claimed: 'claimed' }
  const plan = { ...modelPlan(columns), design }
  const args = ['out/main/cli.js', customersFile(customers, columns), '--plan', planFile(plan), '--out', path]
  if (!existsSync(path)) timeNode(args)
  return path
}

/** Runs in the page: the seconds from a click, or a choice from a list, until the next plot is painted. */
async function secondsToDraw(control, choice?: number) {
  const layoutOf = () => document.querySelector('[aria-label=Plots] .js-plotly-plot')?._fullLayout
  const titlesOf = () => layoutOf() && `${layoutOf().xaxis.title.text} ${layoutOf().yaxis.title.text}`
  const [start, before] = [performance.now(), titlesOf()]
  if (choice === undefined) control.click()
  else Object.assign(control, { selectedIndex: choice }).dispatchEvent(new Event('change', { bubbles: true }))
  do {
    await new Promise(requestAnimationFrame)
    const problem = document.querySelector('[aria-label=Plots] [role=alert]')
    if (problem) throw new Error(problem.textContent)
  } while (!titlesOf() || titlesOf() === before)
  await new Promise((resolve) => setTimeout(resolve))
  return (performance.now() - start) / 1000
}

/** Runs in the page: notes the time from each move of the pointer to the change of the figures beside the plot. */
function watchDrag(figures) {
  window.answers = []
  let moved = 0
  addEventListener('pointermove', (event) => (moved = event.timeStamp), true)
  const observer = new MutationObserver(() => window.answers.push((performance.now() - moved) / 1000))
  observer.observe(figures, { subtree: true, characterData: true })
}

async function walkThrough(app, project: string) {
  const { page } = app
  const settled = () => page.waitForFunction(() => !document.querySelector('main [aria-busy=true]'))
  const list = page.getByRole('combobox', { name: 'Plot', exact: true })
  const tab = (name: string) => page.getByRole('tab', { name })
  const plots: Record<string, number> = {}
  const draw = async (control, choice?: number) => {
    const seconds = await control.evaluate(secondsToDraw, choice)
    plots[await list.evaluate((select) => select.selectedOptions[0].text)] = seconds
    await settled()
  }
  const drawTheRest = async () => {
    for (let choice = 1; choice < (await list.locator('option').count()); choice++) await draw(list, choice)
  }
  const start = performance.now()
  await app.openFile(project)
  await page.getByRole('table', { name: 'Coefficients' }).waitFor()
  await settled()
  await page.evaluate(watchTasks)
  await draw(page.getByRole('navigation').getByRole('button', { name: 'Diagnose' }))

  const grip = await page
    .getByRole('slider', { name: /Studentized/ })
    .locator('span')
    .boundingBox()
  await page.getByRole('group', { name: 'Studentized residual' }).getByRole('status').evaluate(watchDrag)
  await page.mouse.move(grip.x + 5, grip.y + 5)
  await page.mouse.down()
  for (let step = 1; step <= 15; step++) {
    await page.mouse.move(grip.x + 5, grip.y + 15 - 3 * step)
    await page.waitForFunction((step) => window.answers.length >= step, step)
  }
  const answers: number[] = await page.evaluate(() => window.answers)
  await page.mouse.up()
  await settled()

  for (const question of questions) {
    if (question !== questions[0]) await draw(tab(question))
    await drawTheRest()
  }
  // The robust fit has a job of its own: its plots are timed once it is there.
  await tab('Is a cluster hiding?').evaluate(secondsToDraw)
  await drawTheRest()
  await draw(list, 0)
  if (process.env.DEBUG) console.error(plots, answers)
  return {
    plot: Math.max(...Object.values(plots)),
    drag: answers.sort((a, b) => a - b)[answers.length >> 1],
    task: await page.evaluate(() => window.longestTask || 0.05),
    whole: { seconds: (performance.now() - start) / 1000, megabytes: await peakMegabytes(app) }
  }
}

/** The jobs of a size read the same sessions. */
function jobsFor(customers: number, columns: number): Job[] {
  const sessions: ReturnType<typeof walkThrough>[] = []
  const session = () => {
    const project = projectFile(customers, columns)
    return withApp((app) => walkThrough(app, project))
  }
  const job = (figure: 'plot' | 'drag' | 'task', title: string, seconds: number): Job => {
    let runs = 0
    return {
      name: `window-diagnose-${figure}-${customers}x${columns}`,
      title: `In the window: ${title}`,
      customers,
      columns,
      target: { seconds },
      run: async () => ({ seconds: (await (sessions[runs++] ??= session()))[figure] })
    }
  }
  return [
    job('plot', 'the slowest of Diagnose’s plots', 1),
    job('drag', 'a dragged cutoff’s count and headline (median)', 0.1),
    job('task', 'the longest task while diagnosing (0.05 s is the least that shows)', 0.1),
    {
      name: `window-diagnose-memory-${customers}x${columns}`,
      title: 'In the window: opening a project, the standard set, the outlier map and every plot',
      customers,
      columns,
      target: { megabytes: 2000 },
      run: async () => (await (sessions[0] ??= session())).whole
    }
  ]
}

export const jobs: Job[] = [8, 30].flatMap((columns) => jobsFor(1_000_000, columns))
