import { cautionOf, comparisonColumns, estimateDecimals } from '@shared/compare/columns'
import { fullRowOf, type ComparisonRow } from '@shared/compare/rows'
import type { Plan } from '@shared/plan/plan'
import { tableOf, workbookOnly, type CellFormat, type Field, type Table } from '../content'

/** What fits across a page, before and after the counts of customers. */
const leading = ['name', 'estimate', 'lower', 'upper', 'precision']
const trailing = ['claimedRemoved', 'ratioOfSums', 'programSavings']

/** Why a row has empty cells. */
export const rowLack = ({ problem, interval }: ComparisonRow): string =>
  problem ?? (interval === 'none' ? 'No interval: too few bootstrap draws could be fitted.' : '')

export const rowNote = (row: ComparisonRow): string => `${row.reported ? 'Reported. ' : ''}${rowLack(row)}`.trim()

/** The sign that sets apart a scenario which the rehearsal, or its count of high savers, speaks against. */
export const cautionSign = '†'
const markedName = (row: ComparisonRow): string => (cautionOf(row) ? `${row.name} ${cautionSign}` : row.name)

/** Those left in the fit, of each side where the study has two. */
function keptFields(rows: ComparisonRow[]): Field<ComparisonRow>[] {
  return fullRowOf(rows).removedByGroup.map(({ label }) => [
    label,
    0,
    (row) => {
      const side = row.removedByGroup.find((group) => group.label === label)
      return side && side.size - side.count
    }
  ])
}

export function comparisonTable(plan: Plan, rows: ComparisonRow[]): Table {
  const decimals = estimateDecimals(rows)
  const formats: Record<string, CellFormat> = { text: 'text', estimate: decimals, count: 0, percent: 'percent' }
  const columns = comparisonColumns(plan, rows).filter(({ key }) => key !== 'problem')
  const fields = (keys: string[], options?: typeof workbookOnly): Field<ComparisonRow>[] =>
    columns
      .filter(({ key }) => keys.includes(key))
      .map(({ key, label, format, value }) => [
        label,
        key === 'name' || key === 'caution' ? 'prose' : key === 'ratioOfSums' ? 3 : formats[format],
        key === 'name' ? markedName : value,
        options
      ])
  const kept = keptFields(rows)
  const counts = kept.length > 0 ? [] : ['n', 'removed']
  const rest = columns.map(({ key }) => key).filter((key) => ![...leading, ...counts, ...trailing].includes(key))
  const hasReported = rows.some((row) => row.reported)
  return tableOf(
    'Comparison',
    rows,
    [
      ...fields([...leading, ...counts]),
      ...kept,
      ...fields(trailing),
      ...fields(rest, workbookOnly),
      rows.some(rowNote) && ['Note', 'prose', rowNote, workbookOnly]
    ],
    (row) => (hasReported ? row.reported : row.kind === 'fullSample')
  )
}
