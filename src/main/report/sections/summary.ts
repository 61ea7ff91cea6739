import { fittedRows, fullRowOf, rangeOf, type ComparisonRow } from '@shared/compare/rows'
import { summaryOf } from '@shared/compare/summary'
import { counted, fixed } from '@shared/format'
import { confidenceLabel } from '@shared/headline'
import { clipped, heading, note, paragraph, type Sheet, type Tile } from '../content'
import { comparisonChart } from './comparison-table'
import type { Context } from './context'

/** The summary must stay on its page. The printed plan has the whole of a longer one. */
const longestReason = 900

function tilesOf({ printedPlan: plan, decimals, meaning }: Context, rows: ComparisonRow[]): Tile[] {
  const decisions = plan.decisions?.length
  const untreated = decisions ? `After the evaluator’s ${counted(decisions, 'decision')}` : 'Nobody screened out'
  const tile = (label: string, row: ComparisonRow): Tile => {
    const { name, estimate, lower, upper, n, ratioOfSums, programSavings } = row
    const details = [
      name === label ? untreated : clipped(name, 120),
      estimate === null && 'It cannot be fitted',
      lower !== null && `${confidenceLabel(plan)}: ${fixed(lower, decimals)} to ${fixed(upper, decimals)}`,
      n !== null && counted(n, 'customer'),
      meaning.kind === 'slopeRate' && ratioOfSums !== null && `Ratio of sums ${fixed(ratioOfSums, 3)}`,
      programSavings !== null && `Program savings ${fixed(programSavings, 0)}`
    ]
    return { label, value: estimate, format: decimals, details: details.filter((detail) => detail !== false) }
  }
  const reported = rows.find((row) => row.reported)
  const range = fittedRows(rows).length > 1 ? rangeOf(rows) : undefined
  return [
    ...(reported ? [tile('Reported', reported)] : []),
    tile('Full sample', fullRowOf(rows)),
    ...(range ? [tile('Lowest', range.lowest), tile('Highest', range.highest)] : [])
  ]
}

export async function summarySheets(context: Context): Promise<Sheet[]> {
  const { printedPlan: plan, meaning, gate } = context
  const { table, ...comparison } = await context.comparison()
  const { rows } = comparison
  const sentences = summaryOf(plan, comparison, ({ row }) => gate.customer(row))
  const reason = rows.some((row) => row.reported) && plan.reported?.reason.trim()
  const author = plan.report?.preparedBy?.trim()
  const date = new Date().toLocaleDateString('en-US', { dateStyle: 'long' })
  const notes = [
    'A scenario is one way of dealing with unusual customers: a screen that removes or downweights them, or a robust fit.',
    rows.some(({ scenario }) => scenario.steps?.some(({ rules }) => rules.some((rule) => 'measure' in rule))) &&
      'A screen is named for its diagnostic of how unusual a customer is, and a low cutoff removes more customers than a high one.',
    rows.some((row) => row.interval === 'bootstrap') &&
      'A screen’s interval comes from a bootstrap that repeats the screening.',
    !rows.some((row) => row.reported) && 'The evaluator has not marked a scenario as the one reported.',
    gate.identify
      ? 'Customers are named by their real ids: keep this confidential.'
      : 'Customers are named by stand-ins, not by their ids.'
  ]
  return [
    {
      name: 'Summary',
      title: context.title,
      lead: `${author ? `Prepared by ${author}, ` : ''}${date} · Project code ${context.projectCode}`,
      onePage: true,
      blocks: [
        heading(`${meaning.name} (${meaning.method})`),
        paragraph(meaning.definition),
        { kind: 'tiles', tiles: tilesOf(context, rows) },
        { kind: 'charts', charts: [comparisonChart(plan, table)] },
        heading('What the comparison shows'),
        paragraph(sentences.slice(0, 3).join(' ')),
        ...(sentences.length > 3 ? [paragraph(sentences.slice(3).join(' '))] : []),
        ...(reason
          ? [paragraph(`The evaluator’s reason for the scenario reported: ${clipped(reason, longestReason)}`)]
          : []),
        note(notes.filter(Boolean).join(' '))
      ]
    }
  ]
}
