import { comparisonGroupOf } from '@main/study/comparison-group/matching'
import { placeboOf } from '@main/study/comparison-group/placebo'
import {
  balanceSentence,
  doubtSentences,
  laterSentence,
  lineLabel,
  matchingSentence,
  negligibleDifference
} from '@shared/comparison-group/balance-words'
import { placeboMethod, placeboSentence } from '@shared/comparison-group/placebo-words'
import { capitalized, count, counted } from '@shared/format'
import { withUnit } from '@shared/headline'
import { matchPlanOf } from '@shared/plan/match'
import type { Balance, BalanceLine, PlaceboOutcome } from '@shared/queries/comparison-group'
import { fewestToLabel } from '@shared/report/privacy'
import { range } from 'd3-array'
import { note, paragraph, part, sentences, tableOf, type Block, type Series, type Sheet } from '../content'
import { orWhyNot, type Context } from './context'
import { intervalFields } from './figures'

/** More would crowd out the rest, so those that differ most are kept. */
const mostLines = 16

function balanceBlocks(context: Context, { lines }: Balance, unmatched: Balance | null | undefined): Block[] {
  const size = ({ difference }: BalanceLine): number => Math.abs(difference ?? Infinity)
  const printable = lines.filter(
    ({ level, customers }) => level === undefined || context.gate.identify || customers >= fewestToLabel
  )
  const largest = new Set(printable.toSorted((a, b) => size(b) - size(a)).slice(0, mostLines))
  const shown = printable.filter((line) => line.kind === 'usage' || largest.has(line))
  if (shown.length === 0) return []
  const inUnits = (line: BalanceLine, value: number): number => (line.level === undefined ? value : 100 * value)
  const nameOf = (line: BalanceLine): string =>
    capitalized(context.inWords(lineLabel(line))) + (line.level === undefined ? '' : ' (%)')
  const before = (line: BalanceLine): BalanceLine | undefined =>
    unmatched?.lines.find((other) => lineLabel(other) === lineLabel(line))
  const table = tableOf('Balance', shown, [
    ['Before the work', 'prose', nameOf],
    ['Participants', 'figure', (line) => inUnits(line, line.participants)],
    ['Comparison group', 'figure', (line) => inUnits(line, line.comparison)],
    ['Standardized difference', 2, ({ difference }) => difference],
    Boolean(unmatched) && ['Without matching', 2, (line) => before(line)?.difference]
  ])
  const rest = lines.length - shown.length
  return [
    table,
    note(
      sentences(
        `A standardized difference is the gap between the groups in standard deviations. One under ${negligibleDifference} is too small to matter.`,
        rest > 0 && `${counted(rest, 'line is', 'lines are')} left out, for few customers or small differences.`
      )
    )
  ]
}

function usageChart({ printedPlan: plan }: Context, { months, percentiles }: Balance): Block[] {
  const sides = months ?? percentiles
  if (!sides || sides.at.length < 2) return []
  const [xTitle, yTitle] = months
    ? [`Months since ${months.at[0]}`, withUnit('Usage per day', plan)]
    : ['Percentile', withUnit('Usage before', plan)]
  const monthNumber = (month: string): number => 12 * Number(month.slice(0, 4)) + Number(month.slice(5))
  const table = tableOf('Usage before the work', range(sides.at.length), [
    [xTitle, 0, (at) => (months ? monthNumber(months.at[at]) - monthNumber(months.at[0]) : sides.at[at])],
    ['Participants', 'figure', (at) => sides.participants[at]],
    ['Comparison group', 'figure', (at) => sides.comparison[at]]
  ])
  const [x, ...ys] = table.columns
  const series = ys.map((y): Series => ({ name: y.label, table, x, y, rows: [0, table.rowCount - 1], draw: 'line' }))
  return [{ kind: 'charts', charts: [{ kind: 'lines', title: table.title, xTitle, yTitle, series }] }]
}

/** Undefined where the plan asks for none, and a string where it cannot be run. */
export async function placeboIn(context: Context): Promise<PlaceboOutcome | string | undefined> {
  if (!context.inputs.plan.placebo) return undefined
  const outcome = await orWhyNot(context, async () => placeboOf(context.study))
  return typeof outcome === 'string' || outcome.headline ? outcome : context.gate.message(placeboSentence(outcome))
}

async function placeboBlocks(context: Context): Promise<Block[]> {
  const outcome = await placeboIn(context)
  if (typeof outcome !== 'object') return part('Placebo', [outcome ?? ''])
  const lines = [
    { name: 'The real study, in the full sample', participants: outcome.realParticipants, headline: outcome.real },
    { name: 'The placebo', participants: outcome.participants, headline: outcome.headline }
  ]
  const table = tableOf('Placebo', lines, [
    ['Study', 'prose', ({ name }) => name],
    ['Participants', 0, ({ participants }) => participants],
    ...intervalFields<(typeof lines)[number]>(
      context.printedPlan,
      context.meaning.name,
      context.decimals,
      ({ headline }) => headline
    )
  ])
  return part('Placebo', [sentences(placeboMethod(outcome), placeboSentence(outcome)), table])
}

export async function comparisonGroupSheets(context: Context): Promise<Sheet[]> {
  const { inputs, printedPlan: plan } = context
  const { balance, beforeMatching, matching } = comparisonGroupOf(inputs)
  const [match, laterFrom] = [matchPlanOf(plan), plan.bills?.laterFrom]
  const blocks: Block[] = []
  if (balance) {
    const named = { ...balance, lines: balance.lines.map((line) => ({ ...line, name: context.inWords(line.name) })) }
    const text = sentences(
      `${counted(balance.participants, 'participant is', 'participants are')} set against a comparison group of ${count(balance.comparison)}.`,
      laterFrom && laterSentence(laterFrom),
      ...(matching && match
        ? [
            matchingSentence(matching, match, plan.bills !== undefined),
            ...Object.values(doubtSentences(matching, match))
          ]
        : []),
      balanceSentence(named)
    )
    blocks.push(paragraph(text), ...balanceBlocks(context, balance, beforeMatching), ...usageChart(context, balance))
  }
  blocks.push(...(await placeboBlocks(context)))
  const lead =
    'How like the participants it was before the work. It stands for what they would have used without the program.'
  return blocks.length ? [{ name: 'Comparison group', title: 'The comparison group', lead, blocks }] : []
}
