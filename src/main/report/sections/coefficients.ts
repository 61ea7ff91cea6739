import type { Coefficient } from '@main/study/estimates'
import { coefficientsOf } from '@main/study/scenarios/scenario-outcome'
import { checkpoint } from '@main/work/job'
import { confidenceLabel } from '@shared/headline'
import { capitalized } from '@shared/format'
import { typed } from '@shared/scenarios/words'
import { tableOf, type Sheet } from '../content'
import type { Context } from './context'
import { fittedRowsOf, outcomeOf } from './fits'

type Line = Partial<Coefficient> & { scenario: string; isHeadline?: boolean; note?: string | null }

function noteOf({ estimate, t }: Coefficient): string | null {
  if (estimate === null) return 'Redundant: in this fit it never varies, or the terms before it say the same.'
  return t === null ? 'No test: its standard error is zero.' : null
}

export async function coefficientSheets(context: Context): Promise<Sheet[]> {
  const { study, printedPlan: plan } = context
  const rows = await fittedRowsOf(context)
  const lines: Line[] = []
  for (const row of rows) {
    checkpoint('Working out standard errors', rows.indexOf(row) / rows.length)
    const fit = row.estimate === null ? undefined : await outcomeOf(context, row)
    const coefficients = fit && coefficientsOf(fit.study, fit.outcome)
    if (!coefficients) lines.push({ scenario: row.name, note: row.problem })
    coefficients?.forEach((coefficient, column) => {
      const isHeadline = column === fit?.study.headline.column
      lines.push({
        ...coefficient,
        name: capitalized(context.inWords(coefficient.name)),
        scenario: row.name,
        isHeadline,
        note: noteOf(coefficient)
      })
    })
  }
  const level = confidenceLabel(plan)
  const table = tableOf(
    'Coefficients by scenario',
    lines,
    [
      ['Scenario', 'prose', (line) => line.scenario],
      ['Term', 'prose', (line) => line.name],
      ['Coefficient', 'figure', (line) => line.estimate],
      ['Standard error', 'figure', (line) => line.se],
      ['t', 2, (line) => line.t],
      ['p-value', 'pValue', (line) => line.pValue],
      [`${level} lower`, 'figure', (line) => line.lower],
      [`${level} upper`, 'figure', (line) => line.upper],
      lines.some((line) => line.note) && ['Note', 'prose', (line) => line.note]
    ],
    (line) => line.isHeadline === true
  )
  const { scale } = study.headline
  const headline = `The shaded coefficient${scale === 1 ? '' : `, times ${typed(Number(scale.toPrecision(6)))},`} is the answer.`
  const lead = `The whole model under each scenario. ${headline} Standard errors and intervals are the formula’s, which after a screen are too narrow.`
  return [{ name: 'Coefficients', title: 'Coefficients by scenario', lead, blocks: [table] }]
}
