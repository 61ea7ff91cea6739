import { reportedResultsOf } from '@main/study/results/reported'
import { awaitOutcome } from '@main/study/scenarios/await-outcome'
import type { Study } from '@main/study/study'
import { count, fixed, quoted } from '@shared/format'
import { confidenceLabel, withUnit } from '@shared/headline'
import type { LevelResults, MeasureResult } from '@shared/results/figures'
import {
  amountText,
  basisWords,
  estimateText,
  type FigureKey,
  figureKeysOf,
  figureLabel,
  intervalText,
  measureLines,
  resultsWords,
  togetherWords
} from '@shared/results/words'
import { fullSample } from '@shared/scenarios/standard-set'
import type { ShownDraws } from './drawn'
import { printable } from './printable'
import { shownInterval, type TextColumn, textTable } from './printout'

/** The program's results under the scenario being reported, or else the full sample; nothing where there are none. */
export async function resultsPrintout(study: Study, drawn: ShownDraws): Promise<string[]> {
  const { plan } = study
  const scenario = plan.scenarios?.find(({ name }) => name === plan.reported?.scenario) ?? fullSample
  const outcome = await awaitOutcome(study, scenario)
  const { lower = null, upper = null } = shownInterval(plan, scenario, outcome, drawn) ?? {}
  const row = { scenario, estimate: outcome.headline?.estimate ?? null, formula: outcome.headline, lower, upper }
  const results = await reportedResultsOf(study, row)
  if (!results) return []
  const { figures, groups, measures } = results
  const intervalHeading = `${confidenceLabel(plan)} interval`
  const labelOf = (key: FigureKey): string => figureLabel(key, plan)
  const keys = figureKeysOf(figures)
  const columnsOf = <Line extends LevelResults | MeasureResult>(heading: string): TextColumn<Line>[] => [
    [heading, ({ name }) => name],
    ['Participants', ({ participants }) => count(participants)],
    [withUnit('Claimed', plan), ({ claimed }) => amountText(claimed), figures.claimed !== null]
  ]
  const figureColumns = <Line extends LevelResults | MeasureResult>(
    key: FigureKey & keyof Line
  ): TextColumn<Line>[] => [
    [labelOf(key), (line) => estimateText(key, line[key] as Line['rate'])],
    [intervalHeading, (line) => intervalText(key, line[key] as Line['rate'])]
  ]
  const blocks = [
    [
      `Results, by ${quoted(scenario.name)}`,
      ...(figures.problem ? [figures.problem] : []),
      ...resultsWords(plan, results),
      ...basisWords(plan, results),
      ...(results.sample?.errorRatio ? [`The error ratio is ${fixed(results.sample.errorRatio, 2)}.`] : [])
    ],
    keys.length === 0
      ? []
      : textTable(keys, [
          ['', labelOf],
          ['Estimate', (key) => estimateText(key, figures[key])],
          [intervalHeading, (key) => intervalText(key, figures[key])]
        ]),
    ...groups.map(({ name, levels }) =>
      textTable(levels, [
        ...columnsOf(`By ${name}`),
        ...figureColumns<LevelResults>(figures.rate ? 'rate' : 'perParticipant')
      ])
    ),
    measures
      ? [
          ...textTable(measureLines(measures), [...columnsOf('By measure group'), ...figureColumns('rate')]),
          ...togetherWords(measures)
        ]
      : []
  ]
  return blocks.flatMap((lines) => (lines.length > 0 ? ['', ...lines.map(printable)] : []))
}
