// npm run simulate [-- TIMES]: the bias and coverage of each scenario, as the tables of docs/robust.md.
import { sourceFile } from '@main/import/source-file'
import { meanAndSd } from '@main/stats/quantile'
import { bootstrapOf } from '@main/study/bootstrap/bootstrap'
import { scenarioOutcome } from '@main/study/scenarios/scenario'
import { studyOf } from '@main/study/study'
import { intervalBootstrap } from '@shared/bootstrap'
import { batteryRules, fullSample, standardDiagnostics } from '@shared/scenarios/standard-set'
import { suggestedName } from '@shared/scenarios/words'
import { fixed, percent } from '@shared/format'
import type { DiagnosticKey } from '@shared/diagnostics'
import type { Cutoff, Scenario } from '@shared/plan/scenario'
import { randomOf } from '../random.mts'
import { billingModel, customers, programIn, trueRate, worlds } from './programs.mts'

const times = Number(process.argv[2] ?? 1)
/** MM and the bootstraps are slow, so they run on the first few programs only. */
const programs = { all: Math.ceil(2000 * times), slow: Math.ceil(250 * times) }
const replicates = 200

const named = (scenario: Omit<Scenario, 'name'>): Scenario => ({ name: suggestedName(scenario), ...scenario })
const screen = (measure: DiagnosticKey, cutoff: Cutoff, passes = 1): Scenario =>
  named({ steps: [{ rules: [{ measure, cutoff }], passes }] })
const scenarios = [
  fullSample,
  ...standardDiagnostics.map((measure) => screen(measure, 'low')),
  screen('dffits', 'high'),
  screen('dffits', 'low', 5),
  named({ steps: [{ rules: batteryRules }] }),
  ...(['huber', 'bisquare', 'hampel', 'mm'] as const).map((estimator) => named({ estimator }))
]

/** A bootstrap of each robust fit would take far longer than all the rest, so Huber's stands for them. */
const isBootstrapped = ({ estimator = 'ols' }: Scenario): boolean => estimator === 'ols' || estimator === 'huber'

type Interval = { lower: number | null; upper: number | null } | null
const covers = (interval: Interval): number =>
  +((interval?.lower ?? NaN) <= trueRate && trueRate <= (interval?.upper ?? NaN))

const shareOf = (hits: number[]): string => percent(hits.reduce((sum, hit) => sum + hit, 0) / hits.length, 0)

async function simulate(world: (typeof worlds)[string], seed: number): Promise<string[][]> {
  const random = randomOf(seed)
  const tallies = scenarios.map((): Record<'estimates' | 'formula' | 'bootstrap', number[]> => ({
    estimates: [],
    formula: [],
    bootstrap: []
  }))
  for (let program = 0; program < programs.all; program++) {
    const file = sourceFile('data', 'program.csv', Buffer.from(programIn(world, random)))
    const inputs = { files: [file], plan: { ...billingModel, scenarios, seed: program } }
    const study = studyOf(inputs)
    const withSlow = program < programs.slow
    for (const [k, scenario] of scenarios.entries()) {
      if (scenario.estimator === 'mm' && !withSlow) continue
      const { headline } = scenarioOutcome(study, scenario)
      if (headline) tallies[k].estimates.push(headline.estimate)
      tallies[k].formula.push(covers(headline))
      if (!withSlow || !isBootstrapped(scenario)) continue
      tallies[k].bootstrap.push(covers(await bootstrapOf(inputs, { scenario: scenario.name, replicates })))
    }
  }
  return scenarios.map((scenario, k) => {
    const { estimates, formula, bootstrap } = tallies[k]
    const { mean, sd } = meanAndSd(Float64Array.from(estimates))
    const coverage = [formula, bootstrap].map(shareOf)
    const shown = intervalBootstrap(billingModel, scenario, customers) ? 1 : 0
    coverage[shown] = `**${coverage[shown]}**`
    return [scenario.name, fixed(mean - trueRate, 3), fixed(sd, 3), ...coverage]
  })
}

const headings = [
  ['Scenario', 'Bias', 'Spread', 'Formula covers', 'Bootstrap covers'],
  ['---', '--:', '--:', '--:', '--:']
]
for (const [seed, [name, world]] of Object.entries(worlds).entries()) {
  const rows = [...headings, ...(await simulate(world, seed))]
  console.log(`### ${name}\n\n${rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`)
}
