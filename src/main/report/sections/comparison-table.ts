import { comparisonColumns, estimateDecimals } from '@shared/compare/columns'
import type { ComparisonRow } from '@shared/compare/rows'
import { confidenceLabel, headlineMeaning } from '@shared/headline'
import type { Plan } from '@shared/plan/plan'
import { columnOf, tableOf, workbookOnly, type BarChart, type CellFormat, type Field, type Table } from '../content'

const printed = new Set(['name', 'estimate', 'lower', 'upper', 'interval', 'precision', 'change', 'n', 'removed'])
const alsoPrinted = new Set(['claimedRemoved', 'ratioOfSums', 'programSavings'])
const margins = { below: 'Margin below', above: 'Margin above' }

const difference = (a: number | null, b: number | null): number | null => (a === null || b === null ? null : a - b)

/** Why a row has empty cells, or else that it is the one reported. */
export function rowNote({ problem, interval, reported }: ComparisonRow): string {
  const lack = problem ?? (interval === 'none' ? 'No interval: too few bootstrap draws could be fitted.' : '')
  return `${reported ? 'Reported. ' : ''}${lack}`.trim()
}

export function comparisonTable(plan: Plan, rows: ComparisonRow[]): Table {
  const decimals = estimateDecimals(rows)
  const formats: Record<string, CellFormat> = { text: 'text', estimate: decimals, count: 0, percent: 'percent' }
  const columns = comparisonColumns(plan, rows).filter(({ key }) => key !== 'problem')
  const fields = (onPaper: boolean): Field<ComparisonRow>[] =>
    columns
      .filter(({ key }) => (printed.has(key) || alsoPrinted.has(key)) === onPaper)
      .map(({ key, label, format, value }) => [
        label,
        key === 'name' ? 'prose' : key === 'ratioOfSums' ? 3 : formats[format],
        value,
        { workbookOnly: !onPaper }
      ])
  const hasReported = rows.some((row) => row.reported)
  return tableOf(
    'Comparison',
    rows,
    [
      ...fields(true),
      rows.some(rowNote) && ['Note', 'prose', rowNote],
      ...fields(false),
      [margins.below, decimals, (row) => difference(row.estimate, row.lower), workbookOnly],
      [margins.above, decimals, (row) => difference(row.upper, row.estimate), workbookOnly]
    ],
    (row) => (hasReported ? row.reported : row.kind === 'fullSample')
  )
}

export const comparisonChart = (plan: Plan, table: Table): BarChart => ({
  kind: 'bars',
  title: `${headlineMeaning(plan).name} under each scenario, with its ${confidenceLabel(plan)} interval`,
  table,
  label: table.columns[0],
  value: table.columns[1],
  margins: { below: columnOf(table, margins.below), above: columnOf(table, margins.above) }
})
