// Whole processes, from the file to the answer, each beside the R script of the same name.
import type { Result } from '../../../src/shared/result'
import { customersFile, modelPlan } from '../data.mts'
import type { Job } from '../job.mts'
import { checkAgreement, timeCommandLine, timeR } from '../processes.mts'

interface Analysis {
  title: string
  plan: object
  /** The numbers that R's script prints. */
  answer(result: Result): (number | null | undefined)[]
  tolerance: number
  script?: [string, ...string[]]
  /** Customers, columns, and the times R's speed to reach where that is more than twice. */
  sizes: [number, number, number?][]
  /** The same, on commercial data. */
  commercial?: [number, number, number]
}

const screen = (measure: string, cutoff: string) => ({
  name: `${measure} ${cutoff}`,
  steps: [{ rules: [{ measure, cutoff }] }]
})
const fourDiagnostics = ['leverage', 'rstudent', 'dffits', 'dfbetas']
const screens = fourDiagnostics.flatMap((measure) => [screen(measure, 'low'), screen(measure, 'high')])

const everyDiagnostic = [
  ...fourDiagnostics,
  'dfbetasMax',
  'cook',
  'covratio',
  'studentized',
  'adjustedResidual',
  'potential'
]
const battery = everyDiagnostic.map((measure) => ({ measure, cutoff: 'low' }))
const estimate = ({ scenarios }: Result) => [scenarios[0].headline?.estimate]
const spread = ({ bootstraps }: Result) => [bootstraps[0].mean, bootstraps[0].se]

const screening = {
  plan: { scenarios: screens },
  answer: ({ scenarios }: Result) => scenarios.flatMap(({ n, headline }) => [n, headline?.estimate, headline?.se]),
  tolerance: 1e-7
}

const analyses: Record<string, Analysis> = {
  measures: {
    title: 'A battery of ten measures, against `lm` and `influence.measures`',
    plan: { scenarios: [{ name: 'Battery', steps: [{ rules: battery, atLeast: 5 }] }] },
    answer: ({ headline, scenarios }) => [headline.estimate, scenarios[0].passes[0].flagged],
    tolerance: 1e-8,
    sizes: [
      [1000, 3],
      [20_000, 30],
      [1_000_000, 3]
    ]
  },
  screens: {
    title: 'Four diagnostics at low and high cutoffs, each refitted with HC3 errors, against `lm` and `sandwich`',
    ...screening,
    commercial: [1_000_000, 8, 15],
    sizes: [
      [1000, 3],
      [1000, 30],
      [20_000, 3],
      [20_000, 30],
      [100_000, 8],
      [1_000_000, 8, 8]
    ]
  },
  'screens-tuned': {
    ...screening,
    title: 'The same four diagnostics, against R’s matrix algebra written by hand',
    sizes: [
      [20_000, 8],
      [1_000_000, 8],
      [1_000_000, 30]
    ]
  },
  curve: {
    title: 'The DFBETAS curve (R refits at 50 points of it)',
    plan: { curves: ['dfbetas'] },
    answer: ({ curves: [{ estimate }] }) =>
      Array.from({ length: 50 }, (_, k) => estimate[(k * (estimate.length - 1)) / 50]),
    tolerance: 1e-7,
    sizes: [
      [100_000, 8],
      [1_000_000, 8]
    ]
  },
  fragility: {
    title: 'Fragility: the customers who take the rate from 0.8 to 0.7',
    plan: { fragility: [0.7] },
    answer: ({ fragility }) => [fragility[0].removed.length, fragility[0].estimate],
    tolerance: 1e-7,
    sizes: [
      [2000, 8],
      [20_000, 8]
    ]
  },
  huber: {
    title: 'Huber',
    plan: { scenarios: [{ name: 'Huber', estimator: 'huber' }] },
    answer: estimate,
    tolerance: 1e-6,
    commercial: [1_000_000, 8, 6],
    sizes: [
      [20_000, 8],
      [100_000, 8],
      [1_000_000, 8]
    ]
  },
  mm: {
    title: 'MM',
    plan: { scenarios: [{ name: 'MM', estimator: 'mm' }] },
    answer: estimate,
    tolerance: 1e-4,
    commercial: [200_000, 8, 8],
    sizes: [
      [20_000, 8],
      [200_000, 8, 3]
    ]
  },
  // The two programs draw different customers, so their bootstraps agree only to within the draws' own noise.
  'bootstrap-dffits': {
    title: '2,000 bootstrap draws, each rerunning a DFFITS screen',
    plan: { scenarios: [screen('dffits', 'low')], bootstraps: [{ scenario: 'dffits low', replicates: 2000 }] },
    answer: spread,
    tolerance: 0.08,
    script: ['bootstrap.R', 'dffits', '2000'],
    commercial: [20_000, 8, 10],
    sizes: [
      [2000, 8],
      [20_000, 8, 8]
    ]
  },
  'bootstrap-huber': {
    title: '500 bootstrap draws of Huber',
    plan: { scenarios: [{ name: 'Huber', estimator: 'huber' }], bootstraps: [{ scenario: 'Huber', replicates: 500 }] },
    answer: spread,
    tolerance: 0.15,
    script: ['bootstrap.R', 'huber', '500'],
    commercial: [20_000, 8, 10],
    sizes: [
      [2000, 8],
      [20_000, 8, 6]
    ]
  }
}

const sizesOf = ({ sizes, commercial }: Analysis) => [
  ...sizes.map((size) => ({ sector: 'residential' as const, size })),
  ...(commercial ? [{ sector: 'commercial' as const, size: commercial }] : [])
]

export const jobs: Job[] = Object.entries(analyses).flatMap(([name, analysis]) =>
  sizesOf(analysis).map(({ sector, size: [customers, columns, timesR = 2] }) => ({
    name: `${sector === 'commercial' ? 'commercial-' : ''}${name}-${customers}x${columns}`,
    title: analysis.title + (sector === 'commercial' ? ' (commercial)' : ''),
    customers,
    columns,
    target: { timesR },
    async run(withR: boolean) {
      const data = customersFile(customers, columns, { sector })
      const { result, ...ours } = timeCommandLine(data, { ...modelPlan(columns), ...analysis.plan })
      if (!withR) return ours
      const [script, ...parameters] = analysis.script ?? [`${name}.R`]
      const r = timeR(script, [data, ...parameters])
      checkAgreement(
        analysis.answer(result).map((value) => value ?? NaN),
        r.answer,
        analysis.tolerance
      )
      return { ...ours, r }
    }
  }))
)
