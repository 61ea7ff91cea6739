import type { BillsQueries } from './bills'
import type { CarryOverQueries } from './carry-over'
import type { CompareQueries } from './compare'
import type { ComparisonGroupQueries } from './comparison-group'
import type { CustomerQueries } from './customer'
import type { DataQueries } from './data'
import type { DiagnoseQueries } from './diagnose'
import type { ModelQueries } from './model'
import type { MonthlyQueries } from './monthly'
import type { ProgramQueries } from './program'
import type { RehearsalQueries } from './rehearsal'
import type { ReportQueries } from './report'
import type { RobustQueries } from './robust'

/** All that can be asked of the engine, as `name(argument): answer`. An answer depends only on files, plan and argument. */
export type Queries = DataQueries &
  BillsQueries &
  CarryOverQueries &
  ComparisonGroupQueries &
  ProgramQueries &
  ModelQueries &
  MonthlyQueries &
  DiagnoseQueries &
  CustomerQueries &
  CompareQueries &
  RobustQueries &
  RehearsalQueries &
  ReportQueries

export type QueryName = keyof Queries
export type QueryArgument<Name extends QueryName> = Parameters<Queries[Name]>[0]
export type QueryAnswer<Name extends QueryName> = ReturnType<Queries[Name]>

export interface Progress {
  label: string
  /** From 0 to 1, where it is known. */
  fraction?: number
}
