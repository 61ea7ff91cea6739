import type { ModelKeys } from '../design/derive'
import type { Recommendation } from '../design/recommend'
import type { Plan } from '../plan/plan'
import type { ColumnType } from '../plan/source'
import type { Variable } from '../plan/variable'
import type { Problem } from '../problems'
import type { Headline } from '../result'
import type { ProgramFacts } from './program'

/** A column of the customer table, joined and bills' columns included. */
export interface ColumnInfo {
  name: string
  type: ColumnType
  isId: boolean
  /** Holds only 0 and 1, or yes and no. */
  isDummy: boolean
  /** Its values, where they are few enough for a category. */
  levels?: string[]
  /** In a monthly study: it changes within a customer, so it cannot split the customers. */
  varies?: boolean
  /** With a row for each measure: a customer's rows differ in it, and it is not added up. */
  needsAddingUp?: boolean
  /** One measure group's part of a column that is added up. */
  isPart?: boolean
}

export interface Coefficient {
  name: string
  isHeadline: boolean
  estimate: number | null
  se: number | null
  lower: number | null
  upper: number | null
  pValue: number | null
}

export interface FullFit {
  headline: Headline
  ratioOfSums: number | null
  used: number
  /** Those used, by side, where the plan says who took part. */
  sides?: { participants: number; comparison: number }
  read: number
}

export interface ModelSummary extends FullFit {
  coefficients: Coefficient[]
  rSquared: number | null
  sigma: number | null
  /** How many customers the low DFFITS cutoff flags. */
  flagged: number
  leftOut: { label: string; count: number }[]
  warnings: Problem[]
}

/** A change to the model that one click can try. */
export type Remedy = { add: Variable } | { replace: Variable; by: Variable } | { size: Variable } | { logOutcome: true }

export interface Advice {
  finding: string
  remedy?: Remedy
}

/** What the headers and the data suggest for all that the plan leaves unsaid. It changes nothing until it is taken. */
export interface Proposal {
  /** The customers' columns, before the program adds any. */
  columns: ColumnInfo[]
  program: Pick<Plan, 'claimed' | 'participant' | 'unit' | 'sampling'>
  /** Of the program as proposed; null where nobody is named as taking part, or it cannot be read. */
  facts: ProgramFacts | null
  recommendation: Recommendation
  /** The chosen design or else the recommended one, with its columns and the model that follows. */
  design: Pick<Plan, 'usageBefore' | 'choices'> & ModelKeys
}

export interface ModelQueries {
  proposal(argument: null): Proposal
  /** The columns of a file row for row, before its rows are combined or joined. */
  fileColumns(argument: { role: 'data' | 'join' }): ColumnInfo[]
  columns(argument: null): ColumnInfo[]
  fullFit(argument: null): FullFit
  modelSummary(argument: null): ModelSummary
  modelAdvice(argument: null): Advice[]
}
