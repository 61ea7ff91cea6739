// The Compare step as a user meets it: from a click in the real window to the painted result.
import { standardSet } from '../../../src/shared/scenarios/standard-set'
import { customersFile, modelPlan } from '../data.mts'
import type { Job } from '../job.mts'
import { monthsFile, weatherPlan } from '../months.mts'
import { planFile } from '../processes.mts'
import { timeClick, withApp } from '../window.mts'

/** The standard set's tenth row is the last of its least-squares rows. */
const quickRows = { selector: 'tr:nth-child(-n + 10):not(.stale) > .estimate', count: 10 }
/** More than the five fits that the engine remembers. */
const remembered = 7

interface Study {
  file(): string
  plan: object
  /** A rule that leaves a few rows out. */
  least: { variable: string; min: number }
}

const yearly = (customers: number, columns: number): Study => ({
  file: () => customersFile(customers, columns),
  plan: modelPlan(columns),
  least: { variable: 'pre', min: 3000 }
})

const monthly = (customers: number): Study => ({
  file: () => monthsFile(customers, 24, true),
  plan: weatherPlan,
  least: { variable: 'usage', min: 1 }
})

/** Opens the file and applies so many plans, each with another sample. Robust rows and bootstraps run meanwhile. */
const inWindow = ({ file, plan, least }: Study, plans: number, measure: (page) => Promise<number>) =>
  withApp(async (app) => {
    const { page } = app
    await app.openFile(file())
    await page.getByRole('navigation').waitFor()
    for (let step = 0; step < plans; step++) {
      const include = [{ variable: least.variable, min: least.min + step }]
      await app.answerOpen(planFile({ ...plan, include, scenarios: standardSet }))
      await app.menu('applyPlan')
      await page.getByRole('button', { name: 'Apply', exact: true }).click()
      // Until the plan is in, the rows that show are the last plan's.
      while ((await app.workspace()).plan.include?.[0].min !== include[0].min) await page.waitForTimeout(10)
      await page
        .locator(quickRows.selector)
        .nth(quickRows.count - 1)
        .waitFor()
    }
    return { seconds: await measure(page) }
  })

/** Undo steps back to samples that the engine has forgotten, so the model is fitted anew too. The median of three. */
const afterChange = (study: Study, until = quickRows) =>
  inWindow(study, remembered + 3, async (page) => {
    const times: number[] = []
    for (let undo = 0; undo < remembered + 2; undo++) times.push(await timeClick(page, 'button', /^Undo/, until))
    return times.slice(-3).sort((a, b) => a - b)[1]
  })

const yearlyChange = (customers: number, columns: number, seconds: number): Job => ({
  name: `window-compare-${customers}x${columns}`,
  title: 'In the window: a change of sample, to the standard set’s least-squares rows',
  customers,
  columns,
  target: { seconds },
  run: () => afterChange(yearly(customers, columns))
})

const monthlyChange = (name: string, what: string, until: typeof quickRows): Job => ({
  name: `window-monthly-${name}-20000`,
  title: `In the window: a change of sample in 24 months with weather, to ${what}`,
  customers: 20_000,
  target: { seconds: 0.1 },
  run: () => afterChange(monthly(20_000), until)
})

const curve = (customers: number, columns: number): Job => ({
  name: `window-curve-${customers}x${columns}`,
  title: 'In the window: a whole cutoff curve, drawn',
  customers,
  columns,
  target: { seconds: 1 },
  run: () =>
    inWindow(yearly(customers, columns), 1, (page) =>
      timeClick(page, 'tab', 'Every cutoff', { selector: '[role=slider]', count: 1 })
    )
})

export const jobs: Job[] = [
  yearlyChange(20_000, 8, 0.1),
  yearlyChange(1_000_000, 8, 2),
  monthlyChange('answer', 'the answer', { selector: 'header .figures:not(.stale)', count: 1 }),
  monthlyChange('compare', 'the standard set’s least-squares rows', quickRows),
  curve(1_000_000, 8)
]
