import { oncePer } from '@main/work/once-per'
import { Cache } from '@main/work/cache'
import { entryFor } from '@shared/plan/by-column'
import type { Plan } from '@shared/plan/plan'
import { startDateColumn } from '@shared/plan/program'
import type { Combine } from '@shared/plan/source'
import { columnsOf } from '@shared/plan/variable'
import { refuse } from '@shared/problems'
import { combineRows } from './combine'
import { firstRowOfEach } from './customer-rows'
import type { Inputs } from './inputs'
import { type Joined, joinTables } from './join'
import { maxCustomers } from './limits'
import { tableOf } from './read'
import { fileOf } from './source-file'
import { type Table, textColumn, withColumns } from './table'

const joins = new Cache<Joined>(1, 'perStudy')
const dated = new Cache<Table>(1, 'perStudy')

/** The columns by which the customers' sheet and header row are recognised. */
export function wantedColumns({ id, claimed, ratio, model, include = [], bills }: Plan): string[] {
  const variables = [id, claimed, ratio?.measured, model?.outcome, model?.weights, bills?.installed]
  return [...variables, ...(model?.terms ?? []), ...include.map(({ variable }) => variable)].flatMap((variable) =>
    variable === undefined ? [] : columnsOf(variable)
  )
}

/** The `data` file, row for row. */
export function fileTable(inputs: Inputs): Table {
  return tableOf(fileOf(inputs, 'data'), inputs.plan.source, wantedColumns(inputs.plan))
}

const combinations = oncePer((_: Table) => new Cache<Table>(1, 'perStudy'))

function combined(table: Table, id: string | undefined, combine: Combine | undefined, { missing }: Plan): Table {
  if (!combine || id === undefined) return table
  const blanks = combine.sum?.map((name) => entryFor(missing, name))
  return combinations(table).get([id, combine, blanks], () => combineRows(table, id, combine, missing))
}

/** Whether the `data` file has a row for each customer and period. */
export const holdsMonths = ({ panel, bills }: Plan): boolean => panel !== undefined && bills === undefined

/** The `data` file alone, with a row for each customer: their rows combined, or their first month, where the plan says. */
export function ownTable(inputs: Inputs): Table {
  const { plan } = inputs
  const table = holdsMonths(plan)
    ? firstRowOfEach(fileTable(inputs), plan.id ?? refuse('panelNeedsId'))
    : combined(fileTable(inputs), plan.id, plan.combine, plan)
  return table.rowCount > maxCustomers
    ? refuse('tooManyCustomers', { file: table.fileName, limit: maxCustomers })
    : table
}

export function joinOf(inputs: Inputs): Joined | undefined {
  const { id, join } = inputs.plan
  if (!join) return undefined
  if (id === undefined) refuse('joinNeedsId')
  const customers = ownTable(inputs)
  const other = combined(tableOf(fileOf(inputs, 'join'), join.source, [join.id]), join.id, join.combine, inputs.plan)
  return joins.get([customers.key, id, other.key, join.id], () => joinTables(customers, id, other, join.id))
}

/** The customers: the `data` file, with the columns of the `join` file and the start date where the plan has them. */
export function dataTable(inputs: Inputs): Table {
  const { startDate } = inputs.plan
  const table = joinOf(inputs)?.table ?? ownTable(inputs)
  if (startDate === undefined) return table
  return dated.get([table.key, startDate], () =>
    withColumns(table, startDate, [textColumn(startDateColumn, new Array(table.rowCount).fill(startDate))])
  )
}
