// The bias and coverage of each scenario, as the tables of docs/robust.md.
import { sourceFile } from '@main/import/source-file'
import { meanAndSd } from '@main/stats/quantile'
import { bootstrapOf } from '@main/study/bootstrap/bootstrap'
import { awaitOutcome } from '@main/study/scenarios/await-outcome'
import { studyOf } from '@main/study/study'
import { intervalBootstrap } from '@shared/bootstrap'
import { batteryRules, fullSample, standardDiagnostics } from '@shared/scenarios/standard-set'
import { suggestedName } from '@shared/scenarios/words'
import { fixed } from '@shared/format'
import type { DiagnosticKey } from '@shared/diagnostics'
import type { Cutoff, Scenario } from '@shared/plan/scenario'
import { randomOf } from '../../random.mts'
import { billingModel, customers, programIn, trueRate, type World, worlds } from '../programs.mts'
import { covers, markdownTable, shareOf } from '../tables.mts'

/** MM and the bootstraps are slow, so they run on the first few programs only. */
const programs = { all: 2000, slow: 250, mmDraws: 60 }

const named = (scenario: Omit<Scenario, 'name'>): Scenario => ({ name: suggestedName(scenario), ...scenario })
const screen = (diagnostic: DiagnosticKey, cutoff: Cutoff, passes = 1): Scenario =>
  named({ steps: [{ rules: [{ measure: diagnostic, cutoff }], passes }] })
const scenarios = [
  fullSample,
  ...standardDiagnostics.map((diagnostic) => screen(diagnostic, 'low')),
  screen('dffits', 'high'),
  screen('dffits', 'low', 5),
  named({ steps: [{ rules: batteryRules }] }),
  ...(['huber', 'bisquare', 'hampel', 'mm'] as const).map((estimator) => named({ estimator }))
]

async function simulate(world: World, seed: number, times: number): Promise<string[][]> {
  const random = randomOf(seed)
  const tallies = scenarios.map(() => ({
    estimates: [] as number[],
    formula: [] as boolean[],
    bootstrap: [] as boolean[]
  }))
  for (let program = 0; program < programs.all * times; program++) {
    const file = sourceFile('data', 'program.csv', Buffer.from(programIn(world, random)))
    const inputs = { files: [file], plan: { ...billingModel, scenarios, seed: program } }
    const study = studyOf(inputs)
    const withSlow = program < programs.slow * times
    for (const [k, scenario] of scenarios.entries()) {
      if (scenario.estimator === 'mm' && !withSlow) continue
      const { headline } = await awaitOutcome(study, scenario)
      if (headline) tallies[k].estimates.push(headline.estimate)
      tallies[k].formula.push(covers(headline, trueRate))
      const isMm = scenario.estimator === 'mm'
      if (!withSlow || (isMm && program >= programs.mmDraws * times)) continue
      const replicates = isMm ? 100 : 200
      tallies[k].bootstrap.push(covers(await bootstrapOf(inputs, { scenario: scenario.name, replicates }), trueRate))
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

const headings = ['Scenario', 'Bias', 'Spread', 'Formula covers', 'Bootstrap covers']

export default async function* (times: number): AsyncGenerator<string> {
  for (const [seed, [name, world]] of Object.entries(worlds).entries()) {
    yield markdownTable(name, headings, await simulate(world, seed, times))
  }
}
