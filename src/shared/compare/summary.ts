import { count, counted, fixed, listed, percent, quoted } from '../format'
import { confidenceLabel, headlineMeaning } from '../headline'
import type { Plan } from '../plan/plan'
import type { Customer, Drivers } from '../queries/compare'
import { estimateDecimals } from './columns'
import { unsettledRound } from '../scenarios/rounds'
import { type Comparison, type ComparisonRow, type FittedRow, fittedRows, fullRowOf, rangeOf, rangeRows } from './rows'

type Show = (value: number | null) => string

function subjectOf(plan: Plan): string {
  const { name } = headlineMeaning(plan)
  return `the ${name[0].toLowerCase()}${name.slice(1)}`
}

function sampleWords({ n, removedByGroup }: ComparisonRow): string {
  const [participants, comparison] = removedByGroup.map((side) => side.size - side.count)
  if (comparison === undefined) return counted(n ?? 0, 'customer')
  return `${counted(participants, 'participant')} and a comparison group of ${count(comparison)}`
}

function openingWords(plan: Plan, rows: ComparisonRow[], show: Show): string[] {
  const full = fullRowOf(rows)
  const { method, kind } = headlineMeaning(plan)
  const subject = `${subjectOf(plan)} (${method})`
  const ratio =
    kind === 'slopeRate' && full.ratioOfSums !== null ? `; the ratio of sums is ${fixed(full.ratioOfSums, 3)}` : ''
  const made = plan.decisions?.length ?? 0
  const decisions = `the evaluator’s ${made === 1 ? 'one decision' : counted(made, 'decision')}`
  const before = rows[0].kind === 'beforeDecisions' && rows[0].estimate !== null
  return [
    `In the full sample of ${sampleWords(full)}, ${subject} is ${show(full.estimate)}, with a ${confidenceLabel(plan)} interval of ${show(full.lower)} to ${show(full.upper)}${ratio}.`,
    ...(before ? [`Before ${decisions} it was ${show(rows[0].estimate)}.`] : [])
  ]
}

function rangeWords(rows: ComparisonRow[], treated: FittedRow[], subject: string, show: Show): string[] {
  const [range, { lower, upper }] = [rangeOf(rows), fullRowOf(rows)]
  if (!range || treated.length === 0 || lower === null || upper === null) return []
  const end = ({ estimate, name }: FittedRow): string => `${show(estimate)} (${name})`
  const outside = treated.filter(({ estimate }) => estimate < lower || estimate > upper).length
  const who = `Of the scenarios, ${outside === 0 ? 'none' : count(outside)} ${outside > 1 ? 'fall' : 'falls'}`
  const times = (range.highest.estimate - range.lowest.estimate) / (upper - lower)
  const width = times < 1 ? `${percent(times, 0)} as wide` : `${fixed(times, 1)} times as wide`
  const across = `Across ${counted(treated.length, 'scenario')} and the full sample`
  if (show(range.lowest.estimate) === show(range.highest.estimate))
    return [`${across} ${subject} stays at ${show(range.lowest.estimate)}.`]
  const spread = `${who} outside the full sample’s interval${Number.isFinite(times) ? `, and the range is ${width} as that interval` : ''}.`
  return [`${across} ${subject} runs from ${end(range.lowest)} to ${end(range.highest)}. ${spread}`]
}

function unreliableWords(marked: FittedRow[], show: Show): string[] {
  if (marked.length === 0) return []
  const estimates = marked.map(({ estimate }) => estimate)
  const ends = [...new Set([Math.min(...estimates), Math.max(...estimates)].map(show))].join(' to ')
  return [
    `Set apart: ${counted(marked.length, 'scenario')} that missed by much more than the full sample in the rehearsal (here ${ends}).`
  ]
}

/** How far the choice of scenario matters. `subject` names the answer, unless a sentence before has. */
export function choiceWords(plan: Plan, rows: ComparisonRow[], subject = subjectOf(plan)): string[] {
  const show: Show = (value) => fixed(value, estimateDecimals(rows))
  const scenarios = fittedRows(rows).filter(({ kind }) => kind === 'scenario')
  const inRange = rangeRows(scenarios)
  const marked = scenarios.filter((row) => !inRange.includes(row))
  return [...rangeWords(rows, inRange, subject, show), ...unreliableWords(marked, show)]
}

function driverWords(
  { customers, withoutFirst, withoutAll }: Drivers,
  estimate: number,
  decimals: number,
  nameOf: (customer: Customer) => string
): string[] {
  if (customers.length === 0 || withoutFirst === null) return []
  const show: Show = (value) => fixed(value, decimals)
  const lastDigit = 10 ** -decimals
  if (Math.abs(withoutFirst - estimate) < lastDigit)
    return [`No single customer moves the answer by as much as ${show(lastDigit)}.`]
  const [first, ...others] = customers.map(nameOf)
  const together =
    others.length > 0 && withoutAll !== null ? `, and without ${listed(others)} too, ${show(withoutAll)}` : ''
  return [`Customer ${first} moves the answer most: without that one it is ${show(withoutFirst)}${together}.`]
}

function removalWords(treated: FittedRow[]): string[] {
  const most = treated.reduce<FittedRow | undefined>(
    (a, b) => (Number(b.removed) > (a?.removed ?? 0) ? b : a),
    undefined
  )
  if (!most) return []
  const claims = most.claimedRemoved === null ? '' : `, with ${percent(most.claimedRemoved)} of claimed savings`
  return [`${quoted(most.name)} removes the most customers: ${count(most.removed)}${claims}.`]
}

function troubleWords(rows: ComparisonRow[]): string[] {
  const names = (chosen: ComparisonRow[]): string =>
    listed(
      chosen.map(({ name }) => quoted(name)),
      3
    )
  const unsettled = fittedRows(rows).filter(unsettledRound)
  const failed = rows.filter(({ problem }) => problem !== null)
  return [
    ...(unsettled.length > 0 ? [`Repeated screening does not settle in ${names(unsettled)}.`] : []),
    ...(failed.length > 0 ? [`${names(failed)} could not be fitted.`] : [])
  ]
}

function reportedWords(rows: ComparisonRow[], show: Show): string[] {
  const row = fittedRows(rows).find(({ reported }) => reported)
  if (!row) return []
  const interval = row.lower === null ? '' : ` (${show(row.lower)} to ${show(row.upper)})`
  return [`The evaluator reports ${quoted(row.name)}: ${show(row.estimate)}${interval}.`]
}

const typicalCustomer =
  'Screens and robust fits describe the typical customer; where savings are skewed, they can misstate the program’s total.'

/** The comparison in plain sentences, which state facts and favour no scenario. `nameOf` can give stand-ins for ids. */
export function summaryOf(
  plan: Plan,
  { rows, drivers }: Comparison,
  nameOf = ({ id }: Customer): string => id
): string[] {
  const full = fullRowOf(rows)
  if (full.estimate === null) return full.problem === null ? [] : [full.problem]
  const decimals = estimateDecimals(rows)
  const show: Show = (value) => fixed(value, decimals)
  const treated = fittedRows(rows).filter(({ kind }) => kind === 'scenario')
  return [
    ...openingWords(plan, rows, show),
    ...choiceWords(plan, rows, 'it'),
    ...(drivers ? driverWords(drivers, full.estimate, decimals, nameOf) : []),
    ...removalWords(treated),
    ...troubleWords(rows),
    ...reportedWords(rows, show),
    ...(treated.length > 0 ? [typicalCustomer] : [])
  ]
}
