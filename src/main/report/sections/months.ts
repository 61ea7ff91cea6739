import { savingsByMonth } from '@main/study/monthly/by-month'
import { confidenceLabel } from '@shared/headline'
import { monthsBeforeWords, savingsByMonthNote } from '@shared/monthly-words'
import type { MonthFromWork } from '@shared/queries/monthly'
import { heading, note, paragraph, tableOf, type Block, type Series, type Sheet } from '../content'
import { orWhyNot, type Context } from './context'
import { intervalFields } from './figures'

/** A monthly model's answer month by month: a chart for the results, and its numbers for the appendix. */
export async function monthsOf(context: Context): Promise<{ blocks: Block[]; sheets: Sheet[] }> {
  const { study, printedPlan: plan, meaning, decimals } = context
  if (study.regression.kind !== 'monthly') return { blocks: [], sheets: [] }
  const title = 'Month by month'
  const found = await orWhyNot(context, () => savingsByMonth(study))
  if (typeof found === 'string') return { blocks: [heading(title), note(found)], sheets: [] }
  const table = tableOf(title, found.months, [
    ['Month from the work', 0, ({ month }) => month],
    ...intervalFields<MonthFromWork>(plan, meaning.name, decimals, (month) => month),
    ['Participants', 0, ({ participants }) => participants]
  ])
  const [x, y, lower, upper] = table.columns
  const name = `In the full sample, with its ${confidenceLabel(plan)} interval`
  const series: Series = {
    name,
    table,
    x,
    y,
    interval: { lower, upper },
    rows: [0, table.rowCount - 1],
    draw: 'points'
  }
  const chart = {
    title: `${meaning.name} by month`,
    xTitle: 'Months before (−) and after the work',
    yTitle: meaning.name
  }
  return {
    blocks: [
      heading(title),
      paragraph(monthsBeforeWords(found)),
      { kind: 'charts', charts: [{ kind: 'lines', ...chart, series: [series] }] },
      note(savingsByMonthNote(found))
    ],
    sheets: [{ name: 'By month', title, lead: savingsByMonthNote(found), appendix: true, blocks: [table] }]
  }
}
