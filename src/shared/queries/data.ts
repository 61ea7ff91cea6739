import type { Plan } from '../plan/plan'
import type { ColumnType, DateOrder, DecimalMark, Separator, Source } from '../plan/source'
import type { Problem } from '../problems'
import type { Quote } from '../problems/files'
import type { FileRole } from '../workspace'

export type SetAsideReason = 'title' | 'units' | 'header' | 'total' | 'note' | 'chosen'

/** What was understood of a file, as far as reading it got. */
export interface Preview {
  fileName: string
  /** Empty for a text file. */
  sheets: string[]
  sheet?: string
  separator?: Separator
  headerRow?: number
  /** The first rows that are not empty, to choose the header from. */
  opening: Quote[]
  decimal?: DecimalMark
  dates?: DateOrder
  /** 0 where reading was refused. */
  rowCount: number
  columns: string[]
  /** The first few hundred. */
  setAside: (Quote & { reason: SetAsideReason })[]
  setAsideCount: number
  /** What stops the file, or one of its columns, from being read. */
  problems: Problem[]
}

export interface ColumnProfile {
  name: string
  type: ColumnType
  /** From the second table. */
  joined: boolean
  missing: number
  zeros?: number
  /** The lowest and highest number or date, as the file has them. */
  range?: [string, string]
  /** Counts in equal steps across all but the far values, or of the commonest levels. */
  bars: number[]
  /** For text: how many different values, and the commonest. */
  levelCount?: number
  levels: { label: string; rows: number }[]
  oddCount: number
  odd: (Quote & { reason: 'unreadable' | 'far' | 'negative' | 'placeholder' | 'misspelt' })[]
  problem?: Problem
}

export interface JoinSummary {
  matched: number
  byLeadingZeros: number
  ambiguous: number
  /** Each with its first few ids. */
  customers: { count: number; ids: string[] }
  others: { count: number; ids: string[] }
}

export interface DataQuestion {
  /** What `plan.answered` records. */
  key: string
  kind: 'zeros' | 'blankClaims' | 'zeroClaims'
  column: string
  count: number
  rowCount: number
}

export interface DataQueries {
  /** Reads the files of a role, so that one that cannot be read is refused before it replaces any work. */
  checkFiles(argument: { role: FileRole }): null
  /** Of the first file of a role. `wanted` are the columns that mark its sheet; for `data`, the plan's are used. */
  filePreview(argument: { role: FileRole; source: Source; wanted?: string[] }): Preview
  /** The customer id and, among several, the sheet, for a plan that has not chosen them. */
  dataSuggestions(argument: null): { id?: string; isRepeated?: boolean; sheet?: string }
  dataColumns(argument: null): { rowCount: number; columns: { name: string; type: ColumnType }[]; idProblem?: Problem }
  dataRows(argument: { first: number; count: number }): { first: number; rows: { row: number; cells: string[] }[] }
  columnProfiles(argument: { first: number; count: number }): ColumnProfile[]
  dataQuestions(argument: { usage: string[]; claimed?: string }): DataQuestion[]
  /** The column of the second table that shares the most ids with the customers. */
  suggestedJoinId(argument: { source: Source }): string | null
  joinSummary(argument: null): JoinSummary
  /** Every id that did not match, as a CSV file. */
  unmatchedIdsFile(argument: null): Uint8Array
  /** Those of these ids that the customers lack. */
  unknownIds(argument: { ids: string[] }): string[]
  /** What these customers are called once the id column or the reading changes; null where one is gone. */
  carriedIds(argument: { ids: string[]; next: Pick<Plan, 'id' | 'source'> }): (string | null)[]
}
