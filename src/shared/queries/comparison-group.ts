import type { Headline } from '../result'
import type { CleanBill } from './bills'

/** One way in which participants and the comparison group might differ. */
export interface BalanceLine {
  kind: 'usage' | 'climate' | 'station' | 'term'
  /** A column's name, or plain words for the other kinds. */
  name: string
  /** Of a category. The two figures are then shares, and otherwise means. */
  level?: string
  /** Those on either side who have the level, or a value. */
  customers: number
  participants: number
  comparison: number
  /** The difference over the root of the sides' mean variance; null where neither side varies and they differ. */
  difference: number | null
  /** Whether the difference is more than chance would give, allowing for the number of lines. */
  isReal: boolean
}

export interface BothSides<Place> {
  at: Place[]
  participants: number[]
  comparison: number[]
}

export interface Balance {
  participants: number
  comparison: number
  lines: BalanceLine[]
  /** Mean usage in each month before the work: per day with bills, and as it is given in a table of months. */
  months?: BothSides<string>
  /** Otherwise: each side's usage before at some percentiles, from 0 to 100. */
  percentiles?: BothSides<number>
}

export interface MatchingSummary {
  neighbours: number
  /** Those in the pool, and those chosen from it. */
  candidates: number
  chosen: number
  /** Participants: with any match; of those, with a poor one, and with fewer than were asked for; and with none. */
  matched: number
  poor: number
  short: number
  unmatched: number
  /** Participants in the sample who had too few months to seek a match. */
  notSeeking: number
  /** As a share of the participant's usage. */
  medianDistance: number | null
}

export interface ComparisonGroup {
  /** Of those in the full sample; null where it lacks a side. */
  balance: Balance | null
  /** With matching: the balance that there would be without it. */
  beforeMatching?: Balance | null
  matching?: MatchingSummary
}

export interface ComparisonChoices {
  canMatch: boolean
  /** The columns that a match can be held equal in, and those of them to start with. */
  within: string[]
  suggestedWithin: string[]
  /** Where some took part late enough to stand in for the others, and `from` is the best date to divide them. */
  later?: LaterParticipants
}

export interface LaterParticipants {
  from: string
  earlier: number
  later: number
  /** About how many of the later will have a year of bills between a borrowed date and their own work. */
  usable: number
}

export interface DoubtfulMatch {
  id: string
  row: number
  /** Null without a match. */
  nearest: { id: string; row: number; distance: number } | null
}

export interface MatchedCustomer {
  id: string
  row: number
  usageBefore: number | null
  bills: CleanBill[]
}

/** Whom a customer was matched with: a participant's matches, or a match's participant. */
export interface CustomerMatches extends MatchedCustomer {
  installed?: string
  isParticipant: boolean
  isPoor: boolean
  distance: number | null
  others: MatchedCustomer[]
}

export interface PlaceboOutcome {
  /** How far every date of work was moved back. */
  days: number
  /** How many more months of early bills the typical participant needs; 0 where they have enough. */
  monthsMissing: number
  /** Participants in the placebo's sample, and in the real one. */
  participants: number
  realParticipants: number
  n: number
  /** Null where the placebo cannot be fitted, and `problem` says why. */
  headline: Headline | null
  problem: string | null
  real: Headline
}

export interface ComparisonGroupQueries {
  comparisonGroup(argument: null): ComparisonGroup
  comparisonChoices(argument: null): ComparisonChoices
  /** Participants with no match, then those with a poor one, the worst first. */
  doubtfulMatches(argument: { first: number; count: number }): { total: number; first: number; rows: DoubtfulMatch[] }
  /** Every participant who sought a match, with their matches' real ids. */
  matchesCsv(argument: null): Uint8Array
  customerMatches(argument: { row: number }): CustomerMatches | null
  placebo(argument: null): PlaceboOutcome
}
