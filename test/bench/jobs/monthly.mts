// Monthly models as whole processes, from a table of customers' months to the answer, beside fixest.
import { closeSync, existsSync, openSync, renameSync, writeFileSync, writeSync } from 'node:fs'
import { randomOf } from '../../../scripts/random.mts'
import { simulatedPlan, simulateProgram } from '../../../scripts/simulate-bills.mts'
import type { Result } from '../../../src/shared/result'
import { cachePath } from '../data.mts'
import type { Job } from '../job.mts'
import { checkAgreement, fixestRscript, timeCommandLine, timeR } from '../processes.mts'

/** Staggered work at a true rate of 0.8, half not taking part, 2% of months missing, and 2% of customers far off. */
function monthsFile(customers: number, months: number, withWeather: boolean): string {
  const path = cachePath(`months-${customers}-${months}${withWeather ? '-weather' : ''}.csv`)
  if (existsSync(path)) return path
  const { uniform, normal, chance } = randomOf(2024)
  const file = openSync(`${path}.part`, 'w')
  writeSync(file, `account,month,after,claimed,usage${withWeather ? ',heating,cooling' : ''}\n`)
  for (let customer = 1; customer <= customers; customer++) {
    const level = 30 * Math.exp(0.5 * normal())
    const claimed = chance(0.5) ? 0 : Math.round(365 * level * uniform(0.03, 0.18))
    const [start, drift] = [Math.floor(months * uniform(0.3, 0.7)), level * normal(0, chance(0.02) ? 0.4 : 0.04)]
    let lines = ''
    for (let month = 0; month < months; month++) {
      const [after, season] = [Number(month >= start), Math.cos((month * Math.PI) / 6)]
      const usage = level * (1 + 0.2 * season + normal(0, 0.1)) + after * (drift - (0.8 * claimed) / 365)
      const name = `${2021 + Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, '0')}`
      const degrees = withWeather
        ? [1, -1].map((side) => Math.max(0, 20 * side * season + normal(0, 3)).toFixed(1))
        : []
      if (!chance(0.02)) lines += `${[`A${customer}`, name, after, claimed, usage.toFixed(2), ...degrees].join()}\n`
    }
    writeSync(file, lines)
  }
  closeSync(file)
  renameSync(`${path}.part`, path)
  return path
}

const saving = { product: ['after', 'claimed'] }
const planWith = (terms: unknown[], errors: string) => ({
  id: 'account',
  claimed: 'claimed',
  panel: { period: 'month' },
  model: {
    outcome: 'usage',
    terms: [saving, ...terms, { category: 'month' }],
    headline: { term: saving, scale: -365 },
    errors
  }
})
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

const weatherTerms = ['heating', 'cooling'].flatMap((degrees) => [
  degrees,
  { product: ['claimed', degrees] },
  { product: [saving, { centred: [degrees, saving] }] }
])

const largest: Job = {
  name: 'monthly-largest-300000',
  title: '36 months with the weather terms, the jackknife, a decision and a screen',
  customers: 300_000,
  target: { megabytes: 4000 },
  async run() {
    const decisions = [{ id: 'A7', action: 'exclude', reason: 'Vacant' }]
    const plan = { ...planWith(weatherTerms, 'hc3'), decisions, scenarios: [screen('dfbetas', 'low')] }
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

export const jobs: Job[] = [...besideFixest, largest, fromBills]
