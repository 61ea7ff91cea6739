import { hasColumn, type Table } from '@main/import/table'
import type { Plan } from '@shared/plan/plan'
import type { Scenario } from '@shared/plan/scenario'
import { columnsOf, matchKey, type Variable } from '@shared/plan/variable'

/** The plan's id column, if this table has it. */
export const idColumnOf = ({ id }: Plan, table: Table): string | undefined =>
  id !== undefined && hasColumn(table, id) ? id : undefined

/** In a study from bills, account numbers identify customers even where the plan has no id. */
export const isIdColumn = ({ bills, id = bills?.account }: Plan, column: string): boolean =>
  id !== undefined && matchKey(column) === matchKey(id)

/** The bounds of a rule on the id column are ids themselves. */
export const isOnIds = (plan: Plan, rule: object): boolean =>
  'variable' in rule && columnsOf(rule.variable as Variable).some((column) => isIdColumn(plan, column))

export const boundsIds = (plan: Plan, { steps = [] }: Scenario): boolean =>
  steps.some(({ rules }) => rules.some((rule) => isOnIds(plan, rule)))
