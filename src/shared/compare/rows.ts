import { headlineMeaning, relativePrecision } from '../headline'
import type { Plan } from '../plan/plan'
import type { Scenario, ScenarioMethod } from '../plan/scenario'
import type { Drivers, ScenarioFit } from '../queries/compare'
import type { RehearsalMark, RehearsalMarks } from '../rehearsal/verdict'
import type { BootstrapResult } from '../result'
import { beforeDecisionsName } from '../scenarios/edits'
import { fullSample } from '../scenarios/standard-set'
import { isUntreated, scenarioWords } from '../scenarios/words'

/** A row of the comparison before any figure is known. */
export interface Entry {
  kind: 'beforeDecisions' | 'fullSample' | 'scenario'
  scenario: Scenario
}

export interface ComparisonRow extends Entry, Omit<ScenarioFit, 'headline'> {
  name: string
  /** What the scenario does, with the numbers that its cutoffs came to. */
  words: string
  reported: boolean
  /** What the rehearsal found of it, where there is one. */
  mark?: RehearsalMark
  /** Not yet fitted. */
  pending: boolean
  estimate: number | null
  /** The interval to give. A screen's or a robust fit's is the bootstrap's, and is null while that is pending or where it failed. */
  lower: number | null
  upper: number | null
  interval: 'formula' | 'bootstrap' | 'pending' | 'none'
  /** The formula's interval, which after a screen or a robust fit can be far too narrow. */
  formula: { lower: number; upper: number } | null
  failedDraws: number
  precision: number | null
  /** From the full sample's estimate, and as a share of it. */
  change: number | null
  changeShare: number | null
  programSavings: number | null
}

export interface Comparison {
  rows: ComparisonRow[]
  drivers?: Drivers
}

/** What the engine has answered for an entry: undefined until then, and null for a bootstrap that could not be run. */
export interface Answers {
  fit?: ScenarioFit
  bootstrap?: BootstrapResult | null
}

export const unfitted: ScenarioFit = {
  headline: null,
  problem: null,
  n: null,
  passes: [],
  removed: null,
  removedByGroup: [],
  downweighted: null,
  claimedRemoved: null,
  ratioOfSums: null
}

export const methodOf = ({ name, ...method }: Scenario): ScenarioMethod => method

/** The fit before any decisions comes first, then the full sample, whether or not the plan lists it. */
export function entriesOf({ scenarios = [], decisions = [] }: Plan): Entry[] {
  const full = scenarios.find(isUntreated) ?? fullSample
  const before: Entry[] = decisions.length ? [{ kind: 'beforeDecisions', scenario: { name: beforeDecisionsName } }] : []
  const others = scenarios.filter((scenario) => scenario !== full)
  return [
    ...before,
    { kind: 'fullSample', scenario: full },
    ...others.map((scenario): Entry => ({ kind: 'scenario', scenario }))
  ]
}

/** The plan that an entry is fitted under. */
export const planFor = (plan: Plan, { kind }: Entry): Plan =>
  kind === 'beforeDecisions' ? { ...plan, decisions: undefined } : plan

/**
 * What turns a row into savings for the whole program, in a plan that does not say who took part: a figure that the
 * user gave, times a figure of the row. A plan that says so has results instead.
 */
export function programScaling(
  plan: Plan
): { size: 'claimedTotal' | 'participants'; rate: 'estimate' | 'ratioOfSums' } | undefined {
  if (plan.participant !== undefined) return undefined
  const { kind, isRealizationRate } = headlineMeaning(plan)
  if (isRealizationRate && kind !== 'slopeRate') return { size: 'claimedTotal', rate: 'estimate' }
  if (kind === 'perParticipant') return { size: 'participants', rate: 'estimate' }
  return plan.ratio && { size: 'claimedTotal', rate: 'ratioOfSums' }
}

function intervalOf(
  { scenario }: Entry,
  { fit, bootstrap }: Answers
): Pick<ComparisonRow, 'lower' | 'upper' | 'interval'> {
  const none = { lower: null, upper: null }
  if (!fit?.headline) return { ...none, interval: fit ? 'none' : 'pending' }
  if (isUntreated(scenario)) return { lower: fit.headline.lower, upper: fit.headline.upper, interval: 'formula' }
  if (bootstrap === undefined) return { ...none, interval: 'pending' }
  if (bootstrap === null || bootstrap.lower === null) return { ...none, interval: 'none' }
  return { lower: bootstrap.lower, upper: bootstrap.upper, interval: 'bootstrap' }
}

function wordsOf(plan: Plan, { kind, scenario }: Entry, { passes }: ScenarioFit): string {
  if (kind === 'beforeDecisions') return 'Least squares, before any of the evaluator’s decisions.'
  const limits = scenario.steps?.map((_, place) => passes.find(({ step }) => step === place)?.limits ?? [])
  const afterDecisions = kind === 'fullSample' && plan.decisions?.length ? ' The evaluator’s decisions apply.' : ''
  return scenarioWords(scenario, limits) + afterDecisions
}

/** The rows as the window and the workbook both show them. `answers` go with `entries`. */
export function comparisonRows(
  plan: Plan,
  entries: Entry[],
  answers: Answers[],
  marks?: RehearsalMarks
): ComparisonRow[] {
  const full = answers[entries.findIndex(({ kind }) => kind === 'fullSample')].fit
  const base = full?.headline?.estimate
  // A slope with a constant scales to a total only where a comparison group ties it to zero.
  const isLooseSlope =
    headlineMeaning(plan).kind === 'billingRate' && plan.model?.intercept !== false && !full?.removedByGroup.length
  const scaling = isLooseSlope ? undefined : programScaling(plan)
  const size = scaling && plan.program?.[scaling.size]
  return entries.map((entry, place) => {
    const { fit, bootstrap } = answers[place]
    const { headline, ...figures } = fit ?? unfitted
    const estimate = headline?.estimate ?? null
    const interval = intervalOf(entry, answers[place])
    const change = estimate === null || base === undefined || entry.kind === 'fullSample' ? null : estimate - base
    const rate = scaling?.rate === 'ratioOfSums' && headline ? figures.ratioOfSums : estimate
    return {
      ...entry,
      ...figures,
      ...interval,
      name: entry.scenario.name,
      words: wordsOf(plan, entry, fit ?? unfitted),
      reported: entry.kind !== 'beforeDecisions' && plan.reported?.scenario === entry.scenario.name,
      mark: entry.kind === 'beforeDecisions' ? undefined : marks?.get(entry.scenario.name),
      pending: !fit,
      estimate,
      formula: headline && { lower: headline.lower, upper: headline.upper },
      failedDraws: bootstrap?.failed ?? 0,
      precision: relativePrecision({ estimate, ...interval }),
      change,
      changeShare: change !== null && base ? change / Math.abs(base) : null,
      programSavings: size === undefined || rate === null ? null : size * rate
    }
  })
}

export type FittedRow = ComparisonRow & { estimate: number }

export const fittedRows = (rows: ComparisonRow[]): FittedRow[] =>
  rows.filter((row): row is FittedRow => row.estimate !== null)

export const fullRowOf = (rows: ComparisonRow[]): ComparisonRow => rows[rows[0].kind === 'beforeDecisions' ? 1 : 0]

/** The rows that a range speaks for: all but those that the rehearsal marks. One that is reported always counts. */
export const rangeRows = (rows: ComparisonRow[]): FittedRow[] =>
  fittedRows(rows).filter(({ mark, reported }) => mark !== 'missesMore' || reported)

/** Of those, the rows with the lowest and the highest estimate. The full sample, before and after decisions, is one. */
export function rangeOf(rows: ComparisonRow[]): { lowest: FittedRow; highest: FittedRow } | undefined {
  const fitted = rangeRows(rows)
  if (fitted.length === 0) return undefined
  return {
    lowest: fitted.reduce((a, b) => (b.estimate < a.estimate ? b : a)),
    highest: fitted.reduce((a, b) => (b.estimate > a.estimate ? b : a))
  }
}
