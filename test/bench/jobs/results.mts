// A program's results by group, from the file to the answer.
import { withDerivedModel } from '../../../src/shared/design/derive'
import type { Result } from '../../../src/shared/result'
import { customersFile } from '../data.mts'
import type { Job } from '../job.mts'
import { checkAgreement, timeCommandLine, timeR } from '../processes.mts'
import { timeClick, withApp } from '../window.mts'

const plan = withDerivedModel({
  version: 1,
  id: 'account',
  participant: 'claimed',
  claimed: 'claimed',
  usageBefore: 'pre',
  choices: { kind: 'comparisonRatio', columns: { post: 'post' } },
  subgroups: [{ category: 'region' }],
  scenarios: [{ name: 'Full sample' }]
})

const commandLine: Job[] = [100_000, 1_000_000].map((customers) => ({
  name: `results-${customers}x5`,
  title: 'The ratio of sums against a comparison group, in all and for ten regions, against `lm` and `sandwich`',
  customers,
  columns: 5,
  target: { timesR: 2 },
  async run(withR: boolean) {
    const data = customersFile(customers, 3, { levels: 10 })
    const { result, ...ours } = timeCommandLine(data, plan)
    if (!withR) return ours
    const r = timeR('results.R', [data])
    const results = (result as Result).scenarios[0].results!
    const rates = [results, ...results.groups[0].levels].flatMap(({ rate }) => [rate!.estimate, rate!.upper!])
    checkAgreement(rates, r.answer, 1e-7)
    return { ...ours, r }
  }
}))

const inWindow = (customers: number, seconds: number): Job => ({
  name: `window-results-${customers}`,
  title: 'In the window: the Results step’s figures, once the model is fitted',
  customers,
  columns: 5,
  target: { seconds },
  run: () =>
    withApp(async (app) => {
      const { page } = app
      await app.openFile(customersFile(customers, 3, { levels: 10 }))
      await app.setPlan(plan)
      await page.reload()
      await page.getByRole('banner').getByRole('group', { name: 'Realization rate' }).waitFor()
      await app.settled()
      const figures = { selector: 'main [aria-label="The program"] .value', count: 1 }
      return { seconds: await timeClick(page.getByRole('navigation'), 'button', /Results/, figures) }
    })
})

export const jobs: Job[] = [...commandLine, inWindow(20_000, 0.1), inWindow(1_000_000, 2)]
