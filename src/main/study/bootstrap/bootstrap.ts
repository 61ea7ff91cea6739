import type { Inputs } from '@main/import/inputs'
import { meanAndSd, quantile } from '@main/stats/quantile'
import { criticalT } from '@main/stats/student'
import { Cache } from '@main/work/cache'
import { bootstrapDefaults, leastDraws, methodOf } from '@shared/bootstrap'
import { confidenceOf } from '@shared/headline'
import type { Bootstrap } from '@shared/plan/bootstrap'
import type { Scenario, ScenarioMethod } from '@shared/plan/scenario'
import { defaultSeed } from '@shared/plan/seed'
import { type Problem, problem, type ProblemCode, refuse } from '@shared/problems'
import type { BootstrapOutcome } from '@shared/queries/robust'
import { orNull } from '@shared/result'
import { SharedDraws } from './shared-draws'
import { unitsOf } from './units'
import { jobOf, scenarioKey } from '../scenarios/scenario-outcome'
import { costOf } from '../scenarios/cost'
import { awaitOutcome } from '../scenarios/await-outcome'
import { cacheByFit, type Study, studyOf } from '../study'

interface Settings {
  seed: number
  count: number
  /** The size of a subsample; without it, cases are drawn. */
  size?: number
}

interface Draws {
  /** The headlines of the draws that have one. */
  estimates: Float64Array
  failures: [ProblemCode, number][]
  /** For each column, how many of those draws lost it. */
  vanished: [number, number][]
}

const known = new Cache<Draws>(128)

const sharing = cacheByFit<SharedDraws>(16)

export interface BootstrapOptions {
  /** Lets other work in the pool go first. */
  background?: boolean
}

/** One of a plan's bootstraps. Where the scenario or its draws cannot be fitted, figures are null and `warnings` say why. */
export async function bootstrapOf(
  inputs: Inputs,
  bootstrap: Bootstrap,
  options: BootstrapOptions = {}
): Promise<BootstrapOutcome> {
  const { scenario: name, replicates = bootstrapDefaults.replicates, fraction = bootstrapDefaults.fraction } = bootstrap
  const study = studyOf(inputs)
  const scenario = scenarioNamed(study, name)
  const n = study.sample.rows.length
  const method = methodOf(bootstrap)
  const size = method === 'subsample' ? Math.round(fraction * n) : undefined
  const { headline: formula, freedom } = await awaitOutcome(study, scenario)
  const described = { method, replicates, size: size ?? n, formula }
  const without = (...warnings: Problem[]): BootstrapOutcome => ({
    ...described,
    ...{ mean: null, se: null, lower: null, upper: null, failed: replicates, draws: new Float64Array(), warnings }
  })
  if (!formula) return without(problem('bootstrapNoFit', { name }))
  if (size === n) return without(problem('subsampleIsAll', { name, fraction, n }))

  const settings = { seed: bootstrap.seed ?? study.plan.seed ?? defaultSeed, count: replicates, size }
  const draws = await known.share([scenarioKey(study, scenario), settings], () =>
    drawAll(study, scenario, settings, options)
  )
  const warnings = warningsOf(study, name, replicates, draws)
  const estimates = draws.estimates.slice()
  const failed = replicates - estimates.length
  const least = leastDraws(study.plan)
  if (estimates.length < least) {
    return { ...without(...warnings, problem('tooFewDraws', { name, fitted: estimates.length, least })), failed }
  }

  const { mean, sd } = meanAndSd(estimates)
  const alpha = 1 - confidenceOf(study.plan)
  const se = size === undefined ? sd : sd * Math.sqrt(size / (n - size))
  const [lower, upper] =
    size === undefined
      ? [alpha / 2, 1 - alpha / 2].map((probability) => quantile(estimates, probability))
      : [-1, 1].map((side) => formula.estimate + side * criticalT(alpha, freedom) * se)
  const figures = { mean: orNull(mean), se: orNull(se), lower: orNull(lower), upper: orNull(upper) }
  return { ...described, ...figures, failed, draws: estimates.sort(), warnings }
}

const scenarioNamed = ({ plan }: Study, name: string): Scenario =>
  plan.scenarios?.find((scenario) => scenario.name === name) ?? refuse('noSuchScenario', { name })

async function drawAll(
  study: Study,
  scenario: ScenarioMethod,
  { seed, count, size }: Settings,
  options: BootstrapOptions
): Promise<Draws> {
  const { prepared, estimator, tuning, seed: startsSeed } = jobOf(study, scenario)
  const starts = (await awaitOutcome(study, scenario)).robust?.starts
  const robust = estimator === 'ols' ? undefined : { estimator, tuning, seed: startsSeed, starts }
  // A robust estimator's own work dwarfs the first fit, so quicker scenarios do not keep step with it.
  const shared = sharing(study, [seed, size, estimator], () => {
    const { customers, sampling } = study.regression
    const { rows, matches } = study.sample
    const sets = matches && rows.map((row) => matches.setOf[row])
    return new SharedDraws(seed, { size, units: unitsOf(customers, sampling?.strata, sets) })
  })
  const drawMs = costOf(study, scenario)
  const draws = await shared.draw({ scenario: { prepared, robust }, count, drawMs, ...options })
  const fitted = draws.filter((draw) => 'estimate' in draw)
  return {
    estimates: Float64Array.from(fitted, ({ estimate }) => estimate),
    failures: tally(draws.flatMap((draw) => ('failure' in draw ? [draw.failure] : []))),
    vanished: tally(fitted.flatMap(({ vanished }) => vanished))
  }
}

function tally<Item>(items: Item[]): [Item, number][] {
  const counts = new Map<Item, number>()
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1])
}

function warningsOf({ columns }: Study, name: string, replicates: number, { failures, vanished }: Draws): Problem[] {
  const lost = vanished.map(([column, draws]) => ({ column: columns[column].name, draws }))
  return [
    ...(failures.length > 0 ? [problem('drawsFailed', { name, replicates, failures })] : []),
    ...(lost.length > 0 ? [problem('drawsLostColumn', { name, lost })] : [])
  ]
}
