import type { Viewpoint } from './diagnose'

/** The headline in one month from the work: …, −2, −1 before it and 1, 2, … after it. */
export interface MonthFromWork {
  month: number
  estimate: number
  lower: number
  upper: number
  participants: number
}

export interface SavingsByMonth {
  /** The first and the last take in any months beyond them. */
  months: MonthFromWork[]
  /** The customers behind it, and those in the fit, who are more where there was no room for all. */
  customers: number
  of: number
  headline: number
  /** The months before whose intervals leave out zero even when widened for their number. */
  failing: number[]
  /** They rise or fall more steadily than chance allows. */
  isDrifting: boolean
  /** A steady trend before the work could not be told from the period effects. */
  isTrendHidden: boolean
}

export interface CustomerMonth {
  period: string
  outcome: number
  expected: number
  /** What the model expects less the headline term's part, where that term is not zero. */
  withoutWork: number | null
}

export type MonthlyQueries = {
  savingsByMonth(request: Viewpoint): SavingsByMonth
  /** In time order; none for a customer who is not in the fit. */
  customerMonths(request: Viewpoint & { row: number }): CustomerMonth[]
  /** A row for each customer and period, with real ids. */
  monthlyTableCsv(request: null): Uint8Array
}
