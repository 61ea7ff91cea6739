import { crossChecksOf } from '@main/study/results/cross-checks'
import { screenedBy } from '@main/study/results/refit'
import type { ReportedResults } from '@main/study/results/reported'
import type { ComparisonRow } from '@shared/compare/rows'
import { othersNote } from '@shared/compare/subgroups'
import { capitalized, listed, lowered, quoted } from '@shared/format'
import { confidenceLabel, relativePrecision, withUnit } from '@shared/headline'
import type { GroupResults, LevelResults, MeasureResult, MeasureResults } from '@shared/results/figures'
import { shownCrossChecks } from '@shared/results/shown'
import {
  crossCheckWords,
  estimateText,
  figureLabel,
  figureLabels,
  intervalText,
  inUnit,
  measureWords,
  widenedNote,
  type FigureKey
} from '@shared/results/words'
import { isUntreated } from '@shared/scenarios/words'
import { range } from 'd3-array'
import {
  heading,
  note,
  paragraph,
  sentences,
  tableOf,
  workbookOnly,
  type Block,
  type RowChart,
  type Sheet,
  type Table
} from '../content'
import type { Context } from './context'
import { amountFormat, intervalFields, whiskerChart } from './figures'
import { monthsOf } from './months'
import { sampleDesignBlocks } from './sample-design'

interface Part {
  blocks: Block[]
  chart?: RowChart
}

const chartOf = (title: string, table: Table, label: string): RowChart =>
  whiskerChart(
    title,
    table,
    table.columns.findIndex((column) => column.label === label)
  )

const hasLongLabel = ({ table, label }: RowChart): boolean =>
  range(table.rowCount).some((row) => String(label.value(row)).length > 24)

function wholeWords({ printedPlan: plan }: Context, { figures }: ReportedResults, row: ComparisonRow): string {
  const show = (key: FigureKey, unit: string): string => {
    const interval = intervalText(key, figures[key])
    return `${estimateText(key, figures[key])}${unit}${interval && ` (${confidenceLabel(plan)} interval: ${interval})`}`
  }
  // The two have different bases: those not analysed may claim far less, as a gas study's all-electric homes do.
  const share = figures.share ? ` Those analysed saved ${show('share', ' of their usage before')}.` : ''
  const under = row.kind === 'fullSample' ? 'In the full sample' : `Under ${quoted(row.name)}`
  return `${under}, the average participant saved ${show('perParticipant', plan.unit ? `${inUnit('', plan)} a year` : '')}.${share}`
}

function groupPart(
  { printedPlan: plan, gate }: Context,
  { figures }: ReportedResults,
  { name, levels }: GroupResults
): Part {
  const whole: LevelResults = { ...figures, name: 'All participants' }
  const lines = [...levels, whole]
  const amounts = amountFormat(lines.map(({ total }) => total?.estimate))
  const each = amountFormat([figures.perParticipant?.estimate])
  const [key, format] = figures.rate ? (['rate', 3] as const) : (['perParticipant', each] as const)
  const label = figureLabel(key, plan)
  const table = tableOf(
    `Results by ${name}`,
    lines,
    [
      [capitalized(name), 'prose', (level) => level.name],
      ['Participants', 0, (level) => level.participants],
      ['Analysed', 0, (level) => level.analysed],
      figures.claimed !== null && [withUnit('Claimed savings', plan), amounts, (level) => level.claimed],
      [withUnit(figureLabels.total, plan), amounts, (level) => level.total?.estimate],
      ...intervalFields<LevelResults>(plan, label, format, (level) => level[key]),
      ['Precision (±)', 'percent', (level) => level[key] && relativePrecision(level[key])],
      key === 'rate' && [
        withUnit(figureLabels.perParticipant, plan),
        each,
        (level) => level.perParticipant?.estimate,
        workbookOnly
      ],
      figures.share !== null && [figureLabels.share, 'percent', (level) => level.share?.estimate, workbookOnly]
    ],
    (level) => level === whole
  )
  const notes = [
    'Each group is fitted on its own, so the groups need not add up to the whole.',
    ...othersNote(levels),
    ...levels.flatMap((level) => (level.problem ? `${level.name} has no result. ${gate.message(level.problem)}` : []))
  ]
  const inTitle = /\s\p{Lu}/u.test(name) ? name : lowered(name)
  return {
    blocks: [heading(`By ${inTitle}`), table, note(notes.join(' '))],
    chart: chartOf(`${label} by ${inTitle}`, table, label)
  }
}

function measurePart({ printedPlan: plan, gate, inputs }: Context, results: MeasureResults): Part {
  const by = inputs.plan.combine?.by ?? inputs.plan.join?.combine?.by ?? ''
  const nameOf = (name: string): string => gate.label(by, name)
  const { together, problem } = results
  const joint = together.map((set) => ({ ...set, name: listed(set.names.map(nameOf), 20) }))
  const apart = results.measures.filter(
    ({ name, claimed }) => claimed !== 0 && !together.some(({ names }) => names.includes(name))
  )
  const measures: MeasureResult[] = [...joint, ...apart.map((measure) => ({ ...measure, name: nameOf(measure.name) }))]
  const table = tableOf('Results by measure', measures, [
    ['Measure', 'prose', ({ name }) => name],
    ['Participants', 0, ({ participants }) => participants],
    [withUnit('Claimed savings', plan), amountFormat(measures.map(({ claimed }) => claimed)), ({ claimed }) => claimed],
    ...intervalFields<MeasureResult>(plan, figureLabels.rate, 3, ({ rate }) => rate)
  ])
  const warnings = joint.map(({ name }) => `${name} come together too often to be told apart, so they share one rate.`)
  return {
    blocks: [
      heading('By measure'),
      table,
      note(problem ? gate.message(problem) : sentences(...warnings, measureWords(results)))
    ],
    chart: problem ? undefined : chartOf(`${figureLabels.rate} by measure`, table, figureLabels.rate)
  }
}

async function crossCheckBlocks(context: Context, { figures }: ReportedResults, row: ComparisonRow): Promise<Block[]> {
  const { study, printedPlan: plan, meaning } = context
  const checks = shownCrossChecks(await crossChecksOf(study, await screenedBy(study, row.scenario)), row)
  if (checks.length === 0) return []
  const key = figures.rate ? 'rate' : 'perParticipant'
  const own = { ...figures, name: `Reported: ${meaning.method}` }
  const lines = [own, ...checks.filter(({ problem }) => !problem)]
  const format = key === 'rate' ? 3 : amountFormat([figures.perParticipant?.estimate])
  const table = tableOf(
    'Other designs',
    lines,
    [
      ['Design', 'prose', ({ name }) => name],
      ['Analysed', 0, ({ analysed }) => analysed],
      ...intervalFields<(typeof lines)[number]>(plan, figureLabel(key, plan), format, (line) => line[key])
    ],
    (line) => line === own
  )
  const failed = checks.flatMap(({ name, problem }) => (problem ? quoted(name) : []))
  const lack = failed.length > 0 && `${listed(failed)} could not be fitted.`
  return [heading('Under other designs'), paragraph(sentences(...crossCheckWords(figures, checks), lack)), table]
}

export async function resultSheets(context: Context): Promise<Sheet[]> {
  const { row, results } = await context.reported()
  const blocks: Block[] = []
  if (results?.figures.total) {
    const parts = [
      ...results.groups.map((group) => groupPart(context, results, group)),
      ...(results.measures ? [measurePart(context, results.measures)] : [])
    ]
    const charts = parts.flatMap(({ chart }) => chart ?? [])
    const checks = await crossCheckBlocks(context, results, row)
    blocks.push(paragraph(wholeWords(context, results, row)), ...parts.flatMap((part) => part.blocks))
    // Side by side, there is no room for a contractor's name.
    const rows = charts.some(hasLongLabel) ? charts.map((chart) => [chart]) : charts.length ? [charts] : []
    blocks.push(...rows.map((charts): Block => ({ kind: 'charts', charts })))
    blocks.push(...checks)
    if (!isUntreated(row.scenario) && parts.length + checks.length > 0) blocks.push(note(widenedNote))
  }
  const months = await monthsOf(context)
  blocks.push(...(await sampleDesignBlocks(context, row)), ...months.blocks)
  const lead = 'What lies behind the totals. A part of the program is measured less precisely than the whole.'
  return blocks.length ? [{ name: 'Results', title: 'Results in detail', lead, blocks }, ...months.sheets] : []
}
