import { findColumn, type Column, type Table } from '@main/import/table'
import { daysOf } from '@main/import/values/dates'
import { distinctOf } from '@main/import/values/distinct'
import { textAt } from '@main/import/values/text'
import type { BillsLayout } from '@shared/plan/bills'
import { group, pairs } from 'd3-array'
import { holdsTimes } from './readings'
import { otherColumns } from './views'

type Reads = Pick<BillsLayout, 'account' | 'meter' | 'start' | 'usage'> & { end: string }

const sampledAccounts = 50
const sampledRows = 5000

/** The length of each bill of the first few accounts, from its start or else from the meter's previous read. */
function sampledLengths(table: Table, { account, meter, start, end }: Reads): { row: number; days: number }[] {
  const ends = daysOf(findColumn(table, end))
  const accounts = account === undefined ? undefined : distinctOf(findColumn(table, account)).codes
  const rows: number[] = []
  for (let row = 0; row < ends.length && rows.length < sampledRows; row++)
    if ((accounts?.[row] ?? 0) < sampledAccounts && !Number.isNaN(ends[row])) rows.push(row)
  if (start !== undefined) {
    const starts = daysOf(findColumn(table, start))
    return rows.map((row) => ({ row, days: ends[row] - starts[row] })).filter(({ days }) => !Number.isNaN(days))
  }
  const meterAt = (row: number): string => (meter === undefined ? '' : textAt(findColumn(table, meter), row))
  return [...group(rows, (row) => `${accounts?.[row]} ${meterAt(row)}`).values()]
    .flatMap((own) => pairs(own.sort((a, b) => ends[a] - ends[b])))
    .map(([before, row]) => ({ row, days: ends[row] - ends[before] }))
    .filter(({ days }) => days > 0)
}

/** Whether nearly all bills last from three weeks to a little over a quarter. */
export function hasUsualLengths(table: Table, reads: Reads): boolean {
  const lengths = sampledLengths(table, reads)
  return lengths.length > 2 && lengths.filter(({ days }) => days >= 20 && days <= 100).length >= 0.8 * lengths.length
}

/** Whether an account has a row for most days, or several within the one day that the sample reaches. */
export function areReadings(table: Table, reads: Reads): boolean {
  const lengths = sampledLengths(table, reads)
  if (lengths.length === 0) return table.rowCount > sampledRows && table.columns.some(holdsTimes)
  return lengths.length > 20 && lengths.filter(({ days }) => days === 1).length > 0.8 * lengths.length
}

/** The column that mostly equals the days between an account's reads. */
export function daysColumnOf(table: Table, reads: Reads): Column | undefined {
  const lengths = sampledLengths(table, reads)
  if (lengths.length < 3) return undefined
  return otherColumns(table, [reads.account, reads.meter, reads.end, reads.usage]).find(
    (column) => 2 * lengths.filter(({ row, days }) => Number(textAt(column, row)) === days).length > lengths.length
  )
}
