import { decimalsFor } from '@shared/format'
import { confidenceLabel } from '@shared/headline'
import type { Plan } from '@shared/plan/plan'
import { min } from 'd3-array'
import type { CellFormat, Field, RowChart, Table } from '../content'

type Estimate = { estimate: number | null; lower: number | null; upper: number | null }

/** Amounts of energy are whole, unless the smallest of them is small. */
export const amountFormat = (amounts: (number | null | undefined)[]): CellFormat =>
  Math.min(3, Math.max(0, decimalsFor(min(amounts, (amount) => Math.abs(amount ?? 0) || undefined) ?? 0) - 1))

/** An estimate, and the two ends of its interval. */
export const intervalFields = <Item>(
  plan: Plan,
  label: string,
  format: CellFormat,
  of: (item: Item) => Estimate | null | undefined
): Field<Item>[] => [
  [label, format, (item) => of(item)?.estimate],
  [`${confidenceLabel(plan)} lower`, format, (item) => of(item)?.lower],
  [`${confidenceLabel(plan)} upper`, format, (item) => of(item)?.upper]
]

/** A point with whiskers for each row of a table, whose `intervalFields` start at this column. */
export function whiskerChart(title: string, table: Table, estimateColumn: number): RowChart {
  const [value, lower, upper] = table.columns.slice(estimateColumn)
  return { kind: 'rows', title, table, label: table.columns[0], value, interval: { lower, upper } }
}
