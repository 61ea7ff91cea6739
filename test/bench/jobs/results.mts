// A program's results by group, from the file to the answer.
import { withDerivedModel } from '../../../src/shared/design/derive'
import type { Result } from '../../../src/shared/result'
import { customersFile } from '../data.mts'
import type { Job } from '../job.mts'
import { checkAgreement, timeCommandLine, timeR } from '../processes.mts'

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

export const jobs: Job[] = [100_000, 1_000_000].map((customers) => ({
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
