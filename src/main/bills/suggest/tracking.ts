import type { Table } from '@main/import/table'
import { lastDateColumn, partColumn } from '@shared/plan/source'
import type { BillsFiles } from '@shared/queries/bills'
import { accountPatterns } from './bills'
import { anything, ofType, Picker, type Test } from './picker'

/** The tracking table's account numbers, and its dates of work. */
export function suggestTracking(table: Table): Pick<NonNullable<BillsFiles['tracking']>, 'suggested' | 'doubts'> {
  const picker = new Picker(table)
  const id = picker.first(() => true, ...accountPatterns)
  // Combining rows adds such columns, and the latest date is the completion date by itself.
  const isAdded = (name: string): boolean =>
    table.columns.some((other) => name === lastDateColumn(other.name) || name.startsWith(partColumn(other.name, '')))
  const isDate: Test = (column) => !isAdded(column.name) && ofType('date')(column)
  const finished = /\b(complet|finish|end)/
  const installed = picker.pick(
    'installed',
    isDate,
    /\bstart/,
    /\binstall(?!.*\b(complet|finish|end))/,
    /\b(particip|enrol|project)(?!.*\b(complet|finish|end))/,
    finished,
    anything
  )
  const completed = picker.pick('completed', isDate, finished)
  return { suggested: { id: id?.name, installed: installed?.name, completed: completed?.name }, doubts: picker.doubts }
}
