import type { Analysis } from '@main/study/result'
import type { ScenarioOutcome } from '@main/study/scenarios/scenario-outcome'
import { plannedBootstrap } from '@shared/bootstrap'
import { isUntreated } from '@shared/scenarios/words'
import { count, counted, decimalsFor, figure, fixed, percent } from '@shared/format'
import { confidenceLabel, headlineMeaning, relativePrecision } from '@shared/headline'
import { diagnosticCatalogue } from '@shared/diagnostics'
import type { Plan } from '@shared/plan/plan'
import type { Scenario } from '@shared/plan/scenario'
import type { ShownDraws } from './drawn'
import { printable } from './printable'

type Interval = { lower: number | null; upper: number | null }
/** A row has no `interval` where it needs a bootstrap that the plan lacks. */
type Row = { name: string; interval?: Interval | null } & Pick<ScenarioOutcome, 'n' | 'headline'> &
  Partial<ScenarioOutcome>
type Format = (value: number | null | undefined) => string

/** The comparison table, and a line for each of the plan's other analyses. */
export function printout(analysis: Analysis, drawn: ShownDraws): string {
  const { plan, sample, customers } = analysis.study
  const rows = tableRows(analysis, drawn)
  const decimals = decimalsFor(rows.find(({ headline }) => headline?.estimate)?.headline?.estimate ?? 1)
  const value: Format = (number) => fixed(number, decimals)
  const { name, method } = headlineMeaning(plan)
  const notes = [...intervalNotes(plan, rows), ...notesOf(analysis, drawn, value)]
  const lines = [
    `${name} (${method}), on ${count(sample.rows.length)} of the ${counted(customers.table.rowCount, 'customer')} read`,
    '',
    ...tableOf(plan, rows, value),
    ...(notes.length > 0 ? ['', ...notes] : [])
  ]
  return lines.map(printable).join('\n')
}

/** The formula's interval, or for a screen or a robust fit the bootstrap's; undefined where the plan lacks that. */
export function shownInterval(
  plan: Plan,
  scenario: Scenario,
  outcome: ScenarioOutcome,
  drawn: ShownDraws
): Row['interval'] {
  if (isUntreated(scenario) || !outcome.headline) return outcome.headline
  if (drawn.reported && scenario.name === plan.reported?.scenario) return drawn.reported
  const bootstrap = plannedBootstrap(plan, scenario, 'cases') ?? plannedBootstrap(plan, scenario, 'subsample')
  return bootstrap && drawn.bootstraps[plan.bootstraps?.indexOf(bootstrap) ?? -1]
}

function tableRows({ study, full, before, scenarios }: Analysis, drawn: ShownDraws): Row[] {
  const { plan, sample } = study
  const rows = scenarios.map(({ scenario, outcome }): Row => {
    const interval = shownInterval(plan, scenario, outcome, drawn)
    return { ...outcome, name: scenario.name, n: sample.rows.length - outcome.removed.length, interval }
  })
  if (!scenarios.some(({ scenario }) => isUntreated(scenario))) {
    rows.unshift({ ...full, name: before ? 'After decisions' : 'Full sample', interval: full.headline })
  }
  return before ? [{ name: 'Before decisions', ...before, problem: null, interval: before.headline }, ...rows] : rows
}

function intervalNotes({ scenarios = [] }: Plan, rows: Row[]): string[] {
  if (scenarios.every(isUntreated)) return []
  const lacking = rows.find(({ interval }) => interval === undefined)
  return [
    'A screen or a robust fit takes its interval from a bootstrap, since the formula’s can be far too narrow.',
    ...(lacking ? [`To get one, add to the plan: "bootstraps": [{ "scenario": ${JSON.stringify(lacking.name)} }]`] : [])
  ]
}

const range = (value: Format, { lower, upper }: Interval): string => `${value(lower)} to ${value(upper)}`

function intervalText(value: Format, interval: Row['interval']): string {
  if (interval === undefined) return 'needs a bootstrap'
  return interval === null || interval.lower === null ? '–' : range(value, interval)
}

function tableOf(plan: Plan, rows: Row[], value: Format): string[] {
  const columns: TextColumn<Row>[] = [
    ['Scenario', ({ name }) => name],
    ['Customers', ({ n }) => count(n)],
    ['Flagged', ({ flagged }) => count(flagged?.length)],
    ['Estimate', ({ headline }) => value(headline?.estimate)],
    [`${confidenceLabel(plan)} interval`, ({ interval }) => intervalText(value, interval)],
    [
      'Precision',
      ({ headline, interval }) =>
        percent(headline && interval ? relativePrecision({ ...headline, ...interval }) : null).replace(/^\d/, '±$&')
    ],
    ['Claims removed', ({ claimedRemoved }) => percent(claimedRemoved), plan.claimed !== undefined],
    ['Ratio of sums', ({ ratioOfSums }) => figure(ratioOfSums), plan.ratio !== undefined]
  ]
  return textTable(rows, columns)
}

export type TextColumn<Line> = [heading: string, cell: (line: Line) => string, isShown?: boolean]

/** Columns padded to their width: the first to the left, and the rest to the right. */
export function textTable<Line>(rows: Line[], columns: TextColumn<Line>[]): string[] {
  const padded = columns
    .filter(([, , isShown = true]) => isShown)
    .map(([heading, cell], place) => {
      const cells = [heading, ...rows.map(cell)]
      const width = Math.max(...cells.map(({ length }) => length))
      return cells.map((text) => (place === 0 ? text.padEnd(width) : text.padStart(width)))
    })
  return padded[0].map((_, line) => padded.map((cells) => cells[line]).join('  '))
}

function notesOf({ study, curves, fragility }: Analysis, drawn: ShownDraws, value: Format): string[] {
  const notes: string[] = []
  study.plan.bootstraps?.forEach(({ scenario, method = 'cases' }, place) => {
    const { se, failed, ...ends } = drawn.bootstraps[place]
    const figures = `${range(value, ends)}, standard error ${value(se)}, ${counted(failed, 'failed draw')}`
    notes.push(`Bootstrap of ${scenario} (${method}): ${figures}.`)
  })
  for (const { measure, estimate } of curves) {
    const lower = estimate.reduce((least, next) => (next < least ? next : least))
    const upper = estimate.reduce((most, next) => (next > most ? next : most))
    const reach = `with up to ${counted(estimate.length - 1, 'customer')} removed`
    notes.push(`Curve of ${diagnosticCatalogue[measure].statisticalName}: ${range(value, { lower, upper })}, ${reach}.`)
  }
  for (const { target, reached, removed, estimate } of fragility) {
    const verdict = reached
      ? `which reaches ${value(target)}`
      : `short of ${value(target)}; other customers might reach it`
    notes.push(`Removing ${counted(removed.length, 'customer')} gives ${value(estimate)}, ${verdict}.`)
  }
  if (drawn.outlierMap) {
    const [bad, good, vertical] = Object.values(drawn.outlierMap).map(({ length }) => count(length))
    notes.push(`Outlier map: ${bad} bad leverage, ${good} good leverage, ${vertical} vertical.`)
  }
  return notes
}
