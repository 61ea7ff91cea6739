// The Rehearsal tab in the real window, on a program with a comparison group.
import { isRobust } from '../../../src/shared/scenarios/words'
import { standardSet } from '../../../src/shared/scenarios/standard-set'
import { customersFile, modelPlan } from '../data.mts'
import type { Job } from '../job.mts'
import { timeClick, withApp } from '../window.mts'

const [customers, columns] = [5000, 8]

const rehearsalUntil = (name: string, title: string, selector: string, seconds: number): Job => ({
  name: `window-rehearsal-${name}`,
  title: `In the window: the rehearsal, ${title}`,
  customers,
  columns,
  target: { seconds },
  run: () =>
    withApp(async (app) => {
      const { page } = app
      await app.openFile(customersFile(customers, columns))
      const plan = modelPlan(columns)
      const scenarios = standardSet.filter((scenario) => !isRobust(scenario))
      await app.setPlan({ ...plan, participant: plan.claimed, usageBefore: 'pre', scenarios })
      await page.reload()
      await page.getByRole('navigation').getByRole('button', { name: 'Compare' }).click()
      await page.getByRole('table', { name: 'Comparison of scenarios' }).waitFor()
      await page.waitForFunction(() => !document.querySelector('tr.stale'))
      return { seconds: await timeClick(page, 'tab', 'Rehearsal', { selector, count: 1 }) }
    })
})

export const jobs: Job[] = [
  rehearsalUntil('first', 'to its first picture', '[aria-label=Rehearsal] .point', 1),
  rehearsalUntil('all', 'to the last run of the least-squares rows', '.verdict strong', 10)
]
