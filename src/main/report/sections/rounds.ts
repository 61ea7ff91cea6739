import { headlineOf } from '@main/study/estimates'
import { onionWords, repeats } from '@shared/scenarios/rounds'
import type { ComparisonRow } from '@shared/compare/rows'
import { isScreened } from '@shared/scenarios/words'
import { columnOf, entry, heading, note, paragraph, tableOf, type LineChart, type Sheet } from '../content'
import type { Context } from './context'
import { fittedRowsOf } from './fits'

/** More lines than there are colours cannot be told apart. */
const mostCharted = 6

interface Round {
  row: ComparisonRow
  round: number
  step?: number
  flagged?: number
  n: number
  estimate: number | null
}

export async function roundSheets(context: Context): Promise<Sheet[]> {
  const { study, meaning, decimals } = context
  const screens = (await fittedRowsOf(context, ({ scenario }) => isScreened(scenario))).filter(
    ({ passes }) => passes.length
  )
  const lead =
    'The answer after each round of each screen. After a round the model is refitted and the cutoffs are worked out anew. Round 0 is the full sample, and estimates are those of least squares.'
  const sheet = { name: 'Rounds', title: 'Rounds of screening', lead }
  if (screens.length === 0) return [{ ...sheet, blocks: [paragraph('No scenario screens customers.')] }]

  const peeled = screens.filter((row) => repeats(row) || row.passes.length > 1)
  const start = { round: 0, n: study.sample.rows.length, estimate: headlineOf(study).estimate }
  const rounds = [...peeled, ...screens.filter((row) => !peeled.includes(row))].flatMap((row): Round[] => [
    ...(peeled.includes(row) ? [{ ...start, row }] : []),
    ...row.passes.map((pass, place) => ({ ...pass, row, round: place + 1, step: pass.step + 1 }))
  ])
  const isUnfitted = ({ estimate }: Round): boolean => estimate === null
  const table = tableOf('Rounds', rounds, [
    ['Scenario', 'prose', ({ row }) => row.name],
    ['Round', 0, ({ round }) => round],
    rounds.some(({ step = 1 }) => step > 1) && ['Step', 0, ({ step }) => step],
    ['Customers flagged', 0, ({ flagged }) => flagged],
    ['Customers left', 0, ({ n }) => n],
    [meaning.name, decimals, ({ estimate }) => estimate],
    [
      'Change from the full sample',
      decimals,
      ({ round, estimate }) => (round && estimate !== null ? estimate - start.estimate : null)
    ],
    rounds.some(isUnfitted) && ['Note', 'prose', (round) => (isUnfitted(round) ? round.row.problem : null)]
  ])
  const chartOf = (label: string): LineChart => ({
    kind: 'lines',
    title: `${label} by round`,
    xTitle: 'Round',
    yTitle: label,
    series: peeled.slice(0, mostCharted).map((row) => {
      const first = rounds.findIndex((round) => round.row === row)
      const [x, y] = [columnOf(table, 'Round'), columnOf(table, label)]
      return { name: row.name, table, x, y, rows: [first, first + row.passes.length], draw: 'both' }
    })
  })
  if (peeled.length === 0) return [{ ...sheet, blocks: [table, paragraph('No scenario screens more than once.')] }]
  return [
    {
      ...sheet,
      blocks: [
        table,
        heading('Whether repeated screening settles'),
        ...peeled.map((row) => entry(row.name, repeats(row) ? onionWords(row) : 'Each of its steps runs once.')),
        { kind: 'charts', charts: [chartOf(meaning.name), chartOf('Customers left')] },
        ...(peeled.length > mostCharted ? [note(`The charts show the first ${mostCharted} of these scenarios.`)] : [])
      ]
    }
  ]
}
