// Monthly models as whole processes, from a table of customers' months to the answer, beside fixest.
import { existsSync, writeFileSync } from 'node:fs'
import { simulatedPlan, simulateProgram } from '../../../scripts/simulate-bills.mts'
import type { Result } from '../../../src/shared/result'
import { standardSet } from '../../../src/shared/scenarios/standard-set'
import { cachePath } from '../data.mts'
import type { Job } from '../job.mts'
import { monthsFile, planWith, weatherPlan } from '../months.mts'
import { checkAgreement, fixestRscript, timeCommandLine, timeR } from '../processes.mts'
import { goTo, peakMegabytes, timeInPage, withApp } from '../window.mts'

const screen = (measure: string, cutoff: string) => ({
  name: `${measure} ${cutoff}`,
  steps: [{ rules: [{ measure, cutoff }] }]
})
const screens = ['leverage', 'rstudent', 'dfbetas'].flatMap((measure) => [
  screen(measure, 'low'),
  screen(measure, 'high')
])
const replicates = 200

interface Analysis {
  title: string
  customers: number
  timesR: number
  plan: object
  answer(result: Result): (number | null | undefined)[]
  tolerance: number
}

const analyses: Record<string, Analysis> = {
  fit: {
    title: 'A monthly fit to 24 months, with clustered errors, against `fixest`',
    customers: 100_000,
    timesR: 1,
    plan: {},
    answer: ({ headline }) => [headline.estimate, headline.se],
    tolerance: 1e-6
  },
  screens: {
    title: 'The same, with six screens refitted',
    customers: 100_000,
    timesR: 3,
    plan: { scenarios: screens },
    answer: ({ scenarios }) => scenarios.flatMap(({ headline }) => [headline?.estimate, headline?.se]),
    tolerance: 1e-5
  },
  draws: {
    title: `${replicates} screened draws of a monthly model, against \`fixest\``,
    customers: 5000,
    timesR: 10,
    plan: { scenarios: [screen('dfbetas', 'low')], bootstraps: [{ scenario: 'dfbetas low', replicates }] },
    // The two draw different customers.
    answer: ({ bootstraps }) => [bootstraps[0].mean, bootstraps[0].se],
    tolerance: 0.25
  }
}

const besideFixest = Object.entries(analyses).map(
  ([name, { title, customers, timesR, plan, answer, tolerance }]): Job => ({
    name: `monthly-${name}-${customers}`,
    title,
    customers,
    target: { timesR },
    async run(withR) {
      const data = monthsFile(customers, 24, false)
      const { result, ...timing } = timeCommandLine(data, { ...planWith([], 'hc1'), ...plan })
      const rscript = withR && fixestRscript()
      if (!rscript) return timing
      const r = timeR('monthly.R', [data, name, String(replicates)], rscript)
      checkAgreement(answer(result) as number[], r.answer, tolerance)
      return { ...timing, r }
    }
  })
)

const largest: Job = {
  name: 'monthly-largest-300000',
  title: '36 months with the weather terms, the jackknife, a decision and a screen',
  customers: 300_000,
  target: { megabytes: 4000 },
  async run() {
    const decisions = [{ id: 'A7', action: 'exclude', reason: 'Vacant' }]
    const plan = { ...weatherPlan, decisions, scenarios: [screen('dfbetas', 'low')] }
    const { result, ...timing } = timeCommandLine(monthsFile(300_000, 36, true), plan)
    checkAgreement([result.headline.estimate], [0.8], 0.02)
    return timing
  }
}

/** Three years of bills are more than one file may hold, so they come in two. */
function billFiles(customers: number) {
  const [tracking, first, second, weather] = ['tracking', 'bills-1', 'bills-2', 'weather'].map((name) =>
    cachePath(`months-of-${customers}-${name}.csv`)
  )
  if (!existsSync(weather)) {
    const program = simulateProgram({ customers, months: 36, seed: 2024 })
    const lineEnd = (from: number) => program.bills.indexOf('\n', from) + 1
    const middle = lineEnd(program.bills.length >> 1)
    writeFileSync(tracking, program.tracking)
    writeFileSync(first, program.bills.subarray(0, middle))
    writeFileSync(second, Buffer.concat([program.bills.subarray(0, lineEnd(0)), program.bills.subarray(middle)]))
    writeFileSync(weather, program.weather)
  }
  return { tracking, others: ['--bills', first, '--bills', second, '--weather', weather] }
}

const fromBills: Job = {
  name: 'monthly-bills-300000',
  title: 'The default monthly design, from 36 bills each and weather',
  customers: 300_000,
  target: { megabytes: 4000 },
  async run() {
    const { tracking, others } = billFiles(300_000)
    const saved = { product: ['after', 'claimed_kwh'] }
    const terms = ['heating', 'cooling'].flatMap((degrees) => [
      degrees,
      { product: ['claimed_kwh', degrees] },
      { product: [saved, `${degrees}_above_normal`] }
    ])
    const model = {
      outcome: 'usage_per_day',
      terms: [saved, ...terms, { category: 'month' }],
      headline: { term: saved, scale: -365 }
    }
    const plan = { ...simulatedPlan, panel: { monthsBefore: 24, monthsAfter: 24 }, model }
    const { result, ...timing } = timeCommandLine(tracking, plan, others)
    if (result.fit.rows < 30 * result.fit.n) throw new Error(`only ${result.fit.rows} rows were fitted`)
    return timing
  }
}

/** Runs in the page: the seconds from Cancel, clicked once the work has shown progress, until the work has stopped. */
async function secondsToCancel(button) {
  await new Promise((resolve) => leverpoint.on('progress', resolve))
  const start = performance.now()
  button.click()
  while (button.isConnected) await new Promise(requestAnimationFrame)
  return (performance.now() - start) / 1000
}

/** Fits the largest study, draws its first plot and lists its results, then cancels the standard set's draws. */
async function largestInWindow(app) {
  const { page } = app
  const settled = () => page.waitForFunction(() => !document.querySelector('main [aria-busy=true]'))
  await app.openFile(monthsFile(300_000, 36, true))
  await app.setPlan({ version: 1, ...weatherPlan, scenarios: standardSet })
  await page.reload()
  const { seconds, longestTask } = await timeInPage(page, async () => {
    await page.locator('header .figures:not(.stale)').waitFor()
    await goTo(page, 'Diagnose')
    await page.locator('[aria-label=Plots] .js-plotly-plot').waitFor()
    await settled()
    await goTo(page, 'Compare')
    await page.locator('tr:nth-child(10):not(.stale) > .estimate').waitFor()
  })
  const cancel = await page.getByRole('banner').getByRole('button', { name: 'Cancel' }).evaluate(secondsToCancel)
  return {
    whole: { seconds, megabytes: await peakMegabytes(app) },
    task: { seconds: longestTask },
    cancel: { seconds: cancel }
  }
}

let session: ReturnType<typeof largestInWindow> | undefined

const inWindow = (figure: 'whole' | 'task' | 'cancel', title: string, target: Job['target']): Job => ({
  name: `window-monthly-${figure}-300000`,
  title: `In the window, 36 months with weather: ${title}`,
  customers: 300_000,
  target,
  run: async () => (await (session ??= withApp(largestInWindow)))[figure]
})

export const jobs: Job[] = [
  ...besideFixest,
  largest,
  fromBills,
  inWindow('whole', 'the answer, a plot and the least-squares rows', { megabytes: 4000 }),
  inWindow('task', 'the longest task meanwhile (under 0.05 s shows as 0)', { seconds: 0.1 }),
  inWindow('cancel', 'Cancel, during the draws', { seconds: 0.2 })
]
