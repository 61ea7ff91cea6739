// The Compare step as a user meets it: from a click in the real window to the painted result.
import { standardSet } from '../../../src/shared/scenarios/standard-set'
import { customersFile, modelPlan } from '../data.mts'
import type { Job } from '../job.mts'
import { planFile } from '../processes.mts'
import { withApp } from '../window.mts'

/** The standard set's tenth row is the last of its least-squares rows. */
const quickRows = { selector: 'tr:nth-child(-n + 10):not(.stale) > .estimate', count: 10 }
/** The engine remembers this many samples. */
const remembered = 4

/** Runs in the page: the seconds from a click until `selector` matches so many elements and a frame is painted. */
async function secondsUntil(button, { selector, count }) {
  const start = performance.now()
  button.click()
  do await new Promise(requestAnimationFrame)
  while (document.querySelectorAll(selector).length < count)
  await new Promise((resolve) => setTimeout(resolve))
  return (performance.now() - start) / 1000
}

const timeClick = (page, role: string, name: string | RegExp, until): Promise<number> =>
  page.getByRole(role, { name, exact: true }).evaluate(secondsUntil, until)

/** Opens the file and applies so many plans, each with another sample. Robust rows and bootstraps run meanwhile. */
const inWindow = (customers: number, columns: number, plans: number, measure: (page) => Promise<number>) =>
  withApp(async (app) => {
    const { page } = app
    await app.openFile(customersFile(customers, columns))
    await page.getByRole('navigation').waitFor()
    for (let plan = 0; plan < plans; plan++) {
      await app.answerOpen(
        planFile({ ...modelPlan(columns), include: [{ variable: 'pre', min: 3000 + plan }], scenarios: standardSet })
      )
      await app.menu('applyPlan')
      await page.locator('dialog button.primary:enabled').waitFor()
      await timeClick(page, 'button', 'Apply', quickRows)
    }
    return { seconds: await measure(page) }
  })

/** Undo steps back to samples that the engine has forgotten, so the model is fitted anew too. The median of three. */
const afterChange = (customers: number, columns: number, seconds: number): Job => ({
  name: `window-compare-${customers}x${columns}`,
  title: 'In the window: a change of sample, to the standard set’s least-squares rows',
  customers,
  columns,
  target: { seconds },
  run: () =>
    inWindow(customers, columns, remembered + 3, async (page) => {
      const times: number[] = []
      for (let undo = 0; undo < remembered + 2; undo++) times.push(await timeClick(page, 'button', /^Undo/, quickRows))
      return times.slice(-3).sort((a, b) => a - b)[1]
    })
})

const curve = (customers: number, columns: number): Job => ({
  name: `window-curve-${customers}x${columns}`,
  title: 'In the window: a whole cutoff curve, drawn',
  customers,
  columns,
  target: { seconds: 1 },
  run: () =>
    inWindow(customers, columns, 1, (page) =>
      timeClick(page, 'tab', 'Every cutoff', { selector: '[role=slider]', count: 1 })
    )
})

export const jobs: Job[] = [afterChange(20_000, 8, 0.1), afterChange(1_000_000, 8, 2), curve(1_000_000, 8)]
