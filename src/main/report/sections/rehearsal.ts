import { rehearsalOf } from '@main/study/rehearsal/rehearsal'
import { count, decimalsFor } from '@shared/format'
import type { RehearsedRow } from '@shared/queries/rehearsal'
import { verdictOf } from '@shared/rehearsal/verdict'
import {
  assumptionWords,
  conditionName,
  markedWords,
  precisionWords,
  recommendationWords,
  rowName,
  rowNote
} from '@shared/rehearsal/words'
import { typed } from '@shared/scenarios/words'
import { heading, note, paragraph, sentences, tableOf, type Field, type Sheet } from '../content'
import { orWhyNot, type Context } from './context'

export async function rehearsalSheets(context: Context): Promise<Sheet[]> {
  const { inputs, gate, words } = context
  const settings = inputs.plan.rehearsal
  if (!settings) return []
  const lead = `An answer of ${typed(settings.rate)} was planted in the study’s own customers, to see how well each scenario finds it.`
  const sheet = { name: 'Rehearsal', title: 'Rehearsal', lead }
  const found = await orWhyNot(context, () => rehearsalOf(inputs, settings))
  if (typeof found === 'string') return [{ ...sheet, blocks: [paragraph(found)] }]
  const rows = found.rows.map((row) => ({
    ...row,
    name: row.kind === 'savedModel' ? gate.typed(row.name) : gate.scenarioName(row.name),
    problem: row.problem && gate.message(row.problem)
  }))
  const rehearsal = { ...found, rows }
  const [verdict, decimals] = [verdictOf(rehearsal), decimalsFor(0.9 * Math.abs(found.rate) || 0.1)]
  const fieldsOf = (figure: 'miss' | 'bias' | 'spread'): Field<RehearsedRow>[] => [
    ['Scenario', 'prose', rowName],
    ...found.conditions.map((condition, at): Field<RehearsedRow> => [
      conditionName(condition),
      decimals,
      (row) => row.accuracy[at]?.[figure]
    ])
  ]
  const isRecommended = (row: RehearsedRow): boolean => row === verdict?.recommended.row
  const blocks = [
    ...(verdict
      ? [
          paragraph(
            sentences(
              recommendationWords(rehearsal, verdict),
              markedWords(verdict),
              precisionWords(words.plan, rehearsal, verdict.recommended.row)
            )
          )
        ]
      : []),
    heading('Miss: the root mean square error'),
    tableOf('Miss', rows, [...fieldsOf('miss'), ['Note', 'prose', (row) => rowNote(row, verdict)]], isRecommended),
    heading('Bias: the mean estimate less the planted answer'),
    tableOf('Bias', rows, fieldsOf('bias'), isRecommended),
    heading('Spread: the standard deviation of the estimates'),
    tableOf('Spread', rows, fieldsOf('spread'), isRecommended),
    note(
      `Each figure rests on up to ${count(Math.max(...rows.map(({ runs }) => runs)))} runs. ${assumptionWords(rehearsal)}`
    )
  ]
  return [{ ...sheet, blocks }]
}
