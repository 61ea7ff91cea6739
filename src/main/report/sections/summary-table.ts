import type { ReportedResults } from '@main/study/results/reported'
import type { Comparison, ComparisonRow } from '@shared/compare/rows'
import { fixed, percent } from '@shared/format'
import { confidenceLabel, relativePrecision, withUnit } from '@shared/headline'
import type { Figure } from '@shared/results/figures'
import { intervalText, precisionOf } from '@shared/results/words'
import { clipped, tableOf, type Block, type Table, type Tile } from '../content'
import type { Context } from './context'
import { amountFormat } from './figures'

/** One study, as the first page shows it. */
export interface StudyLine {
  context: Context
  comparison: Comparison
  row: ComparisonRow
  results: ReportedResults | null
  rate: Figure | null
}

const mostTiles = 4

/** A plan that does not say who took part may still give the program's size. */
function totalOf({ results, row, context }: StudyLine): Figure | null {
  const { estimate, lower, upper, programSavings } = row
  if (results || programSavings === null) return results?.figures.total ?? null
  // Beside a slope, the total comes from the ratio of sums, which the slope's interval does not describe.
  const scales = context.meaning.kind !== 'slopeRate' && estimate && lower !== null && upper !== null
  const [from, to] = scales ? [lower, upper].map((end) => (end * programSavings) / estimate) : [null, null]
  return { estimate: programSavings, lower: from, upper: to }
}

/** Every study's interval has its own level, so the heading names one only if they agree. */
function levelOf(lines: StudyLine[]): string | undefined {
  const [level, ...others] = new Set(lines.map(({ context }) => confidenceLabel(context.printedPlan)))
  return others.length === 0 ? level : undefined
}

export function summaryTable(lines: StudyLine[]): Table {
  const level = levelOf(lines)
  const any = (has: (line: StudyLine) => unknown): boolean => lines.some(has)
  const [hasTotal, isPlain] = [any(totalOf), any(({ results }) => !results?.figures.total)]
  const amounts = amountFormat(lines.map((line) => totalOf(line)?.estimate))
  const claimOf = ({ results, context }: StudyLine): number | null | undefined =>
    results ? results.figures.claimed : context.inputs.plan.program?.claimedTotal
  const isRate = lines.every(({ rate, results }) => rate || results?.figures.total)
  const [{ context: first }] = lines
  const answerOf = ({ rate, row }: StudyLine): Pick<ComparisonRow, keyof Figure> | null => (isRate ? rate : row)
  const answers = isRate ? 3 : lines.length > 1 ? 'figure' : first.decimals
  const inUnit = (label: string): string => (lines.length > 1 ? label : withUnit(label, first.printedPlan))
  const endName = (end: string): string => (level ? `${level} ${end}` : `Interval’s ${end} end`)
  const ends = (
    of: (line: StudyLine) => Pick<Figure, 'lower' | 'upper'> | null,
    format: typeof amounts
  ): Parameters<typeof tableOf<StudyLine>>[2] =>
    (['lower', 'upper'] as const).map((end) => [endName(end), format, (line) => of(line)?.[end]])
  return tableOf('Results by study', lines, [
    lines.length > 1 && ['Study', 'prose', ({ context }) => context.name],
    lines.length > 1 &&
      hasTotal &&
      any(({ context }) => context.printedPlan.unit) && ['Unit', 'text', ({ context }) => context.printedPlan.unit],
    any(({ results }) => results) && ['Participants', 0, ({ results }) => results?.figures.participants],
    any(({ results }) => results) && ['Analysed', 0, ({ results }) => results?.figures.analysed],
    any(({ results }) => !results) && ['Customers in the fit', 0, ({ row }) => row.n],
    any(claimOf) && [inUnit('Claimed savings'), amounts, claimOf],
    hasTotal && [inUnit('Evaluated savings'), amounts, (line) => totalOf(line)?.estimate],
    ...(isPlain ? [] : ends(totalOf, amounts)),
    any(answerOf) && [
      isRate ? 'Realization rate' : lines.length > 1 ? 'Answer' : first.meaning.name,
      answers,
      (line) => answerOf(line)?.estimate
    ],
    ...(isPlain ? ends(answerOf, answers) : []),
    ['Precision (±)', 'percent', (line) => relativePrecision(line.results?.figures.total ?? line.row)],
    !level && ['Confidence', 'text', ({ context }) => confidenceLabel(context.printedPlan)]
  ])
}

function tilesOf(line: StudyLine): Tile[] {
  const { context, row, results, rate } = line
  const { printedPlan: plan, meaning, decimals } = context
  const within = (text: string): string[] => (text ? [`${confidenceLabel(plan)} interval: ${text}`] : [])
  const total = totalOf(line)
  const precision = results ? precisionOf(plan, results.figures) : undefined
  const answer: Tile = results?.figures.total
    ? {
        label: 'Realization rate',
        value: rate?.estimate ?? null,
        format: 3,
        details: within(intervalText('rate', rate))
      }
    : {
        label: clipped(meaning.name, 120),
        value: row.estimate,
        format: decimals,
        details: within(row.lower === null ? '' : `${fixed(row.lower, decimals)} to ${fixed(row.upper, decimals)}`)
      }
  const saved = total && {
    label: withUnit('Evaluated savings', {
      unit: plan.unit && (results?.figures.openYears === undefined ? `${plan.unit} a year` : plan.unit)
    }),
    value: total.estimate,
    format: amountFormat([total.estimate]),
    details: within(intervalText('total', total))
  }
  const precise: Tile = {
    label: 'Precision (±)',
    value: precision?.precision ?? row.precision,
    format: 'percent',
    details: [
      precision
        ? `${precision.isMet ? 'Meets' : 'Does not meet'} ${precision.name}`
        : `At ${confidenceLabel(plan)} confidence`
    ]
  }
  return [...(saved ? [saved] : []), ...(answer.value === null && saved ? [] : [answer]), precise]
}

/** One study has a tile for each main figure, and several have one each. */
export function summaryTiles(lines: StudyLine[]): Block[] {
  if (lines.length > mostTiles) return []
  const ofStudy = (line: StudyLine): Tile => {
    const [first] = tilesOf(line)
    const rate = totalOf(line) && line.rate ? [`${percent(line.rate.estimate)} of the claim`] : []
    return { ...first, label: clipped(line.context.name ?? '', 60), details: [first.label, ...first.details, ...rate] }
  }
  return [{ kind: 'tiles', tiles: lines.length > 1 ? lines.map(ofStudy) : tilesOf(lines[0]) }]
}
