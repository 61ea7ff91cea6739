import type { Inputs } from '@main/import/inputs'
import { meanAndSd, quantile } from '@main/stats/quantile'
import { criticalT } from '@main/stats/student'
import { inPool } from '@main/work/pool'
import { SharedWork } from '@main/work/shared-work'
import { bootstrapDefaults, leastDraws, methodOf } from '@shared/bootstrap'
import { confidenceOf } from '@shared/headline'
import type { Bootstrap } from '@shared/plan/bootstrap'
import type { Scenario, ScenarioMethod } from '@shared/plan/scenario'
import { defaultSeed } from '@shared/plan/seed'
import { type Problem, problem, type ProblemCode, refuse } from '@shared/problems'
import type { BootstrapOutcome } from '@shared/queries/robust'
import { orNull } from '@shared/result'
import { type Draw, drawsTask, type DrawsPart } from './draws'
import { jobOf, scenarioKey } from '../scenarios/scenario-outcome'
import { awaitOutcome } from '../scenarios/await-outcome'
import { type Study, studyOf } from '../study'

type Settings = Pick<DrawsPart, 'seed' | 'count' | 'size'>

interface Draws {
  /** The headlines of the draws that have one. */
  estimates: Float64Array
  failures: [ProblemCode, number][]
  /** For each column, how many of those draws lost it. */
  vanished: [number, number][]
}

const known = new SharedWork<Draws>(128)

/** A part of the draws takes about this long, so that Cancel, progress and more urgent work get their turn. */
const partMs = 30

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
  const draws = await known.get([scenarioKey(study, scenario), settings], () =>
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

/** Roughly how long a draw takes. It decides how the work is cut up, never a result. */
function drawMs({ regression }: Study, { steps = [], estimator = 'ols' }: ScenarioMethod): number {
  const passMs = 0.01 + 2e-7 * regression.work
  const passes = steps.reduce((sum, step) => sum + 3 * Math.min(step.passes ?? 1, 5), estimator === 'ols' ? 1 : 15)
  return passes * passMs + (estimator === 'mm' ? partMs : 0)
}

async function drawAll(
  study: Study,
  scenario: ScenarioMethod,
  { count, ...settings }: Settings,
  options: BootstrapOptions
): Promise<Draws> {
  const { prepared, estimator, tuning, seed } = jobOf(study, scenario)
  const robust = estimator === 'ols' ? undefined : { estimator, tuning, seed }
  const perPart = Math.ceil(partMs / drawMs(study, scenario))
  const parts = Array.from({ length: Math.ceil(count / perPart) }, (_, part) => {
    const first = part * perPart
    return { prepared, robust, ...settings, first, count: Math.min(perPart, count - first) }
  })
  const draws: Draw[] = (await inPool(drawsTask, parts, { label: 'Redrawing the customers', ...options })).flat()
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
