import { attritionOf } from '@main/study/attrition'
import { warningsBesideAttrition } from '@main/study/warnings'
import type { AttritionCount } from '@shared/queries/bills'
import { columnOf, heading, paragraph, tableOf, type Block, type Field, type Sheet } from '../content'
import type { Context } from './context'
import { fittedRowsOf } from './fits'

type Line = AttritionCount & { stage?: string; remaining: number }

export async function attritionSheets(context: Context): Promise<Sheet[]> {
  const { inputs, study } = context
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
      ['Cause', 'prose', ({ label }) => label],
      ['Customers', 0, ({ customers }) => customers],
      ...groups.map((group, place): Field<Line> => [group, 0, ({ byGroup }) => byGroup[place]]),
      ['Remaining', 0, ({ remaining }) => remaining],
      ['Share remaining', 'percent', ({ remaining }) => remaining / received.customers],
      causes.length > 0 && ['Stage', 'text', ({ stage }) => stage]
    ],
    ({ stage }) => stage === undefined
  )
  const chart = { title: 'Customers remaining', table, label: table.columns[0], value: columnOf(table, 'Remaining') }
  const blocks: Block[] = [
    table,
    causes.length ? { kind: 'charts', charts: [{ kind: 'bars', ...chart }] } : paragraph('No customer was lost.')
  ]
  if (bills) {
    const fates = tableOf('Bills', bills, [
      ['What became of them', 'prose', ({ label }) => label],
      ['Bills', 0, (fate) => fate.bills]
    ])
    blocks.push(heading('The bills'), fates)
  }
  const warnings = warningsBesideAttrition(study).map(({ message }) => paragraph(context.gate.message(message)))
  if (warnings.length) blocks.push(heading('Notes on the data'), ...warnings)
  const end = scenario ? `those left by the reported scenario, ${scenario.name}` : 'the full sample'
  const lead = `From the customers received to ${end}. Each one lost is counted once, under the first cause that applies.`
  return [{ name: 'Attrition', title: 'Attrition', lead, blocks }]
}
