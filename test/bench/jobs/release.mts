// Whole processes on commercial data, each beside the first release, whose figures they must repeat.
import type { Result } from '../../../src/shared/result'
import { standardDiagnostics } from '../../../src/shared/scenarios/standard-set'
import { cachePath, customersFile, modelPlan } from '../data.mts'
import { firstRelease } from '../first-release.mts'
import type { Job } from '../job.mts'
import { checkAgreement, timeCommandLine } from '../processes.mts'

const columns = 8

const screens = standardDiagnostics.flatMap((measure) =>
  ['low', 'high'].map((cutoff) => ({ name: `${measure} ${cutoff}`, steps: [{ rules: [{ measure, cutoff }] }] }))
)
const screened = {
  scenarios: [{ name: 'Full sample' }, ...screens],
  bootstraps: screens.map(({ name }) => ({ scenario: name, replicates: 2000 }))
}
const mm = { scenarios: [{ name: 'MM', estimator: 'mm' }] }

const figuresOf = ({ scenarios, bootstraps }: Result) =>
  [
    ...scenarios.flatMap(({ headline }) => [headline?.estimate, headline?.se]),
    ...bootstraps.flatMap(({ se, lower, upper }) => [se, lower, upper])
  ].map((value) => value ?? NaN)

interface Comparison {
  name: string
  title: string
  customers: number
  levels?: number
  plan: object
  workbook?: boolean
  timesRelease: number
  tolerance?: number
}

const comparisons: Comparison[] = [
  {
    name: 'screens',
    title: 'The workbook of the eight standard screens, with 2,000 draws of each',
    customers: 20_000,
    plan: screened,
    workbook: true,
    timesRelease: 3
  },
  {
    name: 'screens-category',
    title: 'The same, with a 30-level category',
    customers: 5000,
    levels: 30,
    plan: screened,
    workbook: true,
    timesRelease: 5
  },
  {
    name: 'mm-draws',
    title: '500 bootstrap draws of MM',
    customers: 20_000,
    plan: { ...mm, bootstraps: [{ scenario: 'MM', replicates: 500 }] },
    timesRelease: 4,
    // The first release searched afresh in each draw, and in a few that ends at another solution.
    tolerance: 0.1
  },
  { name: 'mm-wide', title: 'MM with a 150-level category', customers: 20_000, levels: 150, plan: mm, timesRelease: 10 }
]

export const jobs: Job[] = comparisons.map(
  ({ name, title, customers, levels, plan, workbook, timesRelease, tolerance = 1e-6 }) => ({
    name: `release-${name}`,
    title,
    customers,
    columns: columns + (levels ?? 1) - 1,
    target: { timesRelease },
    async run() {
      const data = customersFile(customers, columns, { sector: 'commercial', levels })
      const whole = { ...modelPlan(columns, { levels }), ...plan }
      const more = workbook ? ['--out', cachePath('report.xlsx')] : []
      const { result, ...ours } = timeCommandLine(data, whole, more)
      const { result: released, ...release } = timeCommandLine(data, whole, more, firstRelease())
      checkAgreement(figuresOf(result), figuresOf(released), tolerance)
      return { ...ours, release }
    }
  })
)
