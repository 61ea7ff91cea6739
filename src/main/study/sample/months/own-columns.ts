import { findColumn, hasColumn } from '@main/import/table'
import { textAt } from '@main/import/values/text'
import { entryFor } from '@shared/plan/by-column'
import type { Plan } from '@shared/plan/plan'
import { refuse } from '@shared/problems'
import type { Customers } from '../customers'
import { type ColumnReader, readerFor, type Recoding } from '../recode'
import type { MonthTable } from './months'
import type { MonthOrder } from './order'

/** Reads the columns that are given row by row. A correction of a customer's value applies to all their rows. */
export function ownColumnsOf(
  { table }: MonthTable,
  { first, order }: MonthOrder,
  customers: Customers,
  { missing, fill }: Plan
): ColumnReader {
  return readerFor(table, (name): Recoding => {
    const byCustomer = hasColumn(customers.table, name) ? customers.recoding(name).corrections : []
    const corrections = byCustomer.flatMap(({ row: customer, value }) => {
      const rows = [...order.subarray(first[customer], first[customer + 1])]
      const texts = new Set(rows.map((row) => textAt(findColumn(table, name), row)).filter(Boolean))
      if (texts.size > 1) refuse('correctionVaries', { name, id: customers.ids.idAt(customer) })
      return rows.map((row) => ({ row, value }))
    })
    return { missing: entryFor(missing, name) ?? [], fill: entryFor(fill, name), corrections }
  })
}
