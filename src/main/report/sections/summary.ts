import { isoDate } from '@main/import/values/dates'
import { cautionOf } from '@shared/compare/columns'
import { fittedRows, fullRowOf, rangeOf, type ComparisonRow } from '@shared/compare/rows'
import { choiceWords } from '@shared/compare/summary'
import { placeboSentence } from '@shared/comparison-group/placebo-words'
import { counted, fixed, listed, lowered, quoted } from '@shared/format'
import { confidenceLabel } from '@shared/headline'
import type { ReportPlan } from '@shared/plan/report'
import { basisWords, resultsWords } from '@shared/results/words'
import { extent } from 'd3-array'
import { clipped, entry, heading, note, paragraph, part, sentences, tableOf, type Block, type Sheet } from '../content'
import { placeboIn } from './comparison-group'
import type { Context } from './context'
import { whiskerChart } from './figures'
import { summaryTable, summaryTiles, type StudyLine } from './summary-table'

/** All the studies of a report. */
export interface Evaluation {
  contexts: Context[]
  /** The names of those that have no model that can be fitted. */
  unfitted: string[]
  report: ReportPlan
  identify: boolean
}

/** The summary must stay on its page. The printed plan has the whole of a longer one. */
const longestReason = 600

export function titleOf({ contexts }: Evaluation): string {
  const [{ printedPlan, meaning }] = contexts
  const isOfProgram = contexts.length > 1 || printedPlan.participant !== undefined
  const usual = isOfProgram
    ? 'Evaluation of the program’s savings'
    : `${meaning.name}: sensitivity to unusual customers`
  return clipped(printedPlan.report?.title?.trim() || usual, 200)
}

export function codeWords(contexts: Context[], named: boolean): string {
  const codes = contexts.map(({ projectCode, name }) =>
    named && name ? `${projectCode} (${clipped(name, 40)})` : projectCode
  )
  return `Project code${codes.length > 1 ? 's' : ''} ${codes.join(', ')}`
}

const monthOf = (day: number): string =>
  new Date(isoDate(day)).toLocaleDateString('en-US', { month: 'long', year: 'numeric', timeZone: 'UTC' })

/** The bills' rules take any other date for a placeholder. */
const isPlausible = (day: number): boolean => !Number.isNaN(day) && isoDate(day) >= '1950' && isoDate(day) < '2101'

/** When the work was done and what it was, as far as the data says. */
function workWords({ context: { study, inputs, gate }, results }: StudyLine): string[] {
  const { bills, combine, join } = inputs.plan
  const { tookPart } = study.customers
  const days =
    bills && tookPart
      ? study.customers.days(bills.installed).filter((day, row) => tookPart[row] && isPlausible(day))
      : []
  const [from, to] = extent(days).map((day) => (day === undefined ? undefined : monthOf(day)))
  const by = combine?.by ?? join?.combine?.by
  const measures = by === undefined ? [] : (results?.measures?.measures ?? []).map(({ name }) => gate.label(by, name))
  return [
    ...(from
      ? [from === to ? `Participants’ work began in ${from}.` : `Participants’ work began between ${from} and ${to}.`]
      : []),
    ...(measures.length > 1 ? [`Savings were claimed for ${listed(measures, 8)}.`] : [])
  ]
}

function findingWords({ context: { printedPlan: plan, meaning, decimals }, row, results }: StudyLine): string[] {
  if (row.estimate === null) return [`${quoted(row.name)} has no result. ${row.problem}`]
  if (results?.figures.total) return resultsWords(plan, results)
  const interval =
    row.lower === null
      ? ''
      : ` (${confidenceLabel(plan)} interval: ${fixed(row.lower, decimals)} to ${fixed(row.upper, decimals)})`
  return [
    `The ${lowered(meaning.name)} (${meaning.method}) is ${fixed(row.estimate, decimals)}${interval}.`,
    meaning.definition
  ]
}

function analysedWords({ context: { printedPlan: plan, study }, row, results }: StudyLine): string[] {
  if (results) return basisWords(plan, results)
  return row.n === null
    ? []
    : [`Of ${counted(study.customers.table.rowCount, 'customer')} in the data, ${fixed(row.n, 0)} are in this fit.`]
}

function scenarioWords({ context: { words, printedPlan: plan }, row, comparison }: StudyLine): string[] {
  const reason = row.reported && plan.reported?.reason.trim()
  const range = choiceWords(words.plan, comparison.rows)
  const decided = plan.decisions?.length
    ? `, after the evaluator’s ${counted(plan.decisions.length, 'decision')} about single customers`
    : ''
  return [
    row.kind === 'fullSample'
      ? `The results are those of the full sample${decided}.`
      : `The results are those of ${quoted(row.name)}${decided}.`,
    ...(range.length ? range : ['No other scenario was fitted.']),
    cautionOf(row),
    ...(reason ? [`The evaluator’s reason for this one: ${clipped(reason, longestReason)}`] : [])
  ]
}

/** Several studies are set side by side if they all give a rate. One is shown among the extremes of its scenarios. */
function chartBlocks(lines: StudyLine[]): Block[] {
  const [{ context, comparison, row: reported }] = lines
  const level = confidenceLabel(context.printedPlan)
  if (lines.length > 1) {
    const rates = lines.flatMap(({ context: { name }, rate }) => (rate ? { name, ...rate } : []))
    if (rates.length < lines.length) return []
    const table = tableOf('Realization rates', rates, [
      ['Study', 'text', ({ name }) => name],
      ['Realization rate', 3, ({ estimate }) => estimate],
      ['Lower', 3, ({ lower }) => lower],
      ['Upper', 3, ({ upper }) => upper]
    ])
    return [{ kind: 'charts', charts: [whiskerChart('Realization rate, with its interval', table, 1)] }]
  }
  const { rows } = comparison
  const range = fittedRows(rows).length > 1 ? rangeOf(rows) : undefined
  const roles = new Map<ComparisonRow | undefined, string>([
    [range?.lowest, 'Lowest: '],
    [range?.highest, 'Highest: '],
    [fullRowOf(rows), ''],
    [reported, reported.kind === 'fullSample' ? '' : 'Reported: ']
  ])
  const shown = [...new Set([reported, fullRowOf(rows), range?.lowest, range?.highest])].filter(
    (row) => row !== undefined
  )
  const { meaning, decimals } = context
  const table = tableOf(
    'Range of scenarios',
    shown,
    [
      ['Scenario', 'text', (row) => roles.get(row) + clipped(row.name, 200)],
      [meaning.name, decimals, (row) => row.estimate],
      ['Lower', decimals, (row) => row.lower],
      ['Upper', decimals, (row) => row.upper]
    ],
    (row) => row === reported
  )
  return shown.length > 1
    ? [{ kind: 'charts', charts: [whiskerChart(`${meaning.name}, with its ${level} interval`, table, 1)] }]
    : []
}

export async function summarySheet(evaluation: Evaluation): Promise<Sheet> {
  const { contexts, unfitted, identify } = evaluation
  const lines: StudyLine[] = []
  for (const context of contexts) {
    const [comparison, { row, results }] = [await context.comparison(), await context.reported()]
    const { estimate, lower, upper } = row
    const own = context.meaning.isRealizationRate && estimate !== null ? { estimate, lower, upper } : null
    lines.push({ context, comparison, row, results, rate: results ? results.figures.rate : own })
  }
  const placebos = new Map<Context, string>()
  for (const context of contexts) {
    const outcome = await placeboIn(context)
    if (typeof outcome === 'object')
      placebos.set(context, `A placebo repeated the study before the work. ${placeboSentence(outcome)}`)
  }
  const each = (write: (line: StudyLine) => string[]): Block[] =>
    lines.flatMap((line) => {
      const [text, { name }] = [sentences(...write(line)), line.context]
      return text === '' ? [] : name ? entry(name, text) : paragraph(text)
    })
  const work = [...new Set(lines.flatMap(workWords))]
  const author = contexts[0].printedPlan.report?.preparedBy?.trim()
  const date = new Date().toLocaleDateString('en-US', { dateStyle: 'long' })
  const notes = [
    'Precision is half the interval’s width as a share of the estimate.',
    'A scenario is one way of handling unusual customers: a screen that removes or downweights them, or a robust fit.',
    identify
      ? 'Customers are named by their real ids: keep this confidential.'
      : 'Customers are named by stand-ins, and a label that covers fewer than five of them is withheld.'
  ]
  return {
    name: 'Summary',
    title: titleOf(evaluation),
    lead: `${author ? `Prepared by ${clipped(author, 200)}, ` : ''}${date} · ${codeWords(contexts, true)}`,
    onePage: true,
    blocks: [
      ...summaryTiles(lines),
      heading(lines.some(({ results }) => results) ? 'What the program saved' : 'The result'),
      ...(work.length ? [paragraph(work.join(' '))] : []),
      ...each(findingWords),
      ...unfitted.map((name) => entry(name, 'This study has no result, because it has no model that can be fitted.')),
      summaryTable(lines),
      ...chartBlocks(lines),
      heading('Who could be analysed'),
      ...each(analysedWords),
      ...part(
        'A check on the comparison group',
        each(({ context }) => [placebos.get(context) ?? ''])
      ),
      heading('How far the choice of scenario matters'),
      ...each(scenarioWords),
      note(notes.join(' '))
    ]
  }
}
