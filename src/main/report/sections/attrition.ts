import { attritionOf } from '@main/study/attrition'
import { warningsBesideAttrition } from '@main/study/warnings'
import type { Attrition, AttritionCount } from '@shared/queries/bills'
import { capitalized } from '@shared/format'
import { paragraph, part, tableOf, workbookOnly, type Field, type Sheet } from '../content'
import type { Context } from './context'
import { fittedRowsOf } from './fits'

type Line = AttritionCount & { stage?: string; remaining: number }

export async function attritionSheets(context: Context): Promise<Sheet[]> {
  const { inputs } = context
  const reported = await fittedRowsOf(context, ({ scenario }) => scenario.name === inputs.plan.reported?.scenario)
  const scenario = reported.find(({ kind, estimate }) => kind === 'scenario' && estimate !== null)
  const { groups, received, causes, analysed, bills } = await attritionOf(inputs, {
    scenario: scenario?.scenario.name
  })
  const lines: Line[] = [
    { ...received, remaining: received.customers },
    ...causes,
    { ...analysed, remaining: analysed.customers }
  ]
  const table = tableOf(
    'Attrition',
    lines,
    [
      ['Cause', 'prose', ({ label, stage }) => (stage === 'Model' ? capitalized(context.inWords(label)) : label)],
      ...groups.map((group, place): Field<Line> => [group, 0, ({ byGroup }) => byGroup[place]]),
      [groups.length ? 'All' : 'Customers', 0, ({ customers }) => customers],
      ['Remaining', 0, ({ remaining }) => remaining],
      ['Share remaining', 'percent', ({ remaining }) => remaining / received.customers],
      causes.length > 0 && ['Stage', 'text', ({ stage }) => stage, workbookOnly]
    ],
    ({ stage }) => stage === undefined
  )
  const end = scenario ? `those left by the reported scenario, ${scenario.name}` : 'the full sample'
  const lead =
    'Who could not be analysed, and why. Each account that is lost is counted once, under the first cause that applies.'
  const blocks = [paragraph(`From the accounts received to ${end}.${causes.length ? '' : ' Nobody was lost.'}`), table]
  return [{ name: 'Attrition', title: 'Attrition', lead, blocks }, ...dataSheets(context, bills)]
}

function dataSheets({ study, gate }: Context, bills: Attrition['bills']): Sheet[] {
  const fates = tableOf('Bills', bills ?? [], [
    ['What became of them', 'prose', ({ label }) => label],
    ['Bills', 0, (fate) => fate.bills]
  ])
  const warnings = warningsBesideAttrition(study).map(({ message }) => gate.message(message))
  const blocks = [...part('The bills', bills ? [fates] : []), ...part('Warnings', warnings)]
  const lead = 'What was found as the files were read.'
  return blocks.length ? [{ name: 'Data notes', title: 'Notes on the data', lead, appendix: true, blocks }] : []
}
