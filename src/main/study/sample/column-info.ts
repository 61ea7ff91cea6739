import { isPart, needsAddingUp } from '@main/import/combine'
import { typeOf } from '@main/import/values/column-type'
import { distinctOf } from '@main/import/values/distinct'
import { type Column } from '@main/import/table'
import { textAt } from '@main/import/values/text'
import { matchKey } from '@shared/plan/variable'
import type { ColumnInfo } from '@shared/queries/model'
import type { Customers } from './customers'
import { varies } from './months/months'
import { modelLimits } from './terms'

/** A number column with more values than this is an amount, not a category. */
const mostNumberLevels = 30
const glanceRows = 1000

/** A glance at rows from all over the table rules out most columns before all their values are counted. */
function hasFewValues(column: Column, most: number): boolean {
  const seen = new Set<string>()
  const step = Math.ceil(column.rows.length / glanceRows)
  for (let row = 0; row < column.rows.length; row += step) seen.add(textAt(column, row).toLowerCase())
  return seen.size <= most + 1 && distinctOf(column).index.count <= 10 * most
}

type Described = Pick<Customers, 'table' | 'categories' | 'months'>

/** In a monthly study, the columns that are given row by row come first. */
export function columnInfoOf(customers: Described, id: string | undefined): ColumnInfo[] {
  const { months, table } = customers
  if (!months) return infoOf(customers, table.columns, id)
  const own = months.rows.table.columns.filter(({ name }) => months.owns(name))
  const others = table.columns.filter(({ name }) => !months.owns(name))
  // An amount splits no customers, so it is spared the look.
  const withVaries = (info: ColumnInfo): ColumnInfo =>
    info.type === 'number' && !info.levels ? info : { ...info, varies: varies(customers, info.name) }
  return [...infoOf(months.rows, own, id).map(withVaries), ...infoOf(customers, others, id)]
}

const infoOf = (customers: Described, columns: Column[], id: string | undefined): ColumnInfo[] =>
  columns.map((column) => {
    const [{ name }, type] = [column, typeOf(column)]
    const most = type === 'text' ? modelLimits.columns : mostNumberLevels
    const isId = id !== undefined && matchKey(id) === matchKey(name)
    const labels =
      !isId && type !== 'empty' && hasFewValues(column, most) ? customers.categories(name).labels : undefined
    const levels = labels && labels.length <= most ? labels : undefined
    const isBinary = type === 'number' && levels !== undefined && levels.every((level) => /^[01]([.,]0+)?$/.test(level))
    return {
      name,
      type,
      isId,
      isDummy: type === 'yesNo' || isBinary,
      levels,
      needsAddingUp: needsAddingUp(column) || undefined,
      isPart: isPart(column) || undefined
    }
  })
